import { existsSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { accessTo, clearWay, inOrder, linksOnWayTo, type Place, placeOf } from "./places.js";

/** Root would otherwise keep the right to make a read-only mount writable. */
export const ISOLATION = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"];
/** A socket can be reached even on a read-only mount, so the folders that hold sockets start empty. */
const FRESH: Record<string, string> = {
  "/dev": "--dev",
  "/proc": "--proc",
  "/run": "--tmpfs",
  "/tmp": "--tmpfs",
  "/var/tmp": "--tmpfs",
};

export const overlay = (from: string, to: string): string[] => ["--overlay-src", from, "--tmp-overlay", to];

/** Undefined where the place around this one has settled it already. */
function mountFor(
  { path, access, standIn, isOverlaid }: Place,
  around: Place["access"],
): string[] | undefined {
  const bind = access === "read" ? "--ro-bind" : "--bind";
  if (standIn && around !== "none" && !existsSync(path)) return undefined;
  if (isOverlaid) return overlay(standIn ?? path, path);
  if (standIn) return [bind, standIn, path];
  if (access === "none" && FRESH[path]) return [FRESH[path], path];
  if (access === around) return undefined;
  if (access !== "none") return [bind, path, path];
  return statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
}

/** The arguments for bubblewrap that give a command these places, and no others. */
export function bubblewrapArguments(given: readonly Place[], network: boolean): string[] {
  const fresh = Object.keys(FRESH).map((path): Place => ({ path, access: "none" }));
  const mounted: Place[] = [];
  const args = [...ISOLATION, ...(network ? ["--share-net"] : [])];
  // Bubblewrap makes its mount points in the stand-ins, where an earlier command may have left something in the way.
  const makeRoomFor = (path: string): string | undefined => {
    const around = placeOf(mounted, path);
    if (!around?.standIn) return undefined;
    const point = join(around.standIn, relative(around.path, path));
    clearWay(around.standIn, point);
    return point;
  };

  for (const place of inOrder([...fresh, ...given])) {
    const mount = mountFor(place, accessTo(mounted, place.path));
    if (!mount) continue;
    const point = makeRoomFor(place.path);
    if (point && !statSync(place.standIn ?? place.path).isDirectory())
      rmSync(point, { recursive: true, force: true });
    args.push(...mount);
    mounted.push(place);
  }
  // Places are mounted at their real paths. Commands know them by other names too, such as /bin for /usr/bin.
  const named = given.filter((place) => place.access !== "none");
  for (const [link, target] of new Map(named.flatMap((place) => linksOnWayTo(place.path)))) {
    if (accessTo(mounted, link) !== "none" || placeOf(mounted, link)?.path === "/dev") continue;
    const point = makeRoomFor(link);
    if (point) rmSync(point, { recursive: true, force: true });
    args.push("--symlink", target, link);
  }
  return args;
}
