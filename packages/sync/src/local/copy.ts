import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { type Place, shortHash } from "./place.js";

const ids = new WeakMap<Place, string>();

const MACHINE_ID = "/etc/machine-id";

/** Linux machines that start from one image may share a host name, but each makes its own id at its first boot. */
function machineName(): string {
  // A Mac takes its host name from whichever network it is on.
  if (process.platform === "darwin") return "";
  try {
    return hostname() + readFileSync(MACHINE_ID, "utf8");
  } catch {
    return hostname();
  }
}

/**
 * Tells this clone from its copies: `cp -r`, a CI cache, or a disk image on another machine. Moving the clone
 * keeps it. Whatever a file holds is copied with it, so this reads what no copy can keep: an empty file's inode and its
 * time of last status change. A `chown -R` changes that too, so being taken for a copy must do no harm.
 */
export function copyIdOf(place: Place): string {
  const known = ids.get(place);
  if (known) return known;
  const marker = join(place.folder, "this-copy");
  if (!existsSync(marker)) {
    mkdirSync(place.folder, { recursive: true, mode: 0o700 });
    writeFileSync(marker, "", { flag: "a" });
  }
  const { ino, ctimeNs } = statSync(marker, { bigint: true });
  const id = shortHash(`${machineName()} ${statSync(place.folder).ino}`) + shortHash(`${ino} ${ctimeNs}`);
  ids.set(place, id);
  return id;
}
