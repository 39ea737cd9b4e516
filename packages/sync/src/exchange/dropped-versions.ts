// A ref that is published anew has none of the old commits, in which a clone that has lost its state would find the
// bases of its merges. So it names each task's earlier versions, by stamps that hold no text.
import { formatTaskId, parseTaskId } from "@taskloom/core";
import { earlierVersions, isPurged, sharedPage, stampOf, type VersionStamp } from "@taskloom/core/sharing";
import type { NewCommit } from "../git/objects.js";
import type { SharedRef } from "../remote/shared-ref.js";
import type { Session } from "./session.js";

const PATH = "dropped-versions.txt";
const TASKS_PER_READ = 200;

/** Lines such as `T-014 3 0k2m9xq1b7c4za` are read, and any other is passed over. */
export async function readDroppedVersions(
  ref: SharedRef,
  commit: string,
): Promise<Map<unknown, VersionStamp[]>> {
  const [file] = await ref.objects.read([`${commit}:${PATH}`]);
  const stamps = new Map<unknown, VersionStamp[]>();
  for (const [, name = "", version, content = ""] of String(file?.bytes ?? "").matchAll(
    /^(\S+) (\d+) (\w+)$/gm,
  )) {
    const id = parseTaskId(name);
    stamps.set(id, [...(stamps.get(id) ?? []), { version: Number(version), content }]);
  }
  return stamps;
}

/** Names the versions in the old commits, where this clone still has those, and the ones in its own history. */
export async function addDroppedVersions({ store, state, ref }: Session, commit: NewCommit): Promise<void> {
  const base = state.base && (await ref.has(state.base)) ? state.base : undefined;
  const droppedBefore = base ? await readDroppedVersions(ref, base) : undefined;
  const lines = new Set<string>();
  for (let after: number | undefined = 0; after !== undefined; ) {
    const afterId: number = after;
    const page = await store.read(state.owner, (tx) => sharedPage(tx, afterId, TASKS_PER_READ));
    const edited = page.filter(({ version }) => version > 1);
    const ids = edited.map(({ id }) => id);
    const published = base ? await ref.versions(base, ids) : undefined;
    await store.read(state.owner, async (tx) => {
      for (const task of edited) {
        const versions = (published?.get(task.id) ?? []).flatMap((file) =>
          isPurged(file.task) ? [] : file.task,
        );
        for await (const earlier of earlierVersions(tx, task, { undoesMerges: true }))
          if (earlier !== task) versions.push(ref.outward.asSent(earlier));
        for (const { version, content } of [...(droppedBefore?.get(task.id) ?? []), ...versions.map(stampOf)])
          lines.add(`${formatTaskId(task.id)} ${version} ${content}\n`);
      }
    });
    after = page[TASKS_PER_READ - 1]?.id;
  }
  if (lines.size > 0) await commit.add(PATH, [...lines].join(""));
}
