import {
  CLEARABLE_FIELDS,
  EDITABLE_FIELDS,
  type EditableField,
  FIELD_TABLE,
  isList,
  specOf,
} from "@taskloom/core/fields";
import type { WireTask } from "@taskloom/tools";
import { withLatest, write } from "../actions/write.js";
import { readWholeTask } from "../api/listings.js";
import type { InputOf } from "../api/request.js";
import { type Keys, mayHaveHappened } from "../api/send.js";
import { mergeLists, mergeText } from "../diff/merge.js";
import type { Cell } from "../state/cell.js";
import { readTags, tidy } from "../state/route.js";

export type Field = Exclude<EditableField, "dependsOn">;
/** Dependencies have a picker of their own. */
export const FORM_FIELDS = EDITABLE_FIELDS.filter((field) => field !== "dependsOn");

export interface EditDraft {
  /** The newest version of the task that the form knows. */
  base: WireTask;
  /** Each field that was typed in, with the value that the typing started from. */
  typed: Partial<Record<Field, { from: string; text: string }>>;
  /** A Save that got no reply, and may have happened. */
  unanswered?: { sent: EditDraft; keys: Keys };
}

const separatorOf = (field: Field): string => (field === "tags" ? ", " : "\n");

/** A text area turns every line end into a line feed. */
export function textOf(task: WireTask, field: Field): string {
  const value = task[FIELD_TABLE[field].wire] ?? "";
  return Array.isArray(value) ? value.join(separatorOf(field)) : String(value).replace(/\r\n?/g, "\n");
}

/** A tag that the task already has stays whole, even if it holds a comma or a `#`. */
function readList(field: Field, text: string, { tags = [] }: WireTask): string[] {
  if (field !== "tags") return text.split("\n").flatMap((line) => line.trim() || []);
  const whole = tags.filter((tag) => readTags(tag)[0] !== tag && text.includes(tag));
  return [...whole, ...readTags(whole.reduce((left, tag) => left.replace(tag, ""), text))];
}

export const changedFields = ({ base, typed }: EditDraft): Field[] =>
  FORM_FIELDS.filter((field) => {
    const { from, text } = typed[field] ?? {};
    return text !== from && text !== textOf(base, field);
  });

/** The fields that the person and someone else have both changed. Nothing is saved while there are any. */
export const conflictsOf = (draft: EditDraft): Field[] =>
  changedFields(draft).filter((field) => draft.typed[field]?.from !== textOf(draft.base, field));

/** Sets a field's text. `overrules` says that the person has seen the other writer's value. */
export function withText(draft: EditDraft, field: Field, text: string, overrules = false): EditDraft {
  const isFresh = overrules || !changedFields(draft).includes(field);
  const from = isFresh ? textOf(draft.base, field) : (draft.typed[field]?.from ?? "");
  return { ...draft, typed: { ...draft.typed, [field]: { from, text } } };
}

export const shownText = (draft: EditDraft, field: Field): string =>
  changedFields(draft).includes(field) ? (draft.typed[field]?.text ?? "") : textOf(draft.base, field);

/** Both writers' edits of a field. Undefined for a field that has room for only one, such as a date. */
export function merged({ base, typed }: EditDraft, field: Field): string | undefined {
  const { from = "", text: mine = "" } = typed[field] ?? {};
  const theirs = textOf(base, field);
  if (isList(specOf(field))) {
    const list = (text: string): string[] => readList(field, text, base);
    return mergeLists(list(from), list(theirs), list(mine)).join(separatorOf(field));
  }
  if (field === "description") return mergeText(from, theirs, mine);
  return field === "title" || field === "waitingOn" ? mergeText(from, theirs, mine, " / ") : undefined;
}

function argumentsOf(draft: EditDraft): Omit<InputOf<"update_task">, "task_ids"> {
  const { base } = draft;
  const valueIn = (field: Field): string | string[] => {
    const text = shownText(draft, field);
    if (isList(specOf(field))) return readList(field, text, base);
    return text.trim() && (field === "project" ? tidy(field, text) : text);
  };
  const changed = changedFields(draft);
  const emptied = CLEARABLE_FIELDS.filter((field) => field !== "dependsOn").filter(
    (field) => changed.includes(field) && valueIn(field).length === 0,
  );
  const kept = changed.filter((field) => !emptied.some((each) => each === field));
  return {
    ...Object.fromEntries(kept.map((field) => [FIELD_TABLE[field].wire, valueIn(field)])),
    task_id: base.id,
    if_version: base.version,
    clear: emptied.map((field) => FIELD_TABLE[field].wire),
  };
}

/**
 * What is left of a draft once `sent` has been saved: only what was typed while that was on its way. Unless `isExact`,
 * the saved task may hold someone's later edit too, so that typing is taken to start from what was sent.
 */
function afterSaving(
  draft: EditDraft,
  sent: EditDraft,
  base: WireTask,
  isExact: boolean,
): EditDraft | undefined {
  const rest: EditDraft = { base, typed: {} };
  for (const field of FORM_FIELDS) {
    const text = draft.typed[field]?.text;
    if (text === undefined || text === sent.typed[field]?.text) continue;
    rest.typed[field] = { from: isExact ? textOf(base, field) : shownText(sent, field), text };
  }
  return changedFields(rest).length > 0 ? rest : undefined;
}

type DraftCell = Cell<EditDraft | undefined>;

async function sendDraft(cell: DraftCell, sent: EditDraft, keys: Keys): Promise<void> {
  const { id } = sent.base;
  const noteUnanswered = (unanswered: EditDraft["unanswered"]): void => {
    const draft = cell.get();
    cell.set(draft && { ...draft, unanswered });
  };
  try {
    const { task, replayed, truncated } = await write("update_task", argumentsOf(sent), `${id} saved`, keys);
    const isExact = !replayed && !truncated;
    // A write's reply leaves out a long description.
    const description = task.description ?? (shownText(sent, "description") || undefined);
    const saved = isExact ? { ...task, description } : await readWholeTask(id);
    const now = cell.get();
    cell.set(now && afterSaving(now, sent, saved, isExact));
  } catch (error) {
    noteUnanswered(mayHaveHappened(error) ? { sent, keys } : undefined);
    throw error;
  }
}

/** Saves the fields that were typed in, unless someone else has changed one of them too. */
export async function saveDraft(cell: DraftCell): Promise<void> {
  // A Save that got no reply is settled first, or the person's own edit would be taken for someone else's.
  const earlier = cell.get()?.unanswered;
  if (earlier) {
    await sendDraft(cell, earlier.sent, earlier.keys).catch((error) => {
      if (mayHaveHappened(error)) throw error;
    });
  }
  const asked = cell.get();
  if (!asked) return;
  await withLatest(asked.base, async (base) => {
    const [sent, typing] = [{ ...asked, base }, cell.get()];
    if (conflictsOf(sent).length > 0) return cell.set(typing && { ...typing, base });
    await sendDraft(cell, sent, new Map());
  });
}
