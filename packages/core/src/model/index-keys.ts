import { fingerprint } from "../text/fingerprint.js";
import { beginningsOf, caseless } from "./names.js";
import type { Workplace } from "./task.js";
import type { TaskRecord } from "./task-record.js";
import { isLive, isPaused, isUnfinished, isUnproven, reservedFor } from "./task-state.js";

/**
 * The keys that core finds tasks by. The store interface calls them labels. They are stored, so a change here is a
 * change of format.
 */
export const INDEX_KEY = {
  tag: (tag: string): string => `t:${caseless(tag)}`,
  project: (project: string): string => `p:${caseless(project)}`,
  source: (source: string): string => `s:${caseless(source)}`,
  importKey: (key: string): string => `i:${key}`,
  /** The file or tracker that a task was imported from. Deleted tasks have it too, so an update leaves them deleted. */
  importedFrom: (origin: string): string => `o:${origin}`,
  leasedBy: (actor: string): string => `l:${actor}`,
  subtaskOf: (id: number): string => `c:${id}`,
  descendantOf: (id: number): string => `a:${id}`,
  dependsOn: (id: number): string => `d:${id}`,

  /** In progress, as against reserved: the two share the state `held`. */
  started: "started",
  heldBy: (actor: string): string => `h:${actor}`,
  reserved: "reserved",
  waiting: "waiting",
  /** Deferred, and neither waiting nor in progress. */
  deferred: "deferred",
  answered: "answered",
  unproven: "unproven",
  /** Completed, with work that has not landed. */
  unlanded: "unlanded",
  /** Unfinished, with saved work that has not landed. */
  unfinishedWork: "unfinished_work",
  /** A year, a month or a day, so that a few keys find every deferral that has ended. */
  deferredUntil: (period: string): string => `n:${period}`,
  /** Reserved under exactly this name. */
  assignedTo: (name: string): string => `r:${caseless(name)}`,
  /** Reserved under this name or a longer one: `codex` finds what is assigned to `codex-v8m0ux`. */
  assignedWithin: (name: string): string => `R:${caseless(name)}`,
  claimedIn: ({ machine, worktree }: Workplace): string => `w:${fingerprint([machine, worktree])}`,
  /** A tag's or project's key, for a task that inherits any: it has one for each, its own included. */
  withAncestors: (key: string): string => `e${key}`,
  inheritedUrgency: (urgency: string): string => `u:${urgency}`,
  /** A parent whose urgency ready subtasks may be inheriting. */
  lendsUrgency: "lends",
  titled: (titleKey: string): string => `T:${titleKey}`,
  unreadBy: (actor: string): string => `m:${actor}`,
  receipt: (key: string): string => `k:${key}`,
};

function addQueueKeys(keys: Set<string>, task: TaskRecord): void {
  const { inherited } = task;
  if (!inherited) return;
  if (task.titleKey) keys.add(INDEX_KEY.titled(task.titleKey));
  if (task.status === "in_progress") keys.add(INDEX_KEY.started);
  else if (task.state === "held") keys.add(INDEX_KEY.reserved);
  else if (task.waitingOn !== undefined) keys.add(INDEX_KEY.waiting);
  else if (task.deferred) keys.add(INDEX_KEY.deferred);
  if (task.status === "in_progress" && task.assignee !== undefined) keys.add(INDEX_KEY.heldBy(task.assignee));
  if (task.answered) keys.add(INDEX_KEY.answered);
  if (task.workplace) keys.add(INDEX_KEY.claimedIn(task.workplace));
  if (task.deferred && task.notBefore) {
    for (const length of [4, 7, 10]) keys.add(INDEX_KEY.deferredUntil(task.notBefore.slice(0, length)));
  }

  if (inherited.urgency) keys.add(INDEX_KEY.inheritedUrgency(inherited.urgency));
  else if (task.openSubtasks > 0 && task.blockedBy.length === 0 && !isPaused(task))
    keys.add(INDEX_KEY.lendsUrgency);
}

function addInheritedLabels(keys: Set<string>, task: TaskRecord): void {
  const { inherited } = task;
  if (!inherited?.tags && !inherited?.project) return;
  const project = task.project ?? inherited.project;
  if (project !== undefined) keys.add(INDEX_KEY.withAncestors(INDEX_KEY.project(project)));
  for (const tag of [...task.tags, ...(inherited.tags ?? [])])
    keys.add(INDEX_KEY.withAncestors(INDEX_KEY.tag(tag)));
}

export function indexKeysOf(task: TaskRecord): Set<string> {
  const keys = new Set(task.dependsOn.map(INDEX_KEY.dependsOn));
  if (task.source !== undefined) keys.add(INDEX_KEY.source(task.source));
  const origin = task.importedValues?.origin;
  if (typeof origin === "string") keys.add(INDEX_KEY.importedFrom(origin));
  if (task.delivery) {
    for (const { actor } of task.delivery.unread ?? []) keys.add(INDEX_KEY.unreadBy(actor));
    const { rewritten } = task.delivery;
    if (rewritten && !rewritten.told && task.assignee) keys.add(INDEX_KEY.unreadBy(task.assignee));
    for (const { key } of task.delivery.receipts ?? []) keys.add(INDEX_KEY.receipt(key));
  }
  if (!isLive(task)) return keys;
  for (const tag of task.tags) keys.add(INDEX_KEY.tag(tag));
  for (const id of task.ancestors) keys.add(INDEX_KEY.descendantOf(id));
  if (task.project !== undefined) keys.add(INDEX_KEY.project(task.project));
  if (task.importKey !== undefined) keys.add(INDEX_KEY.importKey(task.importKey));
  if (task.parentId !== undefined) keys.add(INDEX_KEY.subtaskOf(task.parentId));
  if (task.assignee !== undefined && task.leaseExpiresAt !== undefined)
    keys.add(INDEX_KEY.leasedBy(task.assignee));
  const name = reservedFor(task);
  if (name !== undefined) {
    keys.add(INDEX_KEY.assignedTo(name));
    for (const shorter of beginningsOf(name)) keys.add(INDEX_KEY.assignedWithin(shorter));
  }
  addInheritedLabels(keys, task);
  if (isUnfinished(task)) addQueueKeys(keys, task);
  else if (isUnproven(task)) keys.add(INDEX_KEY.unproven);
  if (task.work && !task.work.landed && task.status !== "cancelled")
    keys.add(task.status === "completed" ? INDEX_KEY.unlanded : INDEX_KEY.unfinishedWork);
  return keys;
}

export function hasKeys(task: TaskRecord, wanted: readonly string[]): boolean {
  const keys = indexKeysOf(task);
  return wanted.every((key) => keys.has(key));
}
