// One merge holds all of its tasks in memory. So an empty clone takes a large list in several.
import { applyMerges, isPurged } from "@taskloom/core/sharing";
import { PAGE_BYTES } from "../git/objects.js";
import { taskCount } from "../local/marks.js";
import type { Head } from "../remote/shared-ref.js";
import { addReceived } from "./report.js";
import type { Session } from "./session.js";

type Links = ReadonlyMap<number, readonly number[]>;

/** The ids in pages, with no link from one page to a later one. A merge would drop a link to a task that it lacks. */
function inPages(links: Links, sizes: ReadonlyMap<number, number>): number[][] {
  const pages: number[][] = [[]];
  const [reached, placed, awaited] = [new Set<number>(), new Set<number>(), new Set<number>()];
  let bytes = 0;
  // A task stays on the stack until all that it links to is placed.
  for (const stack = [...links.keys()].reverse(); stack.length > 0; ) {
    const id = stack.at(-1) ?? 0;
    const unplaced = (links.get(id) ?? []).filter((other) => links.has(other) && !placed.has(other));
    if (!reached.has(id)) {
      reached.add(id);
      stack.push(...unplaced.filter((other) => !reached.has(other)));
      continue;
    }
    stack.pop();
    if (placed.has(id)) continue;
    // Only a cycle, as among deleted tasks, leaves any unplaced. The page stays open for them.
    for (const other of unplaced) awaited.add(other);
    awaited.delete(id);
    placed.add(id);
    pages.at(-1)?.push(id);
    bytes += sizes.get(id) ?? 0;
    if (bytes < PAGE_BYTES || awaited.size > 0) continue;
    pages.push([]);
    bytes = 0;
  }
  return pages;
}

/** Stores all but the last page of a list that this clone is joining. The merge that follows brings the rest. */
export async function fillInPages(session: Session, head: Head): Promise<void> {
  const { store, ref, state } = session;
  if (state.base !== undefined) return;
  if (!state.isFilling && (await store.read(state.owner, taskCount)) > 0) return;
  const sizes = await ref.sizes(head.commit);
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) < PAGE_BYTES) return;

  // This also finds a damaged file before anything is stored.
  const links = new Map<number, number[]>();
  const purges = session.ledger.purges();
  for await (const { task } of ref.eachTask(head.commit, [...sizes.keys()]))
    if (!isPurged(task) && !purges.has(task.id))
      links.set(task.id, task.dependsOn.concat(task.parentId ?? []));

  for (const page of inPages(links, sizes).slice(0, -1)) {
    const files = await ref.tasks(head.commit, page);
    const changed = await store.write(state.owner, async (tx) => {
      // A task that was added here a moment ago has to be renumbered first, which the merge asks for.
      if (!session.state.isFilling && (await taskCount(tx)) > 0) return undefined;
      for (const { id } of await tx.get(page)) files.delete(id);
      const merges = [...files.values()].map(({ task, leaseLeftMs }) => ({ task, leaseLeftMs, remarks: [] }));
      const { changeSet, changed } = await applyMerges(tx, merges);
      await session.save({ on: true, isFilling: true });
      if (changeSet) await tx.apply(changeSet);
      return changed;
    });
    if (!changed) return;
    addReceived(session.report, changed);
  }
}
