import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { syncError } from "../errors.js";
import { git, gitLines } from "./run-git.js";
import type { Address } from "./transport.js";

const DEFAULT_REF = "refs/taskloom-sync/list";

async function chooseRemote(root: string, given: string | undefined): Promise<string> {
  const names = await gitLines(root, ["remote"]);
  const remote = given ?? (names.length === 1 ? names[0] : undefined) ?? "origin";
  const isLocation = /[:/\\]/.test(remote) && !remote.startsWith("-");
  if (names.includes(remote)) return remote;
  // A relative path would mean another folder in each worktree.
  if (isLocation) return existsSync(resolve(root, remote)) ? resolve(root, remote) : remote;
  throw syncError(
    "no_remote",
    names.length === 0
      ? "This repository has no remote to share the list through. Add one with `git remote add origin URL`."
      : `This repository has no remote ${JSON.stringify(remote)}. Pass --remote with one of: ${names.join(", ")}.`,
  );
}

async function chooseRef(root: string, given: string | undefined): Promise<string> {
  if (given === undefined) return DEFAULT_REF;
  const ref = given.startsWith("refs/") ? given : `refs/heads/${given}`;
  if ((await git(root, ["check-ref-format", ref])).exitCode !== 0)
    throw syncError("bad_ref", `${JSON.stringify(given)} is not a name that git allows for a ref.`);
  if ((await gitLines(root, ["symbolic-ref", "--quiet", "HEAD"]))[0] === ref)
    throw syncError("bad_ref", `${ref} is the branch that is checked out. Give the list a ref of its own.`);
  return ref;
}

/** Checks what the user asked for, and fills in the rest from the last sync or the defaults. */
export async function chooseAddress(root: string, given: Partial<Address>, last?: Address): Promise<Address> {
  return {
    remote: given.remote === undefined && last ? last.remote : await chooseRemote(root, given.remote),
    ref: given.ref === undefined && last ? last.ref : await chooseRef(root, given.ref),
  };
}
