import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { type Place, shortHash } from "./place.js";

const ids = new WeakMap<Place, string>();

/**
 * Tells this clone from its copies: `cp -r`, a CI cache, or a machine image under another host name. Moving the clone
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
  // A Mac takes its host name from whichever network it is on.
  const machine = process.platform === "darwin" ? "" : hostname();
  const id = shortHash(`${machine} ${statSync(place.folder).ino}`) + shortHash(`${ino} ${ctimeNs}`);
  ids.set(place, id);
  return id;
}
