import { formatTaskId, parseTaskId } from "@taskloom/core";
import { createCell } from "./cell.js";

export const FILTERS = ["q", "priority", "due", "project", "tag", "assigned", "plan"] as const;
const KEYS = ["view", ...FILTERS, "actor", "focus", "finished", "review", "task"] as const;
type Key = (typeof KEYS)[number];

/** A value as the page uses it: a tag without its `#`, a project without its `+`, and `t-7` as `T-007`. */
export function tidy(key: Key, text: string): string {
  if (key === "tag") return text.trim().replace(/^#/, "");
  if (key === "project") return text.trim().replace(/^\+/, "");
  const id = ["task", "plan", "focus", "review"].includes(key) && parseTaskId(text);
  return id ? formatTaskId(id) : text;
}

/** The tags in a field, where a comma or a `#` starts the next: "api, urgent" or "#api #urgent". */
export const readTags = (text: string): string[] =>
  text.split(/,|\s(?=#\S)/).flatMap((tag) => tidy("tag", tag) || []);

/** All that the page shows is named in the address's fragment, such as `#view=graph&task=T-007`. */
export type Route = Partial<Record<Key, string>>;

export function parseRoute(fragment: string): Route {
  const params = new URLSearchParams(fragment);
  const read = (key: Key): string | undefined => tidy(key, params.get(key) ?? "") || undefined;
  return Object.fromEntries(KEYS.map((key) => [key, read(key)]));
}

const readRoute = (): Route => parseRoute(location.hash.slice(1));

export const route = createCell(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

/** A link to the present route with these parts changed; undefined drops a part. */
export function linkTo(changes: Route): string {
  const next = { ...route.get(), ...changes };
  return `#${new URLSearchParams(KEYS.flatMap((key) => (next[key] ? [[key, next[key]]] : [])))}`;
}

/** `replace` is for typing, so that Back does not step through each letter. */
export function navigate(changes: Route, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", linkTo(changes));
  route.set(readRoute());
}

export const NO_FILTERS: Route = Object.fromEntries(FILTERS.map((key) => [key, undefined]));
export const countFilters = (current: Route): number => FILTERS.filter((key) => current[key]).length;
