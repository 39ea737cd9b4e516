import { existsSync } from "node:fs";
import { findRepository, PROOF_KEY, UsageError } from "@taskloom/config";
import { TaskloomError } from "@taskloom/core";
import { runGit } from "@taskloom/system";
import type { Context } from "../context/context.js";

// What `git config --unset-all` exits with when the key is not there.
const NOT_SET = 5;

/** Sets `taskloom.NAME` for one repository and all its worktrees, or unsets it. False if there was none to unset. */
export async function setGitSetting(
  project: string,
  name: string,
  value: string | undefined,
): Promise<boolean> {
  const key = `taskloom.${name}`;
  const change = value === undefined ? ["--unset-all", key] : ["--replace-all", key, value];
  const { exitCode, stderr } = await runGit(project, ["config", "--local", ...change]);
  if (exitCode === 0 || (value === undefined && exitCode === NOT_SET)) return exitCode === 0;
  throw new TaskloomError("SERVER_ERROR", `Git could not change ${key} (${stderr.trim()}).`);
}

/** False if it was on already. */
export async function turnProofOn(project: string): Promise<boolean> {
  const repository = await findRepository(project);
  if (!repository) throw new UsageError(`Proof needs a git repository, and ${project} is in none.`);
  return !repository.config.isOn(PROOF_KEY) && setGitSetting(project, "proof", "true");
}

/** Lets the list go without proof again. A list that does not exist yet is not made for that. */
export async function liftNeedForProof({ location, call }: Context): Promise<void> {
  if (location.server === undefined && location.isFile && !existsSync(location.location)) return;
  await call("need_proof", { needed: false });
}
