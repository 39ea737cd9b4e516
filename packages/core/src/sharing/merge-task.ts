import { FIELDS, type Field, specOf } from "../model/field-table.js";
import { isEmptyList, sameValue, valuesOf, withoutUndefined } from "../model/field-values.js";
import { caseless } from "../model/names.js";
import { formatTaskId } from "../model/task-id.js";
import { isLive } from "../model/task-state.js";
import type { SavedTask } from "../transfer/list-snapshot.js";
import { mergeNotes } from "./merge-notes.js";
import { mergeStatus, STATUS_FIELDS, statusOf } from "./merge-status.js";
import { isPurged, isStandIn, type SharedTask } from "./shared-task.js";
import { filledIn } from "./stand-in.js";

/** When each field was last edited, as far as that is known. */
type EditTimes = Partial<Record<string, string>> | undefined;

/** One task as the last synced commit, this clone and the remote have it. */
export interface MergeInput {
  base?: SharedTask | undefined;
  ours?: SharedTask | undefined;
  theirs: SharedTask;
  /** A field that is not named here counts as edited at its task's `updatedAt`. */
  times?: { ours?: EditTimes; theirs?: EditTimes };
}

/** The outcome of a merge. `task` is the very object `theirs` where nothing of this clone's is left to publish. */
export interface Merged {
  task: SharedTask;
  /** What gave way, to be kept as notes. */
  remarks: string[];
  /** The notes that the remote has. */
  published?: SavedTask["notes"];
  /** Set where it was changed beyond what the two sides said, with no remark. */
  isMended?: true;
  /** How long the remote's lease had to run when it was sent. */
  leaseLeftMs?: number | undefined;
  /** The store may have that lease from a backup, and so may never have timed it. */
  isLeaseUnseen?: boolean;
}

interface Sides extends Pick<MergeInput, "times"> {
  base: SavedTask | undefined;
  ours: SavedTask;
  theirs: SavedTask;
}

type Entry = string | number;

const STAYS = "This was deleted in one clone while another worked on it, so it stays.";

/** A task without what changes by itself. */
const contentOf = (task: SavedTask): object => ({
  ...task,
  leaseExpiresAt: null,
  updatedAt: null,
  version: null,
});
const sameContent = (a: SavedTask, b: SavedTask): boolean => sameValue(contentOf(a), contentOf(b));

function show(field: Field, value: unknown): string {
  if (value === undefined) return "(none)";
  if (typeof value === "number" && specOf(field).kind !== "count") return formatTaskId(value);
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function mergeLatest(field: Field, { base, ours, theirs, times }: Sides, remarks: string[]): unknown {
  const [here, there] = [ours[field], theirs[field]];
  if (sameValue(here, there) || (base && sameValue(here, base[field]))) return there;
  if (base && sameValue(there, base[field])) return here;
  const oursIsLater = (times?.ours?.[field] ?? ours.updatedAt) > (times?.theirs?.[field] ?? theirs.updatedAt);
  const [kept, lost] = oursIsLater ? [here, there] : [there, here];
  if (field !== "deletedAt") {
    const { label } = specOf(field);
    remarks.push(
      `Two clones changed "${label}", and the later change stands. The other was: ${show(field, lost)}`,
    );
  }
  return kept;
}

function mergeSet(field: Field, sides: Sides, remarks: string[]): Entry[] {
  const spec = specOf(field);
  const [base = [], ours = [], theirs = []] = [sides.base, sides.ours, sides.theirs].map(
    (task) => task?.[field] as Entry[] | undefined,
  );
  if (sameValue(ours, base)) return theirs;
  if (sameValue(theirs, base)) return ours;
  const keyOf = (entry: Entry): Entry => (spec.kind === "tags" ? caseless(String(entry)) : entry);
  const [before, here, there] = [base, ours, theirs].map((entries) => new Set(entries.map(keyOf)));
  const merged = [
    ...theirs.filter((entry) => here?.has(keyOf(entry)) || !before?.has(keyOf(entry))),
    ...ours.filter((entry) => !there?.has(keyOf(entry)) && !before?.has(keyOf(entry))),
  ];
  if ("plural" in spec && merged.length > spec.limit) {
    const left = merged.splice(spec.limit).map((entry) => show(field, entry));
    remarks.push(
      `Two clones' ${spec.plural} together were over the limit of ${spec.limit}. Left out: ${left.join(", ")}`,
    );
  }
  return merged;
}

/** Keys that this version does not know, such as a newer Taskloom's fields, merge one by one. */
function mergeExtra({ base, ours, theirs }: Sides, remarks: string[]): SavedTask["extra"] {
  const [before = {}, here = {}, there = {}] = [base?.extra, ours.extra, theirs.extra];
  const entries = Object.keys({ ...there, ...here }).flatMap((key) => {
    const value = sameValue(there[key], before[key]) ? here[key] : there[key];
    if (!sameValue(value, here[key]) && !sameValue(here[key], before[key]))
      remarks.push(`Two clones changed "${key}". The other value was: ${JSON.stringify(here[key] ?? null)}`);
    return value === undefined ? [] : [[key, value] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Takes back one side's deletion if the other side has worked on the task meanwhile. */
function withoutLostDeletion(sides: Sides, remarks: string[]): Sides {
  const { base, ours, theirs } = sides;
  if (!base || !isLive(base) || isLive(ours) === isLive(theirs)) return sides;
  const [name, deleted, live] = isLive(ours)
    ? (["theirs", theirs, ours] as const)
    : (["ours", ours, theirs] as const);
  if (sameContent(base, live)) return sides;
  remarks.push(STAYS);
  // Deleting a task also lets it go.
  const wasLetGo = base.status === "in_progress" && deleted.status === "pending";
  const status = wasLetGo ? statusOf(base) : {};
  return { ...sides, [name]: { ...deleted, ...status, deletedAt: undefined } };
}

function mergeBoth(given: Sides): Merged {
  const remarks: string[] = [];
  const sides = withoutLostDeletion(given, remarks);
  const { base, ours, theirs } = sides;
  const { side, remark } = mergeStatus(base, ours, theirs);
  if (remark) remarks.push(remark);
  const values: Record<string, unknown> = valuesOf(side, STATUS_FIELDS);
  for (const field of FIELDS) {
    const { merge } = specOf(field);
    if (merge !== "status") values[field] = (merge === "set" ? mergeSet : mergeLatest)(field, sides, remarks);
  }
  const present = Object.entries(values).filter(([, value]) => value !== null && !isEmptyList(value));
  const importer = sameValue(ours.importedValues, base?.importedValues) ? theirs : ours;
  const task = withoutUndefined({
    id: theirs.id,
    tags: [],
    dependsOn: [],
    ...Object.fromEntries(present),
    notes: mergeNotes(base?.notes ?? [], ours.notes, theirs.notes),
    createdAt: theirs.createdAt,
    updatedAt: (ours.updatedAt > theirs.updatedAt ? ours : theirs).updatedAt,
    importKey: importer.importKey ?? ours.importKey,
    importedValues: importer.importedValues,
    extra: mergeExtra(sides, remarks),
  }) as unknown as SavedTask;
  // Whoever holds a version number of either side must find it out of date if the task now says something else.
  const versionAfter = (each: SavedTask): number =>
    each.version + (remarks.length === 0 && sameContent(each, task) ? 0 : 1);
  task.version = Math.max(versionAfter(given.ours), versionAfter(given.theirs));
  const isTheirs = remarks.length === 0 && sameValue(task, given.theirs);
  return { task: isTheirs ? given.theirs : task, remarks, published: theirs.notes };
}

/** A side that is only a stand-in, where the other has the text, counts as having left the text alone. */
function withText({ base, ours, theirs, times }: Sides): Sides {
  if (isStandIn(ours) === isStandIn(theirs) || (base && isStandIn(base)))
    return { base, ours, theirs, times };
  return isStandIn(ours)
    ? { base, times, theirs, ours: filledIn(ours, base ?? theirs) }
    : { base, times, ours, theirs: filledIn(theirs, base ?? ours) };
}

/** Merges two clones' versions of one task, by the rule that the field table gives for each field. A purge always wins. */
export function mergeTask({ base: given, ours, theirs, times }: MergeInput): Merged {
  if (!ours || isPurged(theirs)) return { task: theirs, remarks: [] };
  if (isPurged(ours)) return { task: ours, remarks: [] };
  if (given && isPurged(given)) return { task: given, remarks: [] };
  const sides = withText({ base: given, ours, theirs, times });
  if (sameValue(sides.ours, sides.theirs) || sameValue(sides.ours, given))
    return { task: sides.theirs, remarks: [] };
  return sameValue(sides.theirs, given) ? { task: sides.ours, remarks: [] } : mergeBoth(sides);
}
