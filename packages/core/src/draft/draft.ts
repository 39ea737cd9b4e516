import { formatCount } from "../input/field-schemas.js";
import type { FieldValues } from "../model/change.js";
import { sameValue, withoutUndefined, withValues } from "../model/field-values.js";
import { LIMITS } from "../model/limits.js";
import type { Obstacle } from "../model/refusals.js";
import type { Note } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskFacts, TaskRecord } from "../model/task-record.js";
import { isLive, stateOf } from "../model/task-state.js";
import { invalid } from "../model/taskloom-error.js";
import type { ProofNeed } from "../model/work.js";
import type { Counters } from "../store/change-set.js";
import type { ReadTx, WriteTx } from "../store/task-store.js";
import { quoted } from "../text/cut-text.js";
import { NOTHING_INHERITED } from "./inherited.js";
import { TaskCache } from "./task-cache.js";

interface NoteEdits {
  keep: number;
  append: Note[];
  added: Note[];
  withdrawn: Note[];
}

/** A write in the making. Rules edit it in memory, and `toChangeSet` turns it into plain data for a store. */
export class Draft extends TaskCache {
  /** The tasks that history will name, in the order they were touched. */
  readonly edited = new Set<number>();
  readonly noteEdits = new Map<number, NoteEdits>();
  /** Set when `force` overrode a rule. */
  forced = false;
  /** All that stood in the rules' way. They go on as if forced, so that one refusal can name everything. */
  readonly obstacles: Obstacle[] = [];
  /** The highest id in the list. */
  lastId: number;
  proof: ProofNeed | undefined;
  private recentEdits = new Map<number, TaskRecord | undefined>();

  constructor(
    tx: ReadTx,
    now: string,
    counters: Counters,
    readonly actor: string,
  ) {
    super(tx, now, counters);
    this.lastId = counters.lastId;
    this.proof = counters.proof;
  }

  changed(): TaskRecord[] {
    return [...this.changedTasks.values()];
  }

  /** A refused write uses up no id, so messages call a new task by its title. */
  nameOf(id: number): string {
    return this.stored(id) ? formatTaskId(id) : quoted(this.task(id).title);
  }

  /** Ids for so many new tasks, in rising order. Call it once, since a shared list hands them out in blocks. */
  async reserveIds(count: number): Promise<number[]> {
    const given = count > 0 ? await (this.tx as Partial<WriteTx>).newIds?.(count) : undefined;
    return given ?? Array.from({ length: count }, (_, index) => this.lastId + 1 + index);
  }

  create(facts: TaskFacts, notes: Note[] = []): void {
    this.lastId = Math.max(this.lastId, facts.id);
    this.touch(facts.id);
    const task = withoutUndefined(facts) as TaskRecord;
    task.ancestors = [];
    task.blockedBy = [];
    task.subtaskCount = 0;
    task.openSubtasks = 0;
    task.noteCount = notes.length;
    // Most tasks need no more than this, which spares `derive` two copies of each in a large import.
    if (isLive(task)) task.inherited ??= NOTHING_INHERITED;
    task.state = stateOf(task);
    this.put(task);
    if (notes.length > 0) this.noteEdits.set(facts.id, { keep: 0, append: notes, added: [], withdrawn: [] });
  }

  edit(id: number, values: FieldValues<number>): void {
    this.touch(id);
    this.put(withValues(this.task(id), values));
  }

  addNote(id: number, note: Note): void {
    const task = this.task(id);
    if (task.noteCount >= LIMITS.notes) {
      const limit = formatCount(LIMITS.notes);
      throw invalid(
        `${formatTaskId(id)} has reached the limit of ${limit} notes. Continue in a new task.`,
        "too_many_notes",
        { task: formatTaskId(id), limit: LIMITS.notes },
      );
    }
    const edits = this.noteEditsOf(id);
    edits.append.push(note);
    edits.added.push(note);
    this.put({ ...task, noteCount: task.noteCount + 1 });
  }

  async withdrawNote(id: number, note: Note): Promise<void> {
    const notes = await this.notesOf(id);
    const position = notes.findLastIndex((each) => sameValue(each, note));
    if (position < 0) return;
    const edits = this.noteEditsOf(id);
    edits.keep = Math.min(edits.keep, position);
    edits.append = notes.toSpliced(position, 1).slice(edits.keep);
    edits.withdrawn.push(note);
    this.put({ ...this.task(id), noteCount: notes.length - 1 });
  }

  /** Puts a withdrawn note back in its place in time, so that the latest note stays last. */
  async restoreNote(id: number, note: Note): Promise<void> {
    const notes = await this.notesOf(id);
    const position = notes.findLastIndex((each) => each.at <= note.at) + 1;
    this.addNote(id, note);
    const edits = this.noteEditsOf(id);
    edits.keep = Math.min(edits.keep, position);
    edits.append = notes.toSpliced(position, 0, note).slice(edits.keep);
  }

  async notesOf(id: number): Promise<Note[]> {
    const stored = this.stored(id)?.noteCount ? await this.tx.notes(id, 0) : [];
    const edits = this.noteEdits.get(id);
    return edits ? [...stored.slice(0, edits.keep), ...edits.append] : stored;
  }

  /** The tasks edited since the last call, each as it was before that; undefined for a new one. */
  takeRecentEdits(): Map<number, TaskRecord | undefined> {
    const taken = this.recentEdits;
    this.recentEdits = new Map();
    return taken;
  }

  private touch(id: number): void {
    this.edited.add(id);
    if (!this.recentEdits.has(id)) this.recentEdits.set(id, this.peek(id));
  }

  private noteEditsOf(id: number): NoteEdits {
    this.edited.add(id);
    const edits = this.noteEdits.get(id) ?? {
      keep: this.task(id).noteCount,
      append: [],
      added: [],
      withdrawn: [],
    };
    this.noteEdits.set(id, edits);
    return edits;
  }
}
