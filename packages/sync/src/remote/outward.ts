// What Taskloom records by itself, such as where a task was claimed and how it was tested, describes one machine.
// The clone that recorded it keeps it whole, and the others get it without absolute paths, passwords and code.
// In what people and agents write, "/api/users" may be no path, so only this clone's own folders are shortened.
import { homedir } from "node:os";
import { basename, dirname } from "node:path";
import { cutText, LIMITS, type SavedTask, sameValue } from "@taskloom/core";
import { EDITABLE_FIELDS, FIELDS, type Field, specOf, type ValueSpec } from "@taskloom/core/fields";
import { isPurged, type SharedTask, withoutFencedOutput, withoutOutput } from "@taskloom/core/sharing";
import { redactSecrets } from "@taskloom/system";
import type { Place } from "../local/place.js";

const NAMES: readonly Field[] = ["assignee", "completedBy", "source"];
const WRITTEN = [...EDITABLE_FIELDS, "answered", "notes"] as const;
const RECORDED = FIELDS.filter((field) => !NAMES.includes(field) && !WRITTEN.some((each) => each === field));
const PARTS = [...RECORDED, ...WRITTEN];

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
  // A person allows what the diff shows, so code that only looks like a path or a password has to stay in it.
  if (name === "diff") return text;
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
    Object.entries(value)
      .filter(([, part]) => part !== undefined)
      .map(([key, part]) => [key, spec.parts[key] ? valueAsSent(part, spec.parts[key], key) : part]),
  );
}

/** A request's diff and a failure's output are source code, so they go only where the task's work has been pushed. */
function withoutCode(task: SavedTask): SavedTask {
  const { work, request, lastFailure: failure } = task;
  if (work?.pushed) return task;
  return {
    ...task,
    request: request && { ...request, diff: undefined },
    lastFailure: failure && { ...failure, why: cutText(withoutOutput(failure.why), LIMITS.note) },
  };
}

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => mapTexts(each, change));
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, mapTexts(part, change)]));
}

/** Turns one clone's tasks into what other clones get, and back. */
export class Outward {
  private readonly folders: { path: string; pattern: RegExp; short: string }[];

  constructor({ commonDir }: Pick<Place, "commonDir">) {
    const project = basename(commonDir) === ".git" ? dirname(commonDir) : commonDir;
    const named = [
      { path: homedir(), short: "~" },
      { path: project, short: `…/${basename(project)}` },
    ];
    // A folder at the top, such as /app, tells nothing, and may as well be the start of a route.
    this.folders = named
      .filter(({ path }) => dirname(dirname(path)) !== dirname(path))
      .map((folder) => {
        const literal = folder.path.replace(/[^\w\s/]/g, "\\$&");
        return { ...folder, pattern: new RegExp(`(?<![\\w.~…-])${literal}(?![\\w-]|\\.\\w)`, "g") };
      });
  }

  /** A task as other clones get it. It is the very same object where nothing has to be left out. */
  readonly asSent = <Task extends SharedTask>(task: Task): Task => {
    if (isPurged(task)) return task;
    let sent: SavedTask = task;
    const put = (part: (typeof PARTS)[number], value: unknown): void => {
      if (!sameValue(value, task[part])) sent = { ...sent, [part]: value };
    };
    const recorded: SavedTask = task.request || task.lastFailure ? withoutCode(task) : task;
    for (const field of RECORDED)
      if (task[field]) put(field, valueAsSent(recorded[field], specOf(field), field));
    for (const part of WRITTEN) if (task[part]) put(part, mapTexts(task[part], this.writtenAsSent));
    return sent as Task;
  };

  /** Puts this clone's whole values back into a merged task, wherever the merge left them as they were sent. */
  withOwnValues(merged: SharedTask, ours: SavedTask | undefined): SharedTask {
    if (!ours || isPurged(merged)) return merged;
    const sent = this.asSent(ours);
    const own = PARTS.filter((part) => sent[part] !== ours[part]).flatMap((part): [string, unknown][] => {
      const [value, whole, short] = [merged[part], ours[part], sent[part]];
      // Once another clone's pushed work has replaced ours, our code must not go out in its name.
      if (sameValue(value, short))
        return sameValue(this.asSent<SavedTask>({ ...merged, [part]: whole })[part], short)
          ? [[part, whole]]
          : [];
      if (!Array.isArray(value) || !Array.isArray(whole) || !Array.isArray(short)) return [];
      // A list, such as the notes, may have gained another clone's entries beside ours.
      return [
        [part, value.map((entry) => whole[short.findIndex((each) => sameValue(each, entry))] ?? entry)],
      ];
    });
    return own.length > 0 ? { ...merged, ...Object.fromEntries(own) } : merged;
  }

  private readonly writtenAsSent = (text: string): string =>
    this.folders.reduce(
      (rest, { path, pattern, short }) => (rest.includes(path) ? rest.replace(pattern, () => short) : rest),
      withoutFencedOutput(text),
    );
}
