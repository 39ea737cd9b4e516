export { tidyDisk } from "./proof/clone/disk.js";
export { openProject, type Progress, type Project } from "./proof/project.js";
export { trySandbox } from "./proof/sandbox/sandbox.js";
export { type Survey, surveyProof } from "./proof/survey.js";
export { DEFAULT_RUN_SETTINGS, type RunOptions, type RunSettings } from "./settings.js";
export { type Attempt, readAttemptLog, readAttempts } from "./work/dispatcher/attempt-log.js";
export { dispatch } from "./work/dispatcher/dispatch.js";
export type { Assignment, Conversation, Editor, Ending } from "./work/dispatcher/editor.js";
export { type AgentState, type DispatcherState, readDispatcherState } from "./work/dispatcher/live-state.js";
export type { DispatchOptions, Preview, WorkEvent, WorkReport } from "./work/dispatcher/options.js";
export { type PlanOptions, type PlanReport, planWork } from "./work/dispatcher/plan-work.js";
export type { Usage } from "./work/dispatcher/spend.js";
export { diffOfWork } from "./work/landing/find-patch.js";
export {
  type LandedTask,
  type LandingChoices,
  type LandingReport,
  landTasks,
  type RevertReport,
  revertTask,
} from "./work/landing/land-tasks.js";
export { mergedByHand } from "./work/landing/merged-by-hand.js";
export { type CallTool, waitingTasks, workedTask } from "./work/landing/waiting-tasks.js";
export { commandEditor } from "./work/programs/command-editor.js";
export {
  findProgram,
  PROGRAM_NAMES,
  type ProgramName,
  programEditor,
} from "./work/programs/program-editor.js";
export { createRunTools, RUN_TOOL_DESCRIPTIONS } from "./work/runs/tools/run-tools.js";
export { runWorker } from "./work/runs/worker/run-worker.js";
