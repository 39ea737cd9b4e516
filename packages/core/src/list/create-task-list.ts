import { INPUT_SCHEMAS } from "../input/input-schemas.js";
import { checkerOfRepeats, parseInput } from "../input/parse-input.js";
import type { TaskStore } from "../store/task-store.js";
import { claimMethods } from "./claim-methods.js";
import { consentMethods } from "./consent-methods.js";
import { editMethods } from "./edit-methods.js";
import { holderMethods } from "./holder-methods.js";
import type { TaskListOptions } from "./list-options.js";
import { readMethods } from "./read-methods.js";
import { Session } from "./session.js";
import type { TaskList } from "./task-list.js";
import { transferMethods } from "./transfer-methods.js";

const checkIdentity = checkerOfRepeats((identity) => parseInput(INPUT_SCHEMAS.identity(), identity));

/**
 * Gives one actor a handle on one owner's list. A handle is cheap, so make one for each caller. Closing the store is up
 * to whoever opened it.
 *
 * @example
 * const tasks = createTaskList(createMemoryStore(), { owner: "team", actor: "release-bot" });
 * const { task } = await tasks.add({ title: "Write the changelog" });
 * await tasks.claim({ taskId: task.id });
 */
export function createTaskList(store: TaskStore, options: TaskListOptions): TaskList {
  const { owner, actor, leaseMs } = options;
  checkIdentity({ owner, actor, leaseMs });
  const session = new Session(store, options);
  return {
    owner,
    actor,
    ...readMethods(session),
    ...editMethods(session),
    ...consentMethods(session),
    ...claimMethods(session),
    ...holderMethods(session),
    ...transferMethods(session),
  };
}
