// `@taskloom/core`: what a program that embeds a task list needs.
export * from "./fields/index.js";
export { parseInput } from "./input/parse-input.js";
export { createTaskList } from "./list/create-task-list.js";
export type { TaskListOptions } from "./list/list-options.js";
export type {
  Judgement,
  MissingWork,
  Prover,
  RelatedTask,
  Saved,
  Surroundings,
  WorkplaceProbe,
} from "./list/seams.js";
export type { ProofOptions } from "./list/task-input.js";
export {
  type ClaimOptions,
  type CompleteOptions,
  type ForceOptions,
  type GetOptions,
  type HistoryOptions,
  LIST_SORTS,
  type ListOptions,
  type ListSort,
  MORE_VIEWS,
  type NewTask,
  type PlannedTask,
  type RequestInput,
  type TaskPatch,
  type TaskRef,
  type TaskValues,
  VIEWS,
  type View,
  type WorkReport,
} from "./list/task-input.js";
export type { DeleteResult, TaskList } from "./list/task-list.js";
export type {
  AddResult,
  BatchResult,
  Briefing,
  Claimed,
  ClaimResult,
  CompleteResult,
  Completion,
  EditResult,
  Group,
  Handed,
  Handover,
  ListedChange,
  NewNote,
  NotedTask,
  Overlap,
  PassedOver,
  PlanResult,
  Standup,
  Summary,
  TaskDetail,
  TaskPage,
  UndoResult,
  Written,
} from "./list/task-results.js";
export { createMemoryStore, type MemoryStore, memoryDriver } from "./memory/memory-store.js";
export type { Action, Change, FieldValues, TaskEdit } from "./model/change.js";
export type {
  InputProblem,
  NamedTask,
  Obstacle,
  Obstacles,
  Reason,
  Refusal,
  Refusals,
} from "./model/refusals.js";
export type {
  Answered,
  Note,
  Priority,
  Standing,
  Status,
  Task,
  TaskFields,
  Verification,
  Workplace,
} from "./model/task.js";
export {
  type ErrorCode,
  invalidValue,
  invalidValues,
  isRefusal,
  isTaskloomError,
  TaskloomError,
  type TaskloomErrorOptions,
} from "./model/taskloom-error.js";
export type { Allowed, ConsentRequest, Failure, LineCoverage, ProofNeed, Spend, Work } from "./model/work.js";
export { REQUEST_KINDS } from "./model/work.js";
export type { Sharing, SharingStatus } from "./sharing/sharing.js";
export type { ChangeSet } from "./store/change-set.js";
export { SORTS, type Sort } from "./store/task-query.js";
export type { StoreDriver, TaskStore } from "./store/task-store.js";
export { isCalendarDate, localDate, readCalendarDate } from "./text/calendar-date.js";
export { cutText, quoted } from "./text/cut-text.js";
export { withFencedOutput, withPlainOutput } from "./text/fenced-output.js";
export {
  type Meaning,
  type Parking,
  plainWord,
  priorityMeaning,
  readFlag,
  readPriority,
  readStatus,
  statusMeaning,
} from "./text/synonyms.js";
export type { ImportOptions, ImportRecord, ImportReport, ImportUpdate } from "./transfer/import-record.js";
export type { ListSnapshot, ListStream, SavedTask, TaskPlace } from "./transfer/list-snapshot.js";
