import type { WireDetail, WireTask } from "@taskloom/tools";
import { type Field, fields, wrapped } from "../terminal/layout.js";
import { type Line, styled } from "../terminal/line.js";
import { changeLog } from "./change-log.js";
import { noteLines } from "./note-lines.js";
import { evidenceFields } from "./proof-evidence.js";
import { consentFields, requestDiff } from "./request-lines.js";
import { partOf, section } from "./section.js";
import { answerFields, detailFields, headline, statusField } from "./task-card.js";
import { isFinished, localTime, placeOf } from "./task-facts.js";
import { indentedTable } from "./task-table.js";
import { attemptFields, workFields } from "./work-lines.js";

const FOR_ALL = "--full shows all";

function completionOf({ completed_at, completed_by, completed_in = {} }: WireTask): string | undefined {
  const { branch, commit } = completed_in;
  const parts = [
    completed_by && `by ${completed_by}`,
    branch && `on ${branch}`,
    commit && `at ${commit.slice(0, 10)}`,
  ];
  return completed_at && [localTime(completed_at), ...parts].filter(Boolean).join(" ");
}

const allFields = (task: WireTask, more: readonly Field[]): Field[] => [
  statusField(task),
  ...detailFields(task),
  [task.assignee ? "Working" : "Last worked", !isFinished(task) && task.workplace && placeOf(task.workplace)],
  ...more,
  ...answerFields(task),
  ...consentFields(task),
  ...workFields(task),
  ...attemptFields(task),
  ...evidenceFields(task.verification, { namesWork: task.work !== undefined }),
  ["Source", task.source],
  ["Added", localTime(task.created_at)],
  ["Edited", task.version > 1 && `${localTime(task.updated_at)}, version ${task.version}`],
  ["Completed", completionOf(task)],
];

export function taskPage(verb: string, page: WireDetail, width: number, more: readonly Field[] = []): Line[] {
  const { task, subtasks, blocks, history = [] } = page;
  const { notes = [], description } = task;
  const ownSubtasks = subtasks.map((row) => ({ ...row, parent_id: undefined }));
  return [
    ...headline(verb, task, width),
    ...fields(allFields(task, more), width),
    ...(description ? ["", ...wrapped("  ", description, width)] : []),
    ...requestDiff(task, width),
    ...section(
      "Subtasks",
      indentedTable(ownSubtasks, width),
      partOf(subtasks.length, page.subtasks_total, FOR_ALL),
    ),
    ...section("Blocks", indentedTable(blocks, width), partOf(blocks.length, page.blocks_total, FOR_ALL)),
    ...section(
      "Notes",
      notes.flatMap((note) => noteLines(note, width)),
      partOf(notes.length, task.notes_total, FOR_ALL),
    ),
    ...section("History", changeLog(history, width)),
    ...(page.truncated
      ? ["", [styled("dim", `Cut short. For all of it: taskloom show ${task.id} --full`)]]
      : []),
  ];
}
