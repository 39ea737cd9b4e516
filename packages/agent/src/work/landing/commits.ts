// The commits that land are the user's: they have the user's name and signature, and have passed the user's hooks.
import { cutText, type Task } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { askGit, git } from "../../git/git.js";
import type { Draft } from "../../proof/commit-hooks.js";
import { conflict, oneLine } from "../../refusals.js";
import type { Patch } from "../saved-work.js";

const LONGEST_NOTE = 4000;
const LANDS = "Taskloom-Work";
const REVERTS = "Taskloom-Reverts";

function messageOf(subject: string, note: string | undefined, trailers: string[]): string {
  // An indented line is no trailer, so a note cannot speak for another task.
  const body = cutText(note ?? "", LONGEST_NOTE)
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/^(?=Taskloom-)/gim, " ");
  return redactSecrets(
    `${[oneLine(subject), body.trim(), trailers.join("\n")].filter(Boolean).join("\n\n")}\n`,
  );
}

type Named = Pick<Task, "id" | "title">;

export const landingMessage = ({ id, title }: Named, work: Patch, note?: string): string =>
  messageOf(title, note, [`Taskloom-Task: ${id}`, `${LANDS}: ${work.commit}`]);

export const revertMessage = ({ id, title }: Named, work: Patch, note?: string): string =>
  messageOf(`Revert "${title}"`, note, [`Taskloom-Task: ${id}`, `${REVERTS}: ${work.commit}`]);

/** Whether this is the message of the commit that landed the work. */
export const landsWork = (message: string, work: Patch): boolean =>
  message.includes(`\n${LANDS}: ${work.commit}`);

/**
 * The latest commit of `tip` that landed this work or took it back out. It is how a landing that was killed before it
 * told the list is known, even once later commits have changed the same lines.
 */
export async function lastTraceOf(
  root: string,
  { base, commit }: Patch,
  tip: string,
): Promise<{ commit: string; isRevert: boolean } | undefined> {
  const search = [
    "-E",
    `--grep=^(${LANDS}|${REVERTS}): ${commit}$`,
    "--ignore-missing",
    tip,
    `^${base}`,
    "--",
  ];
  const found = await git(root, ["log", "-1", "--no-show-signature", "--format=%H%n%B", ...search]);
  return found
    ? { commit: found.split("\n", 1)[0] ?? "", isRevert: found.includes(`\n${REVERTS}: `) }
    : undefined;
}

export async function requireIdentity(root: string): Promise<void> {
  if (await askGit(root, ["var", "GIT_COMMITTER_IDENT"])) return;
  throw conflict(
    "Git does not know who commits here. Set user.name and user.email in git config.",
    "no_git_identity",
  );
}

/** Commits a tree as the user, signed if their commits are. `merges` are further parents. */
export async function commitAsUser(
  root: string,
  { parent, tree, message }: Draft,
  { merges = [], env }: { merges?: readonly string[]; env?: NodeJS.ProcessEnv } = {},
): Promise<string> {
  // `commit-tree` does not read this setting by itself.
  const signs = (await askGit(root, ["config", "--bool", "commit.gpgSign"])) === "true";
  const parents = [parent, ...merges].flatMap((each) => ["-p", each]);
  return git(root, ["commit-tree", ...(signs ? ["-S"] : []), ...parents, tree], { input: message, env });
}

/** A finished commit again on another parent, with its message and its author, as a cherry-pick makes it. */
export async function copyCommit(
  root: string,
  commit: string,
  parent: string,
  tree: string,
): Promise<string> {
  const format = "--format=%an%x00%ae%x00%aI%x00%B";
  const [name, email, date, message = ""] = (
    await git(root, ["log", "-1", "--no-show-signature", format, commit])
  ).split("\0");
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_AUTHOR_DATE: date };
  return commitAsUser(root, { parent, tree, message }, { env });
}
