export { decodeLoosely, decodeText, EncodingError, markedEncoding } from "./decode-text.js";
export { type FileContents, fillDraft } from "./files/fill-draft.js";
export { renameOver } from "./files/rename-over.js";
export { type ReplaceOptions, replaceFile, replaceFileSync } from "./files/replace-file.js";
export { syncFolder } from "./files/sync-folder.js";
export { prepareTarget, realTarget } from "./files/target.js";
export { jujutsuWorkspaceOf } from "./git/jujutsu.js";
export { exactly, items } from "./git/paths.js";
export {
  askGit,
  type GitOptions,
  type GitResult,
  gitEnvironment,
  hooksOffIn,
  runGit,
} from "./git/run-git.js";
export { heldLock, isLocked, type Lock, stopWorker, takeLock, type Waiting, whileLocked } from "./lock.js";
export {
  agentEnvironment,
  childEnvironment,
  childPath,
  ownSecrets,
  pathVariable,
  trustedFolder,
  withoutUrlPasswords,
  workerEnvironment,
} from "./process/environment.js";
export { hasEnded, identify, isRunning, type ProcessIdentity, pidScope } from "./process/liveness.js";
export { endProcessTree, startProcess, waitForExit } from "./process/process-tree.js";
export { runProgram } from "./process/run-program.js";
export { isSecretFile, redactSecrets, secretFinder } from "./secrets.js";
