// What Taskloom records by itself, such as where a task was claimed and how it was tested, describes one machine.
// The clone that recorded it keeps it whole, and the others get it without absolute paths and passwords.
import { cutText, LIMITS, type SavedTask, sameValue } from "@taskloom/core";
import { FIELDS, type Field, specOf, type ValueSpec } from "@taskloom/core/fields";
import { isPurged, type SharedTask } from "@taskloom/core/sharing";
import { redactSecrets } from "@taskloom/system";

/** These are not editable, but people or their files wrote them, so they go as they are. */
const WRITTEN: readonly Field[] = ["answered", "source", "assignee", "completedBy"];
const RECORDED = FIELDS.filter((field) => !specOf(field).editable && !WRITTEN.includes(field));

const ROOT = String.raw`(?:(?:file:\/\/)?\/(?!\/)|[A-Za-z]:[\\/]|\\\\)`;
const WHOLE_PATH = new RegExp(String.raw`^${ROOT}(?:.*[\\/](?=.))?`);
/** In running text, a folder's name is one word, or two as in "Ana Smith". */
const FOLDER = String.raw`(?:[\p{L}\p{N}_-]+ )?[^\s"'\x60\\/]+[\\/]`;
const FOLDERS_IN_TEXT = new RegExp(String.raw`(?<![^\s"'\x60=(\[<,;])${ROOT}(?:${FOLDER})+`, "gu");
const LOGIN_IN_URL = /(?<=:\/\/)[^\s/@]+@/g;
const NAMED_PASSWORD = /(?<=(?:passw(?:or)?d|pwd|secret|token)=)(?:"[^"]*"|'[^']*'|[^\s&]+)/gi;

const SHELL_WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const PLAIN_WORD = /^[\w.…][\w./\\…-]*(:[\w-]+)*$/;
const BARE_OPTION = /^(--[\w-]*|-\w)$/;

/**
 * A command's program and its first plain words, up to its first option: `npm test`, `node --test`. A password can be
 * given in too many ways to look for, so all that could hold a value is left out.
 */
function startOfCommand(command: string): string {
  const kept: string[] = [];
  for (const word of command.match(SHELL_WORD) ?? []) {
    const isPastOption = kept.at(-1)?.startsWith("-");
    if (!isPastOption && /^\w+=/.test(word)) kept.push(word.replace(/=.*/s, "=…"));
    else if (!isPastOption && (PLAIN_WORD.test(word) || BARE_OPTION.test(word))) kept.push(word);
    else return [...kept, "…"].join(" ");
  }
  return kept.join(" ");
}

function textAsSent(text: string, spec: ValueSpec, name: string): string {
  const isOneValue = spec.kind !== "text";
  const short = (isOneValue ? text.replace(WHOLE_PATH, "…/") : text).replace(FOLDERS_IN_TEXT, "…/");
  const safe = redactSecrets(short.replace(LOGIN_IN_URL, "").replace(NAMED_PASSWORD, "…"));
  const sent = name === "command" ? startOfCommand(safe) : safe;
  // A value over its limit would make the list unreadable for every clone.
  return sent.length > text.length && "limit" in spec ? cutText(sent, spec.limit) : sent;
}

function valueAsSent(value: unknown, spec: ValueSpec, name: string): unknown {
  if (typeof value === "string") return "limit" in spec ? textAsSent(value, spec, name) : value;
  if (Array.isArray(value)) {
    const entry: ValueSpec = spec.kind === "list" ? spec.of : { kind: "text", limit: LIMITS.listEntry };
    const entries = value.map((each) => valueAsSent(each, entry, name));
    return spec.kind === "list" ? entries : [...new Set(entries)];
  }
  if (!value || spec.kind !== "record") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [
      key,
      spec.parts[key] ? valueAsSent(part, spec.parts[key], key) : part,
    ]),
  );
}

/** A task as other clones get it. It is the very same object where nothing has to be left out. */
export function asSent<Task extends SharedTask>(task: Task): Task {
  if (isPurged(task)) return task;
  let sent: SavedTask = task;
  for (const field of RECORDED) {
    const value = valueAsSent(task[field], specOf(field), field);
    if (!sameValue(value, task[field])) sent = { ...sent, [field]: value };
  }
  return sent as Task;
}

/** Puts this clone's whole values back into a merged task, wherever the merge left them as they were sent. */
export function withOwnValues(merged: SharedTask, ours: SavedTask | undefined): SharedTask {
  if (!ours || isPurged(merged)) return merged;
  const sent = asSent(ours);
  const own = RECORDED.filter(
    (field) => sent[field] !== ours[field] && sameValue(merged[field], sent[field]),
  );
  return own.length > 0
    ? { ...merged, ...Object.fromEntries(own.map((field) => [field, ours[field]])) }
    : merged;
}
