// Consent is data. A refusal yields a request that names files with their exact contents, and a person allows that.
import { cutText, LIMITS, type RequestInput, type Task } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { type Change, changesBetween } from "../git/changes.js";
import { git } from "../git/git.js";
import type { Project } from "../proof/project.js";
import type { Case, Ruling } from "../proof/ruling.js";
import { someOf } from "../refusals.js";

type Edit = Pick<Case, "base" | "tree">;

const VERBS = { added: "adds", modified: "changes", deleted: "deletes" };
const LONGEST_DIFF = LIMITS.note - 100;

const editOf = ({ path, kind, before, after }: Change): NonNullable<RequestInput["files"]>[number] => ({
  path,
  before: kind === "added" ? undefined : before,
  after: kind === "deleted" ? undefined : after,
});

/**
 * The files that a change edits exactly as a person has allowed this task to. Both sides count, since deleting a file
 * that has gained tests meanwhile takes away more than the person saw.
 */
export async function grantsFor(
  { root }: Project,
  task: Pick<Task, "allowed"> | undefined,
  { base, tree }: Edit,
): Promise<string[]> {
  const allowed = task?.allowed?.files;
  if (!allowed) return [];
  return (await changesBetween(root, base, tree))
    .map(editOf)
    .filter(({ path, before, after }) =>
      allowed.some((each) => each.path === path && each.before === before && each.after === after),
    )
    .map(({ path }) => path);
}

/** What a person is shown of a change. No attribute or setting can have a file passed over or reworded. */
export async function diffToShow(
  root: string,
  { base, tree }: Edit,
  paths: readonly string[],
): Promise<string> {
  const plain = ["-p", "--text", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames"];
  const named = paths.slice(0, LIMITS.requestFiles).map((path) => `:(top,literal)${path}`);
  const diff = await git(root, ["diff-tree", ...plain, base, tree, "--", ...named], {
    settings: ["core.quotePath=false"],
  });
  const start = redactSecrets(cutText(diff, LONGEST_DIFF)).slice(0, LONGEST_DIFF);
  const whole = `git diff ${base.slice(0, 12)} ${tree.slice(0, 12)}`;
  return diff.length > LONGEST_DIFF
    ? `${start}\nThe change is longer than this. To read it all: ${whole}`
    : start;
}

/** What a person has to allow, to lift a ruling that has `needsConsent`. */
export async function requestFor(
  { root }: Project,
  edit: Edit,
  { needsConsent = [], failing }: Pick<Ruling, "needsConsent" | "failing">,
): Promise<RequestInput> {
  const changes = (await changesBetween(root, edit.base, edit.tree)).filter(({ path }) =>
    needsConsent.includes(path),
  );
  const deeds = Object.entries(VERBS).flatMap(([kind, verb]) => {
    const paths = changes.filter((change) => change.kind === kind).map((change) => change.path);
    return paths.length > 0 ? [`${verb} ${cutText(someOf(paths), 400)}`] : [];
  });
  const stakes = failing?.length ? ` Tests that this affects: ${cutText(someOf(failing, 5), 500)}.` : "";
  return {
    kind: "tests",
    text: `The work ${deeds.join(", and ")}, which alters how the project is tested.${stakes} Allow exactly this edit?`,
    files: changes.slice(0, LIMITS.requestFiles).map(editOf),
    diff: await diffToShow(
      root,
      edit,
      changes.map((change) => change.path),
    ),
  };
}

/**
 * `howToWait` is the call by which the reader puts its task to a person, such as "set waiting_on". A holder that has not
 * waited would otherwise never hear that the same request was denied.
 */
export function howToGetConsent(
  { id, answered }: Pick<Task, "id" | "answered">,
  howToWait: string,
  request?: RequestInput,
): string {
  const reply =
    request && answered?.question.startsWith(request.text)
      ? `${answered.by} has answered an earlier request for this: ${JSON.stringify(cutText(answered.answer, 500))}\n`
      : "";
  return `${reply}If the change is meant, ${howToWait} to say why. A person can then allow this very edit, with: taskloom allow ${id}`;
}
