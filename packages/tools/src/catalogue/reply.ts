import type { ErrorCode, Reason, Refusals } from "@taskloom/core";

/** Why a call failed. Programs act on `code`, `reason` and `details`. The message is for a model, and may be reworded. */
export interface WireError {
  code: ErrorCode;
  message: string;
  /** A stable name for the cause. */
  reason: string;
  details?: Record<string, unknown>;
}

export type Reply<Data = Record<string, unknown>> =
  { success: true; data: Data } | { success: false; error: WireError };

/** The `details` that go with each `reason`: core's, with fields under their wire names, and the catalogue's own. */
export interface WireRefusals extends Refusals {
  unknown_tool: { tool: string; tools: string[] };
  unknown_argument: { argument: string; valid: string[]; item?: number };
  read_only: { tool: string };
  user_required: Record<string, never>;
  other_user: Record<string, never>;
  request_too_large: { limit: number };
}

export type WireReason = Reason | keyof WireRefusals;

/** A refusal as a union, so that checking `reason` narrows `details`. Other packages add reasons of their own. */
export type WireRefusal = {
  [Name in WireReason]: { code: ErrorCode; message: string; reason: Name; details: WireRefusals[Name] };
}[WireReason];
