import { EDITABLE_FIELDS, type EditableField, specOf } from "@taskloom/core/fields";
import type { WireTask } from "@taskloom/tools";
import { type Field, fields, wrapped } from "../terminal/layout.js";
import { type Line, type Style, styled } from "../terminal/line.js";
import { safeText } from "../terminal/safe-text.js";
import { someOf } from "./section.js";
import { isOverdue, localTime, longDate, stateOf, tagsOf } from "./task-facts.js";

/** "Added T-007  Renew the certificate". */
export function headline(verb: string, task: WireTask, width: number): Line[] {
  const prefix = [styled("green", verb && `${verb} `), styled("dim", task.id), "  "];
  return wrapped(prefix, safeText(task.title), width, "bold");
}

function holderOf(task: WireTask): string | undefined {
  const { assignee, lease_expires_at: until } = task;
  if (!assignee || !until) return assignee;
  if (task.state !== "abandoned") return `${assignee}, until ${localTime(until)}`;
  const lease = Date.parse(until) > Date.now() ? "who has stopped; the lease ends" : "whose lease ended";
  return `${assignee}, ${lease} ${localTime(until)}`;
}

export const UNCONFIRMED: Field = [
  "Unconfirmed",
  "The remote did not take this claim yet, so another clone may take the task too",
  "yellow",
];

export const statusField = (task: WireTask): Field => ["Status", stateOf(task).text, stateOf(task).style];

/** The last question that was answered, while the task asks no other. */
export const answerFields = ({ answered, waiting_on }: WireTask): Field[] =>
  answered && !waiting_on
    ? [
        ["Question", answered.question],
        ["Answer", `${answered.answer}\n(${answered.by}, ${localTime(answered.at)})`, "green"],
      ]
    : [];

/** How a field is shown, where that is not simply its value. Undefined leaves it out. */
const OWN_FORMS: Partial<
  Record<EditableField, (task: WireTask) => [value: string | false | undefined, style?: Style]>
> = {
  title: () => [undefined],
  description: () => [undefined],
  priority: ({ priority }) => [priority !== "medium" && priority, priority === "high" ? "red" : undefined],
  due: (task) =>
    task.due && isOverdue(task)
      ? [`${longDate(task.due)}, overdue`, "red"]
      : [task.due && longDate(task.due)],
  tags: (task) => [tagsOf(task), "magenta"],
  project: ({ project }) => [project, "magenta"],
  waitingOn: ({ waiting_on }) => [waiting_on, "magenta"],
};

function fieldOf(task: WireTask, field: EditableField): Field {
  const { label, wire, kind } = specOf(field);
  const own = OWN_FORMS[field];
  if (own) return [label, ...own(task)];
  const value: string | string[] | undefined = Reflect.get(task, wire);
  if (!Array.isArray(value)) return [label, value && kind === "date" ? longDate(value) : value];
  return [label, kind === "lines" ? value.join("\n") : someOf(value, Reflect.get(task, `${wire}_total`))];
}

/** The fields that a person sets, where they differ from a new task's, and what holds the task back. */
export const detailFields = (task: WireTask): Field[] => [
  ["Held by", holderOf(task), "cyan"],
  ...EDITABLE_FIELDS.map((field) => fieldOf(task, field)),
  ["Waits for", someOf(task.blocked_by, task.blocked_by_total), "yellow"],
  ["Paused by", task.paused_by, "yellow"],
];

/** What a write left behind. */
export const taskCard = (verb: string, task: WireTask, width: number, more: Field[] = []): Line[] => [
  ...headline(verb, task, width),
  ...fields([...detailFields(task), ...more], width),
];
