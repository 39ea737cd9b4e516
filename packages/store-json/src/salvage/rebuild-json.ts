import { LIMITS } from "@taskloom/core";
import { holdsEntries, type Piece, scanJson } from "./scan-json.js";

type JsonObject = Record<string, unknown>;

interface RawList {
  owner?: unknown;
  last_id?: unknown;
  last_change?: unknown;
  tasks?: JsonObject[];
  history?: JsonObject[];
}

const OWN_FORMAT = /"format"\s*:\s*"taskloom"|"(?:last_change|task_count)"\s*:/;
const LIST_KEYS = ["owner", "last_id", "last_change", "needs_proof", "tasks", "history"];

const isCount = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < 1e8;
const isOwner = (value: unknown): boolean =>
  typeof value === "string" && value.trim() !== "" && value.length <= LIMITS.label && !value.includes("\0");

const isSoundList = (list: JsonObject | null): boolean =>
  isOwner(list?.owner) &&
  [list?.last_id, list?.last_change].every(isCount) &&
  [list?.tasks, list?.history].every(Array.isArray);

/** Sorts the pieces of a damaged file in our format back into lists, tasks and changes. */
class OwnFileBuilder {
  version: unknown = 1;
  readonly lists: RawList[] = [];
  /** The task whose members are being met one by one. */
  private task: JsonObject | undefined;

  add(piece: Piece, next: Piece | undefined): void {
    if (piece.kind === "object") this.addObject(piece.value);
    if (piece.kind !== "member") return;
    const { key, value } = piece;
    // A task may have an "owner" key of its own, added by hand.
    const startsList = key !== "owner" || (next?.kind === "member" && LIST_KEYS.includes(next.key));
    if (LIST_KEYS.includes(key) && startsList) this.addToList(key, value);
    else if (key === "version" && this.lists.length === 0 && Number.isInteger(value)) this.version = value;
    else if (value !== undefined) this.addToTask(key, value);
  }

  /** A key that comes out of turn starts the next list, even if the line with its owner is lost. */
  private addToList(key: string, value: unknown): void {
    const later = LIST_KEYS.slice(LIST_KEYS.indexOf(key));
    const last = this.lists.at(-1);
    const list = last && !later.some((each) => each in last) ? last : {};
    if (list !== last) this.lists.push(list);
    Object.assign(list, { [key]: key === "tasks" || key === "history" ? [] : value });
    this.task = undefined;
  }

  private addTask(task: JsonObject): void {
    const list = this.lists.at(-1);
    if (!list?.tasks || list.history) this.addToList("tasks", undefined);
    this.lists.at(-1)?.tasks?.push(task);
  }

  private addToTask(key: string, value: unknown): void {
    const inHistory = this.lists.at(-1)?.history !== undefined;
    if (key === "change") this.task = undefined;
    else if (key === "id" || (key === "title" && !inHistory && (!this.task || "title" in this.task))) {
      const task = { [key]: value };
      this.addTask(task);
      this.task = task;
    } else if (this.task && !(key in this.task)) this.task[key] = value;
  }

  private addObject(object: JsonObject): void {
    if (isSoundList(object)) this.lists.push(object);
    else if ("change" in object && "edits" in object) {
      if (!this.lists.at(-1)?.history) this.addToList("history", undefined);
      this.lists.at(-1)?.history?.push(object);
    } else if ("id" in object || ("title" in object && "created_at" in object)) this.addTask(object);
    else {
      if (this.task && "text" in object) this.task.notes = [this.task.notes ?? [], object].flat();
      return;
    }
    this.task = undefined;
  }
}

function rebuildOwn(pieces: Piece[], owner: string): JsonObject {
  const builder = new OwnFileBuilder();
  for (const [index, piece] of pieces.entries()) builder.add(piece, pieces[index + 1]);
  const count = (value: unknown): unknown => (isCount(value) ? value : 0);
  // Tasks whose owner is lost go to nobody else, unless theirs is the only list.
  const unnamed = (index: number): string => (builder.lists.length === 1 ? owner : `recovered-${index + 1}`);
  const lists = builder.lists.map((list, index) => ({
    ...list,
    owner: isOwner(list.owner) ? list.owner : unnamed(index),
    last_id: count(list.last_id),
    last_change: count(list.last_change),
    tasks: list.tasks ?? [],
  }));
  return { format: "taskloom", version: builder.version, lists };
}

function rebuildPlain(pieces: Piece[]): unknown[] {
  const tasks: JsonObject[] = [];
  let partial: JsonObject | undefined;
  for (const piece of pieces) {
    if (piece.kind !== "member") partial = piece.kind === "brace" ? {} : undefined;
    if (piece.kind === "member" && partial && piece.value !== undefined) partial[piece.key] ??= piece.value;
    else if (piece.kind === "object") tasks.push(piece.value);
    else if (piece.kind === "brace" && partial) tasks.push(partial);
    // What came before the array is not a task.
    else if (piece.kind === "member" && /^(tasks|tareas|todos)$/i.test(piece.key) && tasks.at(-1) === partial)
      tasks.pop();
  }
  return tasks.filter((task) => Object.keys(task).some((key) => !/^(task_?)?id$/i.test(key)));
}

function parsed(text: string): JsonObject | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON that a text most likely held before it was damaged, as far as it is still there. */
export function rebuildJson(text: string, owner: string): unknown {
  const json = parsed(text);
  if (!OWN_FORMAT.test(text))
    return json ?? rebuildPlain([...scanJson(text, (object) => !Array.isArray(object.tasks))]);
  if (json?.format === "taskloom" && Array.isArray(json.lists) && json.lists.every(isSoundList)) return json;
  const holdsTasks = (object: JsonObject): boolean =>
    !("id" in object) && (LIST_KEYS.some((key) => key in object) || Object.values(object).some(holdsEntries));
  return rebuildOwn([...scanJson(text, (object) => isSoundList(object) || !holdsTasks(object))], owner);
}
