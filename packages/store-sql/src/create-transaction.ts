import { type Counters, NO_COUNTERS, TaskloomError, type WriteTx } from "@taskloom/core/store";
import type { Connection, Dialect, Scope } from "./dialect.js";
import { countTasks } from "./query/count-tasks.js";
import { findChanges } from "./query/find-changes.js";
import { findTasks } from "./query/find-tasks.js";
import { getTasks, labelledIds, labelledTasks, notesOf } from "./query/get-tasks.js";
import { vocabularyOf } from "./query/vocabulary.js";
import { applyChangeSet } from "./write/apply-change-set.js";

/** A row of `owners`. Both are null for an owner who has none, and `counters` is until the first write. */
export interface OwnerRow {
  id: number | null;
  counters: string | null;
}

export interface TransactionParts {
  db: Connection;
  dialect: Dialect;
  owner: OwnerRow;
  now: string;
  /** Turns a driver's error, or the SyntaxError of a damaged row, into one that is safe to show. */
  explain(error: unknown): TaskloomError;
}

/** The store interface, over a transaction that the caller has begun and will end. */
export function createTransaction({ db, dialect, owner, now, explain }: TransactionParts): WriteTx {
  const counters: Counters = owner.counters === null ? NO_COUNTERS : JSON.parse(owner.counters);
  const scope: Scope = { db, dialect, owner: owner.id ?? 0, counters };
  const fail = (error: unknown): never => {
    throw error instanceof TaskloomError ? error : explain(error);
  };
  return {
    now,
    counters: async () => counters,
    get: (ids) => getTasks(scope, ids).catch(fail),
    labelled: (labels) => labelledTasks(scope, labels).catch(fail),
    labelledIds: (label, limit) => labelledIds(scope, label, limit).catch(fail),
    vocabulary: (labelStart) => vocabularyOf(scope, labelStart).catch(fail),
    find: (query) => findTasks(scope, query).catch(fail),
    count: (filter, atMost) => countTasks(scope, filter, atMost).catch(fail),
    notes: (id, from) => notesOf(scope, id, from).catch(fail),
    history: (query) => findChanges(scope, query).catch(fail),
    apply: (changeSet) => applyChangeSet(scope, changeSet).catch(fail),
  };
}
