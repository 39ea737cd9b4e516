export { DEFAULT_RUN_SETTINGS, type RunOptions, type RunSettings } from "./settings.js";
export { type Attempt, readAttemptLog, readAttempts } from "./work/dispatcher/attempt-log.js";
export { type AgentState, type DispatcherState, readDispatcherState } from "./work/dispatcher/live-state.js";
export { createRunTools, RUN_TOOL_DESCRIPTIONS } from "./work/runs/tools/run-tools.js";
export { runWorker } from "./work/runs/worker/run-worker.js";
