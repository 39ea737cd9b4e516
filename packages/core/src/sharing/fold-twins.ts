// Two clones that import one file each make a task of a new record. The one that was published first stands.
import { sameValue, withoutUndefined } from "../model/field-values.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { formatTaskId } from "../model/task-id.js";
import { isLive } from "../model/task-state.js";
import type { ReadTx } from "../store/task-store.js";
import type { SavedTask } from "../transfer/list-snapshot.js";
import { earlierVersions } from "./find-base.js";
import { loadShared } from "./load-shared.js";
import { type Merged, mergeTask } from "./merge-task.js";
import { isPurged } from "./shared-task.js";

type Moves = ReadonlyMap<number, number>;

/** The task, with its links to each twin leading to the task that stands. */
function relinked(task: SavedTask, moves: Moves): SavedTask {
  const moved = <Id>(id: Id): Id => (moves.get(id as number) ?? id) as Id;
  const allMoved = (ids: readonly number[]): number[] =>
    [...new Set(ids.map(moved))].filter((id) => id !== moved(task.id));
  const { parent_id, depends_on } = task.importedValues ?? {};
  const remembered = {
    parent_id: moved(parent_id),
    depends_on: Array.isArray(depends_on) ? allMoved(depends_on) : undefined,
  };
  return withoutUndefined({
    ...task,
    parentId: moved(task.parentId),
    dependsOn: allMoved(task.dependsOn),
    importedValues: task.importedValues && withoutUndefined({ ...task.importedValues, ...remembered }),
  });
}

/** Brings what was done to the twin since its import to the task that stands. */
async function mergeTwin(tx: ReadTx, twin: SavedTask, theirs: SavedTask, moves: Moves): Promise<Merged> {
  let imported = twin;
  for await (imported of earlierVersions(tx, twin));
  const { id, createdAt } = theirs;
  const [base, ours] = [imported, twin].map((task) => ({ ...relinked(task, moves), id, createdAt }));
  const merged = mergeTask({ base, ours, theirs });
  return merged.task === theirs ? merged : { ...merged, isMended: true };
}

/** A later import must not know it as the record's task, or it would leave the record deleted. */
function retired(twin: SavedTask, standing: number, now: string): Merged {
  const { importKey, importedValues, source, assignee, leaseExpiresAt, ...rest } = twin;
  const status = twin.status === "in_progress" ? "pending" : twin.status;
  const remark = `Another clone imported this first, as ${formatTaskId(standing)}. That task takes its place, with all that was done here.`;
  return { task: { ...rest, status, deletedAt: now }, remarks: [remark] };
}

/**
 * Adds to a set of merges the ones that fold this clone's twins into the tasks that arrive.
 *
 * @param unsent The tasks that this clone made, and that the remote does not have.
 */
export async function foldTwins(
  tx: ReadTx,
  merges: Merged[],
  unsent: ReadonlySet<number>,
): Promise<Merged[]> {
  const arriving = new Map<string | undefined, SavedTask>();
  for (const { task } of unsent.size > 0 ? merges : [])
    if (!isPurged(task) && isLive(task) && task.importKey !== undefined) arriving.set(task.importKey, task);
  if (arriving.size === 0) return merges;
  const moves = new Map<number, number>();
  for (const { id, importKey } of await tx.labelled(
    [...arriving.keys()].map((key) => INDEX_KEY.importKey(key ?? "")),
  )) {
    const standing = unsent.has(id) ? arriving.get(importKey) : undefined;
    if (standing) moves.set(id, standing.id);
  }
  if (moves.size === 0) return merges;

  const byId = new Map(merges.map((merged) => [merged.task.id, merged]));
  const linking = await tx.labelled(
    [...moves.keys()].flatMap((id) => [INDEX_KEY.dependsOn(id), INDEX_KEY.subtaskOf(id)]),
  );
  const stored = await loadShared(tx, [...new Set([...moves.keys(), ...linking.map(({ id }) => id)])]);
  for (const [id, task] of stored) {
    const merged = byId.get(id) ?? { task, remarks: [] };
    if (moves.has(id) || isPurged(merged.task)) continue;
    const moved = relinked(merged.task, moves);
    if (!sameValue(moved, merged.task)) byId.set(id, { ...merged, task: moved, isMended: true });
  }
  for (const [id, standing] of moves) {
    const [twin, earlier] = [stored.get(id), byId.get(standing)];
    if (!twin || !earlier || isPurged(earlier.task)) continue;
    const merged = await mergeTwin(tx, twin, earlier.task, moves);
    byId.set(standing, { ...earlier, ...merged, remarks: [...earlier.remarks, ...merged.remarks] });
    byId.set(id, retired(twin, standing, tx.now));
  }
  return [...byId.values()];
}
