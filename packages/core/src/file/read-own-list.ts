import { parseInput } from "../input/parse-input.js";
import type { ChangeRecord } from "../model/change.js";
import { LIMITS } from "../model/limits.js";
import { formatTaskId } from "../model/task-id.js";
import { invalid } from "../model/taskloom-error.js";
import type { ListSnapshot, SavedTask } from "../transfer/list-snapshot.js";
import { type JsonObject, PLACE } from "./added-keys.js";
import { fileSchemas } from "./file-schemas.js";
import { mendTask } from "./mend-task.js";
import { readChange, readTask } from "./read-entries.js";
import { keepAdded, type Reading, readEach } from "./reading.js";

/** A task's chain of parents must end, and soon enough. Salvage cuts it where it does not. */
function checkParents(tasks: ReadonlyMap<number, SavedTask>, where: string, { salvage }: Reading): void {
  for (const task of tasks.values()) {
    let above = tasks.get(task.parentId ?? 0);
    for (let level = 0; above && above !== task && level < LIMITS.subtaskLevels; level++)
      above = tasks.get(above.parentId ?? 0);
    if (!above || task.deletedAt) continue;
    const flaw = above === task ? "under itself" : `over the limit of ${LIMITS.subtaskLevels} levels deep`;
    if (!salvage) throw invalid(`${where} has ${formatTaskId(task.id)} ${flaw}. Change a "parent_id".`);
    delete task.parentId;
  }
}

/** One entry of the file's `lists`. */
export function readOwnList(raw: unknown, where: string, fileReading: Reading): [string, ListSnapshot] {
  const schemas = fileSchemas(fileReading.formatVersion);
  const list = parseInput(schemas.list, raw, where);
  const reading = { ...fileReading, owner: list.owner };
  keepAdded(reading, () => PLACE.list(list.owner), raw, schemas.list.shape);
  const cached = <Entry extends object>(kind: string, item: unknown, read: () => Entry): Entry =>
    reading.cache?.read(`${kind} ${reading.formatVersion} ${list.owner}\0`, item, reading.addedKeys, read) ??
    read();

  // An id that history names is used up, even if its task was taken out by hand.
  let lastId = list.last_id ?? 0;
  const history: ChangeRecord[] = [];
  readEach(reading, list.history ?? [], `${where}.history`, (item, place) => {
    const change = cached("change", item, () => readChange(item, place, reading));
    const previous = history.at(-1)?.number ?? 0;
    if (change.number <= previous)
      throw invalid(
        `${place} is change ${change.number}, but follows change ${previous}. Remove one of the two.`,
      );
    history.push(change);
    for (const { taskId } of change.edits) lastId = Math.max(lastId, taskId);
  });
  for (const item of reading.salvage ? list.tasks : [])
    lastId = Math.max(lastId, schemas.task.shape.id.safeParse((item as JsonObject | null)?.id).data ?? 0);

  const tasks = new Map<number, SavedTask>();
  const freeId = (wanted?: number): number => (wanted && !tasks.has(wanted) ? wanted : lastId + 1);
  readEach(reading, list.tasks, `${where}.tasks`, (item, place) => {
    const task = cached("task", item, () =>
      readTask(reading.salvage ? mendTask(item, freeId, schemas) : item, place, reading),
    );
    if (tasks.has(task.id))
      throw invalid(
        `${place} has the id ${formatTaskId(task.id)}, as an earlier task does. Give it another.`,
      );
    tasks.set(task.id, task);
    lastId = Math.max(lastId, task.id);
  });
  checkParents(tasks, where, reading);

  const lastChange = Math.max(list.last_change ?? 0, history.at(-1)?.number ?? 0);
  return [
    list.owner,
    {
      lastId,
      lastChange,
      ...(list.needs_proof && { proof: list.needs_proof }),
      tasks: [...tasks.values()].sort((a, b) => a.id - b.id),
      history,
    },
  ];
}
