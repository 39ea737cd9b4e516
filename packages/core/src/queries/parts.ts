import type { TaskCache } from "../draft/task-cache.js";
import type { View } from "../list/task-input.js";
import { hasKeys, INDEX_KEY } from "../model/index-keys.js";
import { caseless, matchesName, namesOf, withoutAt } from "../model/names.js";
import type { TaskRecord, TaskState } from "../model/task-record.js";
import {
  BLOCKED_STATES,
  HELD_STATES,
  LIVE_STATES,
  leaseHasEnded,
  reservedFor,
  UNFINISHED_STATES,
} from "../model/task-state.js";
import { mayRunElsewhere } from "../sharing/other-clocks.js";
import type { TaskFilter } from "../store/task-query.js";
import type { Selection } from "./selection.js";
import { totalIn } from "./totals.js";

/** One question to the store. The parts of a selection never give the same task twice. */
export interface Part {
  filter: TaskFilter;
  /** What the store cannot check. */
  keep?(task: TaskRecord): boolean | Promise<boolean>;
  /** The sets of further keys that find exactly what `keep` drops, so that the part can be counted unread. */
  dropped?: string[][];
  /** A further key that only tasks which `keep` passes have. Where all have it, none is read to be counted. */
  surelyKept?: string;
}

const { started, reserved, waiting, deferred, unproven, unlanded } = INDEX_KEY;

export const withKeys = (filter: TaskFilter, keys: readonly string[]): TaskFilter =>
  keys.length > 0 ? { ...filter, labels: [...(filter.labels ?? []), ...keys] } : filter;

function alsoKeeping(part: Part, keep: NonNullable<Part["keep"]>): Part {
  return { filter: part.filter, keep: async (task) => (await (part.keep?.(task) ?? true)) && keep(task) };
}

/** A list file that was edited by hand, or written by an earlier release, may have `@codex` for `codex`. */
const spellingsOf = (name: string): string[] => [name, `@${name}`];

function reservedParts({ claimant }: Selection): Part[] {
  const names = claimant === undefined ? undefined : namesOf(claimant).flatMap(spellingsOf);
  const reservations = names?.map((name) => [INDEX_KEY.assignedTo(name)]) ?? [[]];
  return reservations.map((keys) => ({ filter: { states: ["held"], labels: [...keys, reserved] } }));
}

function readyParts({ claimant, unheldOnly }: Selection, cache: TaskCache): Part[] {
  const free: Part = { filter: { states: ["ready"] } };
  if (unheldOnly) return [free];
  const abandoned: Part = { filter: { states: ["held"], leaseEndsBy: cache.now } };
  if (claimant !== undefined)
    abandoned.keep = (task) => isFreeFor(task, claimant) && !mayRunElsewhere(cache, task);
  return [free, abandoned];
}

export function isFreeFor(task: TaskRecord, actor: string): boolean {
  const name = reservedFor(task);
  return name === undefined || matchesName(name, actor);
}

function viewParts(selection: Selection, cache: TaskCache): Part[] {
  const { now } = cache;
  const { view, unheldOnly, unpausedOnly } = selection;
  if (view === "ready") return readyParts(selection, cache);
  const filters: Record<Exclude<View, "ready">, TaskFilter> = {
    all: { states: LIVE_STATES },
    pending: { states: UNFINISHED_STATES },
    blocked: { states: BLOCKED_STATES },
    in_progress: { states: HELD_STATES, labels: [started] },
    completed: { states: ["completed"] },
    cancelled: { states: ["cancelled"] },
    waiting: { states: ["blocked"], labels: [waiting] },
    deferred: { states: ["blocked"], labels: [deferred] },
    abandoned: { states: HELD_STATES, leaseEndsBy: now },
    unproven: { states: ["completed"], labels: [unproven] },
    unlanded: { states: ["completed"], labels: [unlanded] },
  };
  const filter = filters[view];
  const part: Part = {
    filter: unheldOnly
      ? { ...filter, states: filter.states.filter((state) => !HELD_STATES.includes(state)) }
      : filter,
  };
  if (view === "blocked" && unpausedOnly) {
    part.keep = (task) => task.status !== "pending" || !(task.waitingOn || task.deferred);
    part.dropped = [[waiting], [deferred]];
  }
  if (view !== "abandoned" || !cache.probe) return [part];
  // No store knows which processes have ended, so each task whose lease still runs is looked at.
  const killed: Part = {
    filter: { states: part.filter.states, labels: [started] },
    keep: (task) => !leaseHasEnded(task, now) && cache.holderIsGone(task),
  };
  return [part, killed];
}

/** Reserved tasks share a state with those in progress, so a view that leaves that state out asks for them apart. */
const asksForReserved = ({ view, unheldOnly }: Selection): boolean =>
  view === "ready" || (unheldOnly === true && (view === "all" || view === "pending"));

/** A name finds the tasks assigned to it, to a longer one (`codex-v8m0ux`) or to a shorter one (`codex`). */
function reservedUnder(part: Part, name: string): Part[] {
  const withKey = (key: string): Part => ({ ...part, filter: withKeys(part.filter, [key]) });
  const longer = spellingsOf(name).map((spelling) => ({
    // The key for `ann` is on what is reserved for `ann-marie` too.
    ...alsoKeeping(withKey(INDEX_KEY.assignedWithin(spelling)), (task) =>
      matchesName(name, reservedFor(task) ?? ""),
    ),
    ...(!part.keep && { surelyKept: INDEX_KEY.assignedTo(spelling) }),
  }));
  const shorter = namesOf(name).filter((other) => other !== name);
  return [...longer, ...shorter.flatMap(spellingsOf).map(INDEX_KEY.assignedTo).map(withKey)];
}

/** The tasks that have all the keys: by themselves, or together with their ancestors. */
function withLabels(part: Part, labels: readonly string[]): Part[] {
  const filter = withKeys(part.filter, labels.map(INDEX_KEY.withAncestors));
  const heirs = alsoKeeping({ ...part, filter }, (task) => !hasKeys(task, labels));
  return [
    { ...part, filter: withKeys(part.filter, labels) },
    { ...heirs, ...(!part.keep && { dropped: [[...labels]] }) },
  ];
}

async function mentions(cache: TaskCache, task: TaskRecord, words: readonly string[]): Promise<boolean> {
  const own = [task.title, task.description, ...task.tags].join("\n").toLowerCase();
  const missing = words.filter((word) => !own.includes(word));
  if (missing.length === 0 || task.noteCount === 0) return missing.length === 0;
  const notes = (await cache.tx.notes(task.id, 0)).map((note) => note.text.toLowerCase());
  return missing.every((word) => notes.some((note) => note.includes(word)));
}

/** What to ask the store for a selection. States that the counters show to be empty are not asked for. */
export async function partsOf(cache: TaskCache, selection: Selection): Promise<Part[]> {
  const { priority, dueBy, terms, labels, symbols, ancestor, assignedTo, unfinishedOnly } = selection;
  const wanted = (state: TaskState): boolean =>
    (!unfinishedOnly || UNFINISHED_STATES.includes(state)) && totalIn(cache, [state], priority) > 0;
  const shared = { ...(priority && { priority }), ...(dueBy && { dueBy }), ...(terms && { terms }) };
  const below = ancestor === undefined ? [] : [INDEX_KEY.descendantOf(ancestor)];

  const asked = viewParts(selection, cache);
  if (asksForReserved(selection) && wanted("held") && (await cache.hasAny(reserved)))
    asked.push(...reservedParts(selection));

  let parts: Part[] = [];
  for (const part of asked) {
    const states = part.filter.states.filter(wanted);
    if (states.length > 0)
      parts.push({ ...part, filter: withKeys({ ...part.filter, ...shared, states }, below) });
  }
  if (assignedTo !== undefined)
    parts = parts.flatMap((part) => reservedUnder(part, caseless(withoutAt(assignedTo))));
  if (labels) parts = parts.flatMap((part) => withLabels(part, labels));
  return symbols ? parts.map((part) => alsoKeeping(part, (task) => mentions(cache, task, symbols))) : parts;
}
