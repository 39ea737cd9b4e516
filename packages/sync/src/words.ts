import { formatTaskId } from "@taskloom/core";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A remote may be a URL with a token in it, and git repeats such URLs in its messages. */
export const withoutSecrets = (text: string): string => text.replace(/(\w:\/\/)[^/\s]*@/g, "$1");

const HELD_BACK_NAMED = 5;

/** Names the tasks that were not sent, and never the secrets. It is empty if there are none. */
export function describeHeldBack(heldBack: readonly [id: number, secret: string][]): string {
  if (heldBack.length === 0) return "";
  const named = heldBack.slice(0, HELD_BACK_NAMED).map(([id, secret]) => `${formatTaskId(id)} has ${secret}`);
  const more = heldBack.length > named.length ? `, and ${heldBack.length - named.length} more` : "";
  return `Held back in this clone: ${named.join(", ")}${more}. Edit the secret out, or undo the note that has it, and the next sync sends the task.`;
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function ago(time: string): string {
  const ms = Date.now() - Date.parse(time);
  const unit = UNITS.find(([, length]) => ms >= length);
  return unit ? `${counted(Math.floor(ms / unit[1]), unit[0])} ago` : "just now";
}
