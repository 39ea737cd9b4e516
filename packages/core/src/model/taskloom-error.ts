import type { Reason, Refusals } from "./refusals.js";

export type ErrorCode =
  | "VALIDATION_ERROR"
  | "UNAUTHORIZED"
  | "FORBIDDEN"
  | "TASK_NOT_FOUND"
  | "CONFLICT"
  | "RATE_LIMITED"
  | "SERVER_ERROR";

export interface TaskloomErrorOptions extends ErrorOptions {
  /** A stable name for the cause, in snake_case. It is the code in lower case unless given. */
  reason?: string | undefined;
  /** The facts behind the message, as plain data that is safe to show. */
  details?: object | undefined;
}

/** Whether this is a `TaskloomError`, from this copy of core or from another that is installed beside it. */
export function isTaskloomError(value: unknown): value is TaskloomError {
  return value instanceof Error && value.name === "TaskloomError" && "reason" in value && "details" in value;
}

/**
 * A refusal. Programs act on `code`, `reason` and `details`, which are stable. The message is for a model: it names
 * the cause and the next step, holds no SQL or secret, and may be reworded in any release.
 *
 * @example
 * try {
 *   await tasks.complete("T-007");
 * } catch (error) {
 *   if (isRefusal(error, "held")) console.log(error.details.obstacles);
 * }
 */
export class TaskloomError extends Error {
  override readonly name = "TaskloomError";
  readonly code: ErrorCode;
  readonly reason: string;
  readonly details: Record<string, unknown>;

  constructor(code: ErrorCode, message: string, options?: TaskloomErrorOptions) {
    super(message, options);
    this.code = code;
    this.reason = options?.reason ?? code.toLowerCase();
    this.details = { ...options?.details };
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: `this` is the subclass on the right of `instanceof`
    if (this === TaskloomError) return isTaskloomError(value);
    return Function.prototype[Symbol.hasInstance].call(this, value);
    // biome-ignore-end lint/complexity/noThisInStatic: as above
  }
}

/** Whether this is core's refusal for that reason. It narrows the type of `details`. */
export function isRefusal<Name extends Reason>(
  error: unknown,
  reason: Name,
): error is TaskloomError & { reason: Name; details: Refusals[Name] } {
  return isTaskloomError(error) && error.reason === reason;
}

type Why = [] | { [Name in Reason]: [reason: Name, details: Refusals[Name]] }[Reason];

export const invalid = (message: string, ...[reason, details]: Why): TaskloomError =>
  new TaskloomError("VALIDATION_ERROR", message, { reason, details });

export const conflict = (message: string, ...[reason, details]: Why): TaskloomError =>
  new TaskloomError("CONFLICT", message, { reason, details });

/** Refuses one value of the input. `problem` continues the sentence that the value's name starts. */
export function invalidValue(path: (string | number)[], problem: string): TaskloomError {
  return invalidValues([{ path, problem }]);
}

/** `tasks[2].title`, or "The input" for the whole. */
export function formatPath(path: readonly (string | number)[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return steps.join("").replace(/^\./, "") || "The input";
}

export function invalidValues(problems: Refusals["invalid_input"]["problems"]): TaskloomError {
  const { path = [], problem = "" } = problems[0] ?? {};
  const field = path.findLast((step) => typeof step === "string");
  const item = path[0] === "tasks" && typeof path[1] === "number" ? { item: path[1] } : {};
  const message = problems.map((each) => `${formatPath(each.path)} ${each.problem}`).join(" ");
  return invalid(message, "invalid_input", { ...(field && { field }), problem, problems, ...item });
}
