import { cutText, type ErrorCode, TaskloomError } from "@taskloom/core";

export type Details = Record<string, unknown>;

/** `reason` is a stable snake_case name for programs, and `details` holds the facts that the message states. */
export function refusal(code: ErrorCode, message: string, reason?: string, details?: Details): TaskloomError {
  return new TaskloomError(code, message, { reason, details });
}

export const invalid = (message: string, reason?: string, details?: Details): TaskloomError =>
  refusal("VALIDATION_ERROR", message, reason, details);

export const conflict = (message: string, reason?: string, details?: Details): TaskloomError =>
  refusal("CONFLICT", message, reason, details);

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[], shown = 10): string {
  const first = names.slice(0, shown).map((name) => cutText(name, 200));
  return first.join(", ") + (names.length > shown ? ` and ${names.length - shown} more` : "");
}

/** For a commit's subject or a title, where a line break or a terminal escape would not stay text. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, " ").trim();

/** Adds to a failure's first line, which is often shown alone, and is kept when the output after it is cut. */
export const addToFirstLine = (failure: string, addition: string): string =>
  failure.replace(/$/m, () => addition);
