import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import type { ChangeOptions } from "../draft/to-change-set.js";
import { formatTaskId } from "../model/task-id.js";
import { isLive } from "../model/task-state.js";
import { invalid } from "../model/taskloom-error.js";
import { laterNeed } from "../model/work.js";
import { fingerprint } from "../text/fingerprint.js";
import type { ImportRecord, ImportReport } from "./import-record.js";
import { importRecords, type OwnFacts } from "./import-records.js";
import type { ListSnapshot, SavedTask } from "./list-snapshot.js";
import { mendLinks } from "./mend-links.js";
import type { Warn } from "./mend-record.js";
import type { UpdateOptions } from "./refresh-tasks.js";

/**
 * Fills the draft of a list that was never used. The snapshot may have been edited by hand, so a link to a task
 * that is gone is dropped, and a status that was changed takes its holder with it. A store that only
 * loads its file leaves cycles as they were written; an import asks to `cutCycles`.
 */
export async function restoreSnapshot(
  draft: Draft,
  snapshot: ListSnapshot,
  { cutCycles = false } = {},
): Promise<{ report: ImportReport; earlier: NonNullable<ChangeOptions["earlier"]> }> {
  const byId = new Map<number, SavedTask>();
  for (const task of snapshot.tasks) {
    if (byId.has(task.id))
      throw invalid(`Two tasks have the id ${formatTaskId(task.id)}. Give one another id.`);
    byId.set(task.id, task);
  }
  const warnings: string[] = [];
  const keep = (task: SavedTask, id: number, mayBeDeleted: boolean): boolean => {
    const target = byId.get(id);
    if (target && (mayBeDeleted || isLive(target))) return true;
    warnings.push(
      `${formatTaskId(task.id)}: left out its link to ${formatTaskId(id)}, which is not in the list.`,
    );
    return false;
  };
  for (const task of snapshot.tasks) {
    const { notes, ...facts } = task;
    if (task.parentId !== undefined && !keep(task, task.parentId, !isLive(task))) facts.parentId = undefined;
    facts.dependsOn = [...new Set(task.dependsOn)].filter((id) => keep(task, id, true));
    if (task.status !== "in_progress")
      Object.assign(facts, { assignee: undefined, leaseExpiresAt: undefined });
    if (task.status !== "completed")
      Object.assign(facts, { completedAt: undefined, completedBy: undefined, completedIn: undefined });
    draft.create(facts, notes);
  }
  draft.lastId = Math.max(draft.lastId, snapshot.lastId);
  draft.proof = laterNeed(draft.proof, snapshot.proof);
  if (cutCycles) {
    const warnOf =
      (id: number): Warn =>
      (problem) =>
        warnings.push(`${formatTaskId(id)}: ${problem}`);
    const created = new Map(snapshot.tasks.filter(isLive).map(({ id }) => [id, warnOf(id)]));
    await mendLinks(draft, created, formatTaskId);
  }
  await derive(draft, { allowCycles: true });

  const ids = snapshot.tasks
    .filter(isLive)
    .map(({ id }) => ({ source: formatTaskId(id), id: formatTaskId(id) }));
  const lastChange = Math.max(snapshot.lastChange, snapshot.history.at(-1)?.number ?? 0);
  return {
    report: { imported: ids.length, skipped: 0, warnings, ids },
    earlier: { history: snapshot.history, lastChange },
  };
}

function toRecord({ id, parentId, dependsOn, ...task }: SavedTask, live: ReadonlySet<number>): ImportRecord {
  const key = formatTaskId(id);
  return {
    ...task,
    where: key,
    key,
    source: task.source ?? key,
    parent: parentId === undefined ? undefined : formatTaskId(parentId),
    dependsOn: dependsOn.filter((dependency) => live.has(dependency)).map(formatTaskId),
    // The claim was on the other list.
    ...(task.leaseExpiresAt ? { status: "pending", assignee: undefined } : {}),
  };
}

/** All of a task that holds on any list, also where a newer Taskloom has added to it. */
function portableValues(task: SavedTask): OwnFacts["values"] {
  const { id, parentId, dependsOn, notes, version, source, importKey, importedValues, delivery, ...others } =
    task;
  const { status, assignee, leaseExpiresAt, completedAt, completedBy, completedIn, ...values } = others;
  const completion = status === "completed" && { completedAt, completedBy, completedIn };
  return { assignedTo: undefined, ...values, ...completion };
}

/** Adds a snapshot's tasks to a list that has ids and a history of its own. */
export async function mergeSnapshot(
  draft: Draft,
  snapshot: ListSnapshot,
  options: UpdateOptions,
): Promise<ImportReport> {
  if (snapshot.proof?.needed) draft.proof ??= snapshot.proof;
  const tasks = snapshot.tasks.filter(isLive);
  const live = new Set(tasks.map((task) => task.id));
  await draft.load(live);
  // Where the snapshot was taken from this list, or restored into it, its tasks are here under their own ids.
  const present = tasks.map(({ id, createdAt, updatedAt, title, version }) => {
    const own = draft.stored(id);
    const same =
      own?.createdAt === createdAt &&
      (own.title === title || own.version !== version || (options.update && own.updatedAt === updatedAt));
    return same && isLive(own) ? id : undefined;
  });
  const report = await importRecords(
    draft,
    tasks.map((task) => toRecord(task, live)),
    options,
    tasks.map((task, index) => ({
      presentAs: present[index],
      // A task that was itself imported stays known by that import.
      importKey: task.importKey ?? fingerprint([task.id, task.createdAt, task.title]),
      values: portableValues(task),
    })),
  );
  if (report.imported > 0) {
    report.warnings.push(
      "export: this list was already in use, so the tasks have new ids, and history, claims and deleted tasks were left out.",
    );
  }
  return report;
}
