import type { ChangeRecord } from "../model/change.js";
import type { Note } from "../model/task.js";
import type { TaskRecord } from "../model/task-record.js";
import type { Sharing } from "../sharing/sharing.js";
import type { ChangeSet, Counters } from "./change-set.js";
import type { HistoryQuery, TaskFilter, TaskQuery } from "./task-query.js";

/**
 * A thin transactional layer with no rules in it. Everything is scoped to one owner, and nothing of
 * another owner's is ever visible. A store's own failures are `SERVER_ERROR`s that name the store;
 * what `work` throws is passed on as it is.
 */
export interface TaskStore {
  /** `work` sees one consistent state of the list. */
  read<T>(owner: string, work: (tx: ReadTx) => Promise<T>): Promise<T>;
  /**
   * One owner's writes behave as if run one after another, across processes. The promise resolves only
   * once the write is durable, and a throw leaves nothing behind.
   */
  write<T>(owner: string, work: (tx: WriteTx) => Promise<T>): Promise<T>;
  /** Waits for the transactions under way. */
  close(): Promise<void>;
  /** Only a store whose list is shared with other clones has this. */
  readonly sharing?: Sharing;
}

export interface ReadTx {
  /** ISO 8601 in UTC, with milliseconds. In a write it is taken after the lock. */
  readonly now: string;
  /** This copy of a list that several clones share. The same actor's name in another clone is another holder. */
  readonly clone?: { id: string; machine: string };
  /** True for a database that several machines use. The same actor's name on another machine is another holder. */
  readonly spansMachines?: boolean;
  /** `NO_COUNTERS` for an owner who has never written. */
  counters(): Promise<Counters>;
  /** Those that exist, deleted ones too, in any order. There may be very many ids. */
  get(ids: readonly number[]): Promise<TaskRecord[]>;
  /** Every task that has any of the labels, deleted ones too, once each, in any order. */
  labelled(labels: readonly string[]): Promise<TaskRecord[]>;
  /** The lowest ids that have the label, deleted tasks' too, in order. Without it, core reads those tasks whole. */
  labelledIds?(label: string, limit: number): Promise<number[]>;
  /**
   * The list's search terms, with a line break after each, and its labels that have this start, each once. Terms that
   * are all digits, or are only in very long text, may be left out. Without it, or where it gives undefined, a
   * process's first search for near matches reads every task.
   */
  vocabulary?(labelStart: string): Promise<{ terms: string; labels: string[] } | undefined>;
  find(query: TaskQuery): Promise<TaskRecord[]>;
  /**
   * Like `find`, for the sorts `newest` and `oldest`, but by `createdAt` and then by id. Only a store whose ids do
   * not follow creation needs it.
   */
  findByCreation?(query: TaskQuery): Promise<TaskRecord[]>;
  /** The number of matches, or `atMost` if there are more. */
  count(filter: TaskFilter, atMost: number): Promise<number>;
  /** A task's notes in order, from position `from` (the first is 0) to the end. */
  notes(id: number, from: number): Promise<Note[]>;
  history(query: HistoryQuery): Promise<ChangeRecord[]>;
}

export interface WriteTx extends ReadTx {
  /** Core calls this at most once in a transaction, and reads nothing afterwards. */
  apply(changeSet: ChangeSet): Promise<void>;
  /**
   * Chooses the ids of new tasks, in rising order, where other clones hand out ids too. Without it, or where it gives
   * undefined, they follow `lastId`. No id may be given twice in one transaction.
   */
  newIds?(count: number): Promise<number[] | undefined>;
  /** How far another machine's clock may be off, where leases come from other clones too. */
  readonly clockAllowanceMs?: number;
}

/** How an app finds the store for a location such as `tasks.db` or `postgres://…`. */
export interface StoreDriver {
  /** The locations it opens, as help text: "*.json". */
  readonly pattern: string;
  accepts(location: string): boolean;
  /** `owner` is the user that the app was started for, who gets any tasks there that name no owner. */
  open(location: string, options?: { owner?: string }): Promise<TaskStore>;
}
