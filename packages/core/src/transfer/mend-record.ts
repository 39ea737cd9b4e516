import { fromFileFields } from "../file/field-text.js";
import { fileSchemas } from "../file/file-schemas.js";
import { fitsIn, formatCount } from "../input/field-schemas.js";
import { LIMITS } from "../model/limits.js";
import { withoutAt } from "../model/names.js";
import { distinctTags } from "../model/tags.js";
import type { Note } from "../model/task.js";
import { isCalendarDate } from "../text/calendar-date.js";
import { cutText, quoted } from "../text/cut-text.js";
import type { Parking } from "../text/synonyms.js";
import { readTime } from "../text/time.js";
import type { ImportRecord } from "./import-record.js";
import type { SavedTask } from "./list-snapshot.js";

export type Warn = (problem: string) => void;

function mendTime(text: string | undefined, warn: Warn): string | undefined {
  if (!text) return undefined;
  const time = readTime(text);
  if (time === undefined) warn(`left out the time ${quoted(text)}, which is not a date.`);
  return time;
}

function mendText(text: string, warn: Warn): string {
  if (!text.includes("\0") && text.isWellFormed()) return text;
  warn("left out NUL or broken characters.");
  return text.replaceAll("\0", "").toWellFormed();
}

function mendLine(
  text: string | undefined,
  what: string,
  warn: Warn,
  limit: number = LIMITS.label,
): string | undefined {
  if (!text) return undefined;
  const line = mendText(text, warn).trim();
  if (fitsIn(line, limit)) return line || undefined;
  warn(`cut the ${what} to the limit of ${formatCount(limit)} characters.`);
  return cutText(line, limit);
}

function mendDay(text: string | undefined, what: string, warn: Warn): string | undefined {
  if (!text || isCalendarDate(text)) return text || undefined;
  warn(`left out the ${what} ${quoted(text)}: not a date.`);
  return undefined;
}

export function atMost<T>(items: T[], limit: number, what: string, warn: Warn): T[] {
  if (items.length <= limit) return items;
  warn(`left out ${items.length - limit} ${what}, over the limit of ${formatCount(limit)}.`);
  return items.slice(0, limit);
}

/** Pieces of at most `length` units, none of which ends inside a surrogate pair. */
function split(text: string, length: number): string[] {
  if (fitsIn(text, length)) return [text];
  return text.match(new RegExp(`[^]{1,${length}}`, "gu")) ?? [];
}

/** What a parked task waits on. Any answer makes it ready. */
const PARKED_QUESTIONS: Record<Parking, string> = {
  blocked: "Imported as blocked. Can it go ahead?",
  deferred: "Imported as deferred. Is it time to start?",
  review: "Imported as in review. Is it accepted, or what is left to do?",
};

function questionOf(
  { waitingOn, parked, status = "pending" }: ImportRecord,
  notBefore: string | undefined,
): string | undefined {
  if (waitingOn?.trim()) return status === "pending" || status === "in_progress" ? waitingOn : undefined;
  if (!parked || status !== "pending" || (parked === "deferred" && notBefore)) return undefined;
  return PARKED_QUESTIONS[parked];
}

function mendLinkTexts({ links }: ImportRecord, warn: Warn): string[] | undefined {
  if (!links?.length) return undefined;
  const distinct = new Set(links.flatMap((link) => mendLine(link, "link", warn, LIMITS.listEntry) ?? []));
  return distinct.size > 0 ? atMost([...distinct], LIMITS.listEntries, "links", warn) : undefined;
}

/** A title that is too long, the description and the details, as paragraphs. */
function wholeTextOf({ description, details }: ImportRecord, longTitle: string, warn: Warn): string {
  let whole = longTitle;
  for (const written of [description, details]) {
    const text = written && mendText(written, warn);
    if (text) whole = whole ? `${whole}\n\n${text}` : text;
  }
  return whole;
}

/** A note that names no time or author gets `time` and `actor`. */
function mendNotes(
  notes: NonNullable<ImportRecord["notes"]>,
  time: string,
  actor: string,
  warn: Warn,
): Note[] {
  return notes.flatMap((note) => {
    const [at, by] = [mendTime(note.at, warn) ?? time, mendLine(note.by, "author", warn) ?? actor];
    const pieces = split(mendText(note.text, warn), LIMITS.note).filter((text) => text.trim());
    return pieces.map((text) => ({ at, by, text }));
  });
}

export type MendedRecord = Omit<SavedTask, "id">;

/** An export's other fields, each checked as in a list file. Status and links are the record's to say. */
function addOwnValues(task: MendedRecord, values: Record<string, unknown>, warn: Warn): void {
  const schemas = fileSchemas().values.shape;
  for (const [name, value] of Object.entries(values)) {
    if (!Object.hasOwn(schemas, name) || ["status", "parent_id", "depends_on", "deleted_at"].includes(name))
      continue;
    const parsed = schemas[name]?.safeParse(value);
    if (parsed?.success) Object.assign(task, fromFileFields({ [name]: parsed.data ?? undefined }));
    else
      warn(
        `left out ${quoted(typeof value === "string" ? value : JSON.stringify(value))}, which is no valid ${name}.`,
      );
  }
  if (task.status !== "in_progress") task.leaseExpiresAt = undefined;
  if (task.status !== "completed") Object.assign(task, { completedBy: undefined, completedIn: undefined });
}

/**
 * Makes a record keep core's rules, with as little lost as can be: text past a limit moves to where it fits. The
 * links to other tasks are left for the caller to fill in.
 */
export function mendRecord(
  record: ImportRecord,
  { now, actor }: { now: string; actor: string },
  warn: Warn,
): MendedRecord {
  const status = record.status ?? "pending";
  const createdAt = mendTime(record.createdAt, warn) ?? now;
  const editedAt = mendTime(record.updatedAt, warn);
  const updatedAt = editedAt ?? createdAt;
  const assignee = mendLine(record.assignee, "assignee", warn);
  const title = mendText(record.title, warn).trim();
  const titleFits = fitsIn(title, LIMITS.title);
  if (!title) warn('it has no title, so it is called "Untitled".');
  if (!titleFits)
    warn(`the title is over ${LIMITS.title} characters, so the whole of it is in the description.`);

  const pieces = split(wholeTextOf(record, titleFits ? "" : title, warn), LIMITS.description);
  if (pieces.length > 1) warn("the description is over the limit, so the rest of it is in notes.");
  const written =
    pieces.length > 1
      ? [...pieces.slice(1).map((text) => ({ text })), ...(record.notes ?? [])]
      : record.notes;
  const notes = written?.length ? mendNotes(written, updatedAt, actor, warn) : [];
  const tags = distinctTags((record.tags ?? []).map((tag) => mendLine(tag, "tag", warn) ?? ""));
  const notBefore = mendDay(record.notBefore, "deferral", warn);
  // In Taskloom's own exports, "assignee" is only the holder.
  const isHolderOnly = record.ownValues !== undefined && status === "in_progress";

  const task: MendedRecord = {
    title: titleFits ? title || "Untitled" : cutText(title, LIMITS.title),
    description: pieces[0] || undefined,
    status,
    priority: record.priority ?? "medium",
    due: mendDay(record.due, "due date", warn),
    tags: atMost(tags, LIMITS.tags, "tags", warn),
    project: mendLine(record.project, "project", warn),
    parentId: undefined,
    dependsOn: [],
    waitingOn: mendLine(questionOf(record, notBefore), "question", warn, LIMITS.question),
    notBefore,
    assignedTo: isHolderOnly ? undefined : assignee && withoutAt(assignee),
    links: mendLinkTexts(record, warn),
    assignee: status === "in_progress" ? assignee : undefined,
    source: mendLine(record.source, "id", warn),
    // The source's last edit is the best sign of when it was completed. Without one, that stays unknown.
    completedAt: status === "completed" ? (mendTime(record.completedAt, warn) ?? editedAt) : undefined,
    createdAt,
    updatedAt,
    version: 1,
    extra: record.extra,
    notes: atMost(notes, LIMITS.notes, "notes", warn),
  };
  if (record.ownValues) addOwnValues(task, record.ownValues, warn);
  return task;
}
