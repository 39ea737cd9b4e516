import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import { lazily } from "../input/field-schemas.js";
import { LIMITS } from "../model/limits.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive } from "../model/task-state.js";
import { quoted } from "../text/cut-text.js";
import { fingerprint } from "../text/fingerprint.js";
import { assignIds, exportedFrom, identify } from "./import-identity.js";
import type { ImportRecord, ImportReport } from "./import-record.js";
import { importedValuesOf } from "./imported-values.js";
import { matchChanged, oldIdOf } from "./match-changed.js";
import { mendLinks, moveTasks } from "./mend-links.js";
import { atMost, type MendedRecord, mendRecord, type Warn } from "./mend-record.js";
import { type Match, refreshTasks, type UpdateOptions, warnOfMissing } from "./refresh-tasks.js";

/** What only Taskloom's own export knows of a record. */
export interface OwnFacts {
  presentAs?: number;
  importKey?: string;
  /** The fields that go into the task as they are. */
  values: Partial<MendedRecord>;
}

/** Gives a task its links. One to a task that was deleted here is passed over, as is that task. */
function linkRecord(
  task: MendedRecord,
  record: ImportRecord,
  idsByKey: ReadonlyMap<unknown, number>,
  draft: Draft,
  warn: Warn,
): void {
  const link = (key: string, kind: string): number[] => {
    const target = idsByKey.get(key);
    if (target === undefined) warn(`left out its ${kind} ${quoted(key)}, which is not in the file.`);
    const stored = draft.stored(target ?? 0);
    return target === undefined || (stored && !isLive(stored)) ? [] : [target];
  };
  if (record.parent !== undefined) [task.parentId] = link(record.parent, "parent");
  if (!record.dependsOn?.length) return;
  const links = [...new Set(record.dependsOn)].flatMap((key) => link(key, "dependency"));
  task.dependsOn = atMost([...new Set(links)], LIMITS.dependencies, "dependencies", warn);
}

/** A link that was left out is not remembered, since it would then seem to have been removed here. */
function forgetLinksLeftOut(draft: Draft, ids: readonly number[]): void {
  for (const id of ids) {
    const task = draft.task(id);
    const { origin, id: oldId, parent_id, depends_on } = task.importedValues ?? {};
    if (!origin || (parent_id === task.parentId && (depends_on ?? task.dependsOn) === task.dependsOn))
      continue;
    draft.put({
      ...task,
      importedValues: importedValuesOf(task, origin as string, oldId as string | undefined),
    });
  }
}

/** What each key in a link means. A list of open work may link to a task that an `earlier` import brought in. */
function idsByKeyOf(
  records: readonly ImportRecord[],
  ids: readonly number[],
  earlier: readonly TaskRecord[],
): Map<unknown, number> {
  const idsByKey = new Map<unknown, number>();
  for (const [index, { key }] of records.entries())
    if (key !== undefined && !idsByKey.has(key)) idsByKey.set(key, ids[index] ?? 0);
  for (const { id, importedValues } of earlier)
    if (!idsByKey.has(importedValues?.id)) idsByKey.set(importedValues?.id, id);
  return idsByKey;
}

export async function importRecords(
  draft: Draft,
  records: readonly ImportRecord[],
  options: UpdateOptions = {},
  own: readonly OwnFacts[] = [],
): Promise<ImportReport> {
  const report: ImportReport = { imported: 0, skipped: 0, warnings: [], ids: [] };
  const { update, idsShift } = options;
  const origin = options.origin === undefined && !update ? undefined : fingerprint(options.origin ?? "");
  const { importKeys, before } = await identify(draft, records, (index) => own[index]?.importKey);
  const originals = await exportedFrom(draft, records, update);
  const present = importKeys.map(
    (key, index) => own[index]?.presentAs ?? before.get(key)?.id ?? originals[index],
  );
  const earlier = update && origin ? await matchChanged(draft, records, present, { origin, idsShift }) : [];
  const ids = await assignIds(draft, records, present);
  const idsByKey = idsByKeyOf(records, ids, idsShift ? [] : earlier);

  let imported = 0;
  /** The new tasks that have links, which are still to be checked. */
  const linked = new Map<number, Warn>();
  const matches = new Map<number, Match>();
  const bringIn = (record: ImportRecord, index: number): void => {
    const id = ids[index] ?? 0;
    const stored = present[index] === undefined ? undefined : draft.task(id);
    if (stored && (!update || !isLive(stored) || matches.has(id))) return;
    const warn: Warn = (problem) => report.warnings.push(`${record.where}: ${problem}`);
    if (record.key !== undefined && idsByKey.get(record.key) !== id)
      warn(
        `the id ${quoted(record.source ?? record.key)} is repeated. Both are imported; links go to the first.`,
      );
    const task = Object.assign(mendRecord(record, draft, warn), own[index]?.values);
    linkRecord(task, record, idsByKey, draft, warn);
    const values = origin === undefined ? undefined : importedValuesOf(task, origin, oldIdOf(record));
    const importKey = importKeys[index];
    if (stored) {
      const isOwn =
        own[index]?.presentAs === id || (originals[index] === id && before.get(importKey)?.id !== id);
      matches.set(id, { task: stored, theirs: task, values: values ?? {}, importKey, isOwn, warn });
      return;
    }
    const newId = formatTaskId(id);
    const source = own[index]
      ? record.key
      : ((record.ownValues ? record.source : task.source) ?? record.keepId?.toString());
    if (task.source === newId) task.source = undefined;
    const { notes, project } = task;
    draft.create(Object.assign(task, { id, importKey, importedValues: values, notes: undefined }), notes);
    imported++;
    if (task.parentId !== undefined || task.dependsOn.length > 0) linked.set(id, warn);
    if (source) report.ids.push(project ? { source, project, id: newId } : { source, id: newId });
  };
  records.forEach(bringIn);

  const refreshed = await refreshTasks(draft, [...matches.values()], options);
  const keysById = lazily(() => new Map([...idsByKey].map(([key, id]) => [id, String(key)])));
  await mendLinks(draft, linked, (id) => keysById().get(id), refreshed.relinked);
  forgetLinksLeftOut(draft, [...linked.keys()]);
  await derive(draft, { allowCycles: true });
  await moveTasks(draft, refreshed.moves);
  await derive(draft, { allowCycles: true });
  const updates = refreshed.finish();
  const updated = updates.filter((each) => each.refreshed.length > 0).length;
  report.warnings.push(...warnOfMissing(earlier, present));
  const counts = { imported, skipped: records.length - imported - updated };
  return { ...report, ...counts, ...(update && { updated, updates }) };
}
