import { join } from "node:path";
import { askGit } from "@taskloom/system";
import { type GitFolders, readLine } from "./git-folders.js";

/** A detached HEAD has no branch, and a branch with no commit yet has no commit. */
export interface Head {
  branch?: string;
  commit?: string;
}

const COMMIT = /^[0-9a-f]{40,64}$/;
const BRANCHES = "refs/heads/";

function packedCommit(commonDir: string, ref: string): string | undefined {
  const packed = `${readLine(join(commonDir, "packed-refs")) ?? ""}\n`;
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? undefined : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
}

async function askForHead(root: string): Promise<Head> {
  const [ref, commit] = await Promise.all([
    askGit(root, ["symbolic-ref", "-q", "HEAD"]),
    askGit(root, ["rev-parse", "-q", "--verify", "HEAD"]),
  ]);
  return { branch: ref?.replace(BRANCHES, ""), commit };
}

/** Reads HEAD from git's files, since every claim asks and starting git costs more than the claim. */
export async function readHead({ root, gitDir, commonDir }: GitFolders): Promise<Head> {
  const head = readLine(join(gitDir, "HEAD")) ?? "";
  if (COMMIT.test(head)) return { commit: head };
  const ref = head.replace(/^ref: */, "");
  // A repository that keeps its refs in a reftable has this placeholder in the file.
  if (!ref.startsWith(BRANCHES) || ref === `${BRANCHES}.invalid`) return askForHead(root);
  const commit = readLine(join(commonDir, ref)) ?? packedCommit(commonDir, ref);
  if (commit !== undefined && !COMMIT.test(commit)) return askForHead(root);
  return { branch: ref.slice(BRANCHES.length), commit };
}
