import { type ErrorCode, isTaskloomError, type SharingStatus, TaskloomError } from "@taskloom/core";

const CODES = {
  remote_unreachable: "SERVER_ERROR",
  remote_timeout: "SERVER_ERROR",
  remote_needs_login: "SERVER_ERROR",
  push_refused: "SERVER_ERROR",
  git_failed: "SERVER_ERROR",
  damaged_state: "SERVER_ERROR",
  backup_failed: "SERVER_ERROR",
  damaged_ref: "VALIDATION_ERROR",
  newer_format: "VALIDATION_ERROR",
  no_remote: "VALIDATION_ERROR",
  bad_ref: "VALIDATION_ERROR",
  damaged_backup: "VALIDATION_ERROR",
  not_shared: "CONFLICT",
  other_owner: "CONFLICT",
  other_list: "CONFLICT",
  ref_deleted: "CONFLICT",
  needs_merge: "CONFLICT",
  out_of_ids: "CONFLICT",
  remote_busy: "CONFLICT",
  sync_running: "CONFLICT",
  list_changed: "CONFLICT",
} as const satisfies Record<string, ErrorCode>;

/** The `reason` of each error that this package throws. */
export type SyncReason = keyof typeof CODES;

export function syncError(
  reason: SyncReason,
  message: string,
  details?: Record<string, unknown>,
): TaskloomError {
  return new TaskloomError(CODES[reason], message, { reason, details });
}

export const hasReason = (
  error: unknown,
  reason: SyncReason,
): error is TaskloomError & { reason: SyncReason } => isTaskloomError(error) && error.reason === reason;

const REMOTE_DOWN = ["remote_unreachable", "remote_timeout", "remote_needs_login", "push_refused"] as const;

/** Whether the remote cannot be reached or written, which is the one reason for a claim to stand unconfirmed. */
export const isRemoteDown = (error: unknown): boolean =>
  REMOTE_DOWN.some((reason) => hasReason(error, reason));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export type Problem = NonNullable<SharingStatus["problem"]>;

export const problemOf = (error: unknown): Problem => ({
  reason: isTaskloomError(error) ? error.reason : "internal_error",
  message: messageOf(error),
  at: new Date().toISOString(),
});
