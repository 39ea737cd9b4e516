import { inOrder, type Place } from "./places.js";

export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&")}"`;

function rulesFor({ path, access }: Place): string[] {
  const where = `(subpath ${quoted(path)})`;
  return [
    `(${access === "none" ? "deny" : "allow"} file-read-data ${where})`,
    `(${access === "write" ? "allow" : "deny"} file-write* ${where})`,
    `(${access === "write" ? "allow" : "deny"} network-outbound (remote unix-socket ${where}))`,
  ];
}

/**
 * The profile for macOS's `sandbox-exec`, in which a later rule wins. It has no mounts, so a stand-in is reached at
 * its own path, and no loopback of its own, so the machine's is open.
 */
export function seatbeltProfile(places: readonly Place[], network: boolean): string {
  const direct = places.flatMap(({ path, access, standIn }): Place[] =>
    standIn
      ? [
          { path, access: "none" },
          { path: standIn, access },
        ]
      : [{ path, access }],
  );
  return [
    "(version 1)",
    "(allow default)",
    "(deny file-read-data file-write* network-outbound appleevent-send lsopen signal)",
    "(allow signal (target same-sandbox))",
    '(deny mach-lookup (global-name "com.apple.SecurityServer"))',
    '(allow file-read-data (literal "/"))',
    '(allow file-read-data file-write* (subpath "/dev"))',
    `(allow network-outbound (remote ip "${network ? "*" : "localhost"}:*"))`,
    ...inOrder(direct).flatMap(rulesFor),
    ...(network ? ['(allow network-outbound (literal "/private/var/run/mDNSResponder"))'] : []),
  ].join("\n");
}
