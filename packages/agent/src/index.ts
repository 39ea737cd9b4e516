export { tidyDisk } from "./proof/clone/disk.js";
export { openProject, type Progress, type Project } from "./proof/project.js";
export { trySandbox } from "./proof/sandbox/sandbox.js";
export { DEFAULT_RUN_SETTINGS, type RunOptions, type RunSettings } from "./settings.js";
export { type Attempt, readAttemptLog, readAttempts } from "./work/dispatcher/attempt-log.js";
export { type AgentState, type DispatcherState, readDispatcherState } from "./work/dispatcher/live-state.js";
export { diffOfWork } from "./work/landing/find-patch.js";
export {
  type LandedTask,
  type LandingChoices,
  type LandingReport,
  landTasks,
  type RevertReport,
  revertTask,
} from "./work/landing/land-tasks.js";
export { type CallTool, workedTask } from "./work/landing/waiting-tasks.js";
export { createRunTools, RUN_TOOL_DESCRIPTIONS } from "./work/runs/tools/run-tools.js";
export { runWorker } from "./work/runs/worker/run-worker.js";
