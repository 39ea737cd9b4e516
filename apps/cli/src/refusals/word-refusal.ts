import type { InputProblem, TaskloomError } from "@taskloom/core";
import { FIELDS, fieldNamed, snakeCase, specOf } from "@taskloom/core/fields";
import type { WireReason, WireRefusals } from "@taskloom/tools";
import { agentOfShell } from "../context/agent-shell.js";
import { SANDBOX_OFF } from "../views/proof-evidence.js";
import { someOf } from "../views/section.js";
import { wordObstacles } from "./word-obstacles.js";

// What is typed as an argument. Any other value is named by its option.
const ARGUMENTS: Record<string, string> = {
  title: "The title",
  task_id: "The id",
  task_ids: "The list of ids",
  note: "The note",
  answer: "The answer",
  query: "The search",
};

const optionOf = (argument: string): string => `--${argument.replaceAll("_", "-")}`;

function wordProblem({ path, problem }: InputProblem): string {
  const step = path.findLast((each) => typeof each === "string");
  const name = step && snakeCase(step);
  return `${name ? (ARGUMENTS[name] ?? optionOf(name)) : "The input"} ${problem}`;
}

function labelOf(name: string): string {
  const field = fieldNamed(name) ?? FIELDS.find((each) => each === name);
  return `"${field ? specOf(field).label : name}"`;
}

const cannotUndo = (change: number, why: string): string =>
  `Change ${change} cannot be undone, since ${why}.`;

const WORDING: { [Name in WireReason]: (details: WireRefusals[Name]) => string } = {
  invalid_input: ({ problems }) => problems.map(wordProblem).join(" "),
  task_not_found: ({ task }) => `There is no task ${task}. To look for it: taskloom search WORDS`,
  ambiguous_id: ({ source, tasks }) =>
    `Several tasks were imported as ${source}: ${someOf(tasks)}. Give one of these ids.`,
  duplicate_ref: ({ ref }) => `Two tasks of the plan are called ${ref}. Rename one.`,
  cycle: ({ path }) =>
    path.length <= 2
      ? `${path[0]} cannot wait for itself.`
      : `That would make tasks wait for each other: ${path.join(" → ")}. Remove one of these links first.`,
  too_deep: ({ task, limit }) =>
    `${task} would be more than ${limit} levels deep. Choose a parent nearer the top.`,
  too_many_notes: ({ task, limit }) => `${task} has ${limit} notes, which is the limit. Go on in a new task.`,
  another_list: () =>
    "This file has the same ids as last time, but none of the same titles, so it looks like another list. To add its tasks, leave out --update.",
  bad_cursor: () =>
    "--cursor does not belong to this listing. Give the next_cursor of the same command, or use --all.",

  held: wordObstacles,
  blocked: wordObstacles,
  open_subtasks: wordObstacles,
  waiting: wordObstacles,
  deferred: wordObstacles,
  finished: wordObstacles,
  obstacles_changed: () => "The tasks changed meanwhile, so nothing was done. Look at them again.",

  version_changed: ({ task, expected, version }) =>
    `${task} is at version ${version}, not ${expected}. To see what changed: taskloom log ${task}`,
  not_waiting: ({ task }) => `${task} is not waiting for an answer. To add to it: taskloom note ${task} TEXT`,
  not_proven: ({ task, why, sandbox }) =>
    [
      `${task} is not proven, so it was not completed.`,
      why,
      ...(sandbox === false ? [`Sandbox: ${SANDBOX_OFF}.`] : []),
      agentOfShell()
        ? `Mend that, or ask a person: taskloom edit ${task} --waiting-on QUESTION`
        : "Mend that, or override proof with --force, which the task will show.",
    ].join("\n"),
  must_pass_kept: ({ task, tests }) => `${task} must keep these tests under "Must pass": ${someOf(tests)}.`,
  task_changed: ({ task, by, title, description }) =>
    `${by} rewrote ${task} while you held it. Check your work against the new text, and run this again.\n${title}\n${description ?? ""}`.trim(),
  proof_required: () =>
    "This list needs proof, which is not turned on in this clone. To turn it on: git config taskloom.proof true",
  work_changed: ({ task }) => `${task} has other work by now. Run the command again.`,
  person_only: ({ act = "do that" }) =>
    `Only a person can ${act}, in a terminal of their own${agentOfShell() ? `. This is the shell of ${agentOfShell()}` : ""}.`,
  no_request: ({ task }) => `${task} has no open request. To answer a question: taskloom answer ${task} TEXT`,
  proof_off: () => "Proof is off for this list. To turn it on: git config taskloom.proof true",
  idempotency_key_reused: () => "The server took this call for the repeat of another. Run the command again.",

  // The command line knows its own catalogue, so these two come from a hosted list.
  unknown_tool: () => "The server is too old for this command. Upgrade it.",
  unknown_argument: ({ argument }) =>
    `The server is too old for ${optionOf(argument)}. Upgrade it, or leave that out.`,
  read_only: () => "This command writes, and the token is read-only. Ask for one that can write.",
  user_required: () => "This token serves many users. Say whose list it is, with --user.",
  other_user: () => "The token is for another list than --user (TASKLOOM_USER) names. Leave that out.",
  request_too_large: ({ limit }) =>
    `That is over the limit of ${limit / 1024 ** 2} MiB. Send it in smaller parts.`,

  nothing_to_undo: ({ actor, task, change }) =>
    change !== undefined
      ? `Change ${change} has nothing that can be undone.`
      : `There is no change ${task ? `to ${task}` : actor ? `by ${actor}` : "here"} to undo. taskloom log numbers every change, for undo --change.`,
  no_such_change: ({ change, latest }) =>
    `History has no change ${change}. The latest is ${latest}; taskloom log shows them.`,
  already_undone: ({ change, by }) =>
    `Change ${change} is undone already. To redo it: taskloom undo --change ${by}`,
  undo_other_task: ({ change, task }) =>
    `Change ${change} did not touch ${task}. Give the id or --change, not both.`,
  undo_field_changed: ({ change, task, field }) =>
    `${cannotUndo(change, `${labelOf(field)} of ${task} has changed again`)} Undo the later change first, or edit the task.`,
  undo_worked_on: ({ change, task, actor }) =>
    `${cannotUndo(change, `${actor} has worked on ${task}`)} To remove it anyway: taskloom delete ${task}`,
  undo_held: ({ change, task, holder }) =>
    `${cannotUndo(change, `${holder} holds ${task}`)} To take it back first: taskloom edit ${task} --status pending --force`,
  undo_task_deleted: ({ change, task }) =>
    `${cannotUndo(change, `${task} is deleted`)} To bring it back first: taskloom undo ${task}`,
  undo_has_subtasks: ({ change, task, subtasks }) =>
    `${cannotUndo(change, `${task} now has the subtasks ${someOf(subtasks)}`)} Move or delete them first.`,
  undo_parent_deleted: ({ change, task, parent }) =>
    `${cannotUndo(change, `${task} was part of ${parent}, which is deleted`)} To bring that back first: taskloom undo ${parent}`,
  undo_newer_format: ({ change, field }) =>
    `${cannotUndo(change, `a newer Taskloom set its field ${labelOf(field)}`)} Upgrade this one.`,
  undo_breaks_rule: ({ change, rule, ...details }) =>
    `Change ${change} cannot be undone. ${worded(rule, details) ?? "The list has changed too much since."}`,
};

function worded(reason: string, details: object): string | undefined {
  return Object.hasOwn(WORDING, reason) ? WORDING[reason as WireReason](details as never) : undefined;
}

/** A refusal for a person at a shell. Core's own message is for a model; those of stores and hosts suit both. */
export const wordRefusal = ({ reason, details, message }: TaskloomError): string =>
  worded(reason, details) ?? message;
