export { parseDuration } from "./duration.js";
export {
  describeFlags,
  type Flag,
  type FlagValues,
  type ParsedFlags,
  readApiUrl,
  readFlags,
  readSwitch,
  UsageError,
  variableOf,
} from "./flags.js";
export { findGitFolders, type GitFolders } from "./git-folders.js";
export { type HostedList, type HostedListOptions, hostedList } from "./hosted/hosted-list.js";
export {
  API_VERSION,
  ASKS,
  type Asked,
  answerKey,
  type CallContext,
  CONTEXT_HEADER,
  ENDED_LIMIT,
  JUDGEMENTS_KEY,
  PERSON_HEADER,
  PROOF_NEEDED,
} from "./hosted/wire.js";
export { type ClosableProver, lazyProver } from "./lazy-prover.js";
export { lazyStore } from "./lazy-store.js";
export {
  chooseServer,
  filesOf,
  type HostedLocation,
  type ListLocation,
  locateList,
  readServerUrl,
  URL_FLAG,
  URL_KEY,
} from "./locate-list.js";
export { locateStore, type StoreLocation } from "./locate-store.js";
export {
  AUTOSYNC_KEY,
  type OpenOptions,
  openStore,
  readJoin,
  SYNC_FLAGS,
  type SyncedStore,
} from "./open-store.js";
export { dataFolder, proofFolder, refuseUnexpanded, resolvePath } from "./paths.js";
export { isProofOn, PROOF_FLAG, PROOF_KEY } from "./proof-setting.js";
export { findRepository, type GitConfig, type Repository } from "./repository.js";
export { COMMON_FLAGS, readSettings, type Settings } from "./settings.js";
export { localWorkplace, type WorkplaceOptions } from "./workplace.js";
