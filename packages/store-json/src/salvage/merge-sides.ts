import type { ListSnapshot, SavedTask } from "@taskloom/core/format";
import { CONFLICT_MARKER } from "../file/parse-bytes.js";

/** The two files that git could not merge, ours first; or the one text, if it has no conflict markers. */
export function conflictSides(text: string): string[] {
  if (!CONFLICT_MARKER.test(text)) return [text];
  const [ours, theirs]: [string[], string[]] = [[], []];
  const receivers: Record<string, string[][]> = { "<": [ours], "|": [], "=": [theirs], ">": [ours, theirs] };
  let sides = [ours, theirs];
  for (const line of text.split(/\r?\n/)) {
    if (CONFLICT_MARKER.test(line)) sides = receivers[line.charAt(0)] ?? sides;
    else for (const side of sides) side.push(line);
  }
  return [ours.join("\n"), theirs.join("\n")];
}

function mergeTask(ours: SavedTask, theirs: SavedTask): SavedTask {
  const keyOf = (note: object): string => JSON.stringify(note);
  const known = new Set(ours.notes.map(keyOf));
  const notes = [...ours.notes, ...theirs.notes.filter((note) => !known.has(keyOf(note)))];
  return {
    ...(theirs.updatedAt > ours.updatedAt ? theirs : ours),
    notes: notes.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
  };
}

/**
 * Every task of both sides. Where both edited a task, the later edit wins and the notes of both stay; where both
 * gave an id to a new task, theirs gets another. History is ours, since the two number their changes alike.
 */
export function mergeSides(ours: ListSnapshot, theirs: ListSnapshot): ListSnapshot {
  const tasks = new Map(ours.tasks.map((task) => [task.id, task]));
  let lastId = Math.max(ours.lastId, theirs.lastId);
  const renumbered = new Map<number, number>();
  for (const { id, createdAt, title, version } of theirs.tasks) {
    const own = tasks.get(id);
    if (!own) continue;
    // Tasks that were typed in have no time of their own, but neither was edited.
    const bothTypedIn = own.version === 1 && version === 1 && own.title !== title;
    if (own.createdAt !== createdAt || bothTypedIn) renumbered.set(id, ++lastId);
  }
  const idOf = (id: number): number => renumbered.get(id) ?? id;
  for (const task of theirs.tasks) {
    const moved = { ...task, id: idOf(task.id), dependsOn: task.dependsOn.map(idOf) };
    if (task.parentId !== undefined) moved.parentId = idOf(task.parentId);
    const own = tasks.get(moved.id);
    tasks.set(moved.id, own ? mergeTask(own, moved) : moved);
  }
  return {
    lastId,
    lastChange: Math.max(ours.lastChange, theirs.lastChange),
    proof: ours.proof ?? theirs.proof,
    tasks: [...tasks.values()].sort((a, b) => a.id - b.id),
    history: ours.history,
  };
}
