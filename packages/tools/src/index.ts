export type { Caller, Catalogue, CatalogueOptions, ToolDescription } from "./catalogue/catalogue.js";
export { createCatalogue, requestTooLarge } from "./catalogue/create-catalogue.js";
export type { JsonSchema, ObjectSchema } from "./catalogue/json-schema.js";
export type { Reply, WireError, WireReason, WireRefusal, WireRefusals } from "./catalogue/reply.js";
export {
  type CallOptions,
  defineTool,
  READS,
  type Tool,
  type ToolContext,
  type ToolHints,
  WRITES,
} from "./catalogue/tool.js";
export type { ToolMap, ToolName, ToolOutput } from "./catalogue/tool-map.js";
export type { WireAdded } from "./tools/add-task.js";
export type { WirePlan } from "./tools/add-tasks.js";
export type { WireAnswered } from "./tools/answer-task.js";
export type { WireClaimed, WireNoneReady } from "./tools/claim-task.js";
export type { WireCompleted } from "./tools/complete-task.js";
export type { WireBriefing, WireNotedTask, WireStandup } from "./tools/day-reports.js";
export type { WireDeleted } from "./tools/delete-task.js";
export type { WireSummary } from "./tools/get-summary.js";
export type { WireChanges } from "./tools/list-changes.js";
export type { WirePage } from "./tools/list-tasks.js";
export { INSTRUCTIONS, replySchemaOf } from "./tools/task-tools.js";
export type { WireUndone } from "./tools/undo.js";
export type { WireUpdated } from "./tools/update-task.js";
export type { WireVerdict } from "./tools/verify-task.js";
export { REPLY_LIMITS } from "./wire/cut-to-fit.js";
export type {
  FolderToolMap,
  WireAgent,
  WireAttempt,
  WireDiff,
  WireDispatcher,
  WireLanding,
  WirePatch,
} from "./wire/folder-replies.js";
export type {
  OnWire,
  WireAboutCode,
  WireChange,
  WireCompletion,
  WireDetail,
  WireEdit,
  WireMany,
  WireNews,
  WireOne,
  WireRow,
  WireTask,
  WireWritten,
} from "./wire/reply-schemas.js";
export { onWire } from "./wire/to-wire.js";
