// `@taskloom/core/sharing`: the rules by which clones of one list are merged, for a package that moves the data.
export { laterNeed } from "../model/work.js";
export { withoutFencedOutput, withoutOutput } from "../text/fenced-output.js";
export { adoptProofNeed } from "./adopt-proof.js";
export { type AppliedMerges, applyMerges } from "./apply-merges.js";
export { earlierVersions, findBase, stampOf, type VersionStamp } from "./find-base.js";
export { foldTwins } from "./fold-twins.js";
export { allIds, leasedIds, loadShared, sharedPage, tasksWritten } from "./load-shared.js";
export { type Merged, type MergeInput, mergeTask } from "./merge-task.js";
export { renumberTasks } from "./renumber.js";
export { eraseOtherTasks, returnToSnapshot } from "./return-to-snapshot.js";
export {
  formatSharedTask,
  isPurged,
  isSameTask,
  isStandIn,
  type PurgedTask,
  readSharedTask,
  type SharedTask,
} from "./shared-task.js";
export type { Sharing, SharingStatus } from "./sharing.js";
export { standInFor, statusOnly } from "./stand-in.js";
