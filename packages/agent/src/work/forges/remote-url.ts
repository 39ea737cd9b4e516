/** The parts of a git remote's URL. */
export interface RemoteUrl {
  /** In lower case, without a port. */
  host: string;
  /** The host as it was written. SSH tells upper from lower case in an alias. */
  writtenHost: string;
  user?: string;
  /** Its decoded parts. */
  path: string[];
  isSsh: boolean;
  /** Where the host's web pages are. An SSH URL does not say, so there it is HTTPS on the usual port. */
  origin: string;
}

const decode = (part: string): string =>
  part.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());

/** Reads a URL or git's `user@host:path` form. Undefined for a local path. */
export function parseRemoteUrl(remote: string): RemoteUrl | undefined {
  const match =
    /^(?<scheme>https?|(?:git\+)?ssh|git):\/\/(?:(?<user>[^/]*)@)?(?<host>[^/:]+)(?<port>:\d+)?\/(?<path>.+)$/i.exec(
      remote,
    ) ?? /^(?:(?<user>[^/@]*)@)?(?<host>[^/:\\]{2,}):(?!\/\/)(?<path>.+)$/.exec(remote);
  const { scheme = "ssh", user, host, port = "", path } = match?.groups ?? {};
  if (!host || !path) return undefined;
  return {
    host: host.toLowerCase(),
    writtenHost: host,
    user,
    path: path.split("/").filter(Boolean).map(decode),
    isSsh: /ssh/i.test(scheme),
    origin: (/^http/i.test(scheme) ? `${scheme}://${host}${port}` : `https://${host}`).toLowerCase(),
  };
}

export const urlPath = (...parts: string[]): string => parts.map(encodeURIComponent).join("/");
