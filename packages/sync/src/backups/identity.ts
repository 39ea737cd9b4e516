import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { askGit } from "@taskloom/system";
import type { Place } from "../local/place.js";

/** What two clones of one repository have in common. */
export interface Identity {
  /** Its first commit. A shallow clone, or a repository with no commit, has none to tell. */
  firstCommit?: string;
  remotes: string[];
  commonDir: string;
  /** When git's configuration was last changed, as of finding the above. */
  configuredAt: number;
}

/** The folder that people know a clone by, from any of its worktrees. */
export const homeOf = ({ commonDir, root }: Place): string =>
  basename(commonDir) === ".git" ? dirname(commonDir) : root;

const gitLines = async (root: string, args: string[]): Promise<string[]> =>
  ((await askGit(root, args)) ?? "").split("\n").filter(Boolean);

/** One spelling for https://host/team/app.git and git@host:team/app, with no user or password. */
function plainAddress(url: string, root: string): string {
  const isPath = url.startsWith("file://") || !/^[^/\\]{2,}:/.test(url);
  const address = isPath
    ? resolve(root, url.replace(/^file:\/\//, ""))
    : url
        .replace(/^\w+:\/\//, "")
        .replace(/^[^/]*@/, "")
        .replace(/:(\d+(?=\/))?\/?/, "/")
        .toLowerCase();
  return address.replace(/[\\/]?(\.git)?[\\/]*$/, "");
}

/** `known` is used again unless something may have changed, since a long history takes a while to walk. */
export async function identityOf({ root, commonDir }: Place, known?: Identity): Promise<Identity> {
  const configuredAt = statSync(join(commonDir, "config"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isShallow = statSync(join(commonDir, "shallow"), { throwIfNoEntry: false }) !== undefined;
  const isCurrent = known?.configuredAt === configuredAt;
  const [urls, [firstCommit]] = await Promise.all([
    isCurrent ? [] : gitLines(root, ["config", "--get-regexp", "^remote\\..*\\.url$"]),
    known?.firstCommit || isShallow
      ? [known?.firstCommit]
      : gitLines(root, ["rev-list", "--max-parents=0", "--first-parent", "HEAD"]),
  ]);
  const remotes = isCurrent
    ? known.remotes
    : urls.map((line) => plainAddress(line.replace(/^\S+ /, ""), root));
  return { firstCommit, remotes, commonDir, configuredAt };
}

export function isSameRepository(earlier: Identity, now: Identity): boolean {
  if (earlier.remotes.some((remote) => now.remotes.includes(remote))) return true;
  if (earlier.firstCommit && now.firstCommit) return earlier.firstCommit === now.firstCommit;
  // Another project may have been started in the folder of one that had commits or a remote.
  return earlier.commonDir === now.commonDir && !earlier.firstCommit && earlier.remotes.length === 0;
}
