import { existsSync } from "node:fs";
import type { SharingStatus } from "@taskloom/core";
import type { ReadTx } from "@taskloom/core/store";
import type { Backups } from "./backups/backups.js";
import { problemOf } from "./errors.js";
import { taskCount } from "./local/marks.js";
import type { SyncState } from "./local/state.js";
import type { SharedList } from "./shared-list.js";
import { ago, counted, describeHeldBack, withoutSecrets } from "./words.js";

/** This clone's own changes that the remote lacks. Merges are in history too, and do not count. */
export async function countWaiting(tx: ReadTx, { published }: SyncState): Promise<number> {
  const limit = (await tx.counters()).lastChange - published;
  if (limit <= 0) return 0;
  const bySync = await tx.history({ actor: "sync", after: published, order: "oldest", limit, editLimit: 0 });
  return limit - bySync.filter((change) => change.action === "sync").length;
}

async function whileShared(list: SharedList, state: SyncState): Promise<SharingStatus> {
  const { syncedAt, problem, ref } = state;
  const remote = withoutSecrets(state.remote);
  const waiting = await list.store.read(state.owner, (tx) => countWaiting(tx, state));
  const autosync = (await list.options.autosync?.()) ?? true;
  const changes = `${counted(waiting, "change")} ${waiting === 1 ? "is" : "are"} waiting`;
  const sentences = [
    `Shared through ${remote}, ${syncedAt ? `last synced ${ago(syncedAt)}` : "not fully synced yet"}.`,
    describeHeldBack(state.heldBack),
    waiting === 0
      ? `Nothing${state.heldBack.length > 0 ? " else" : ""} is waiting.`
      : `${changes}${autosync && !problem ? " for the next sync" : ""}.`,
    problem?.message,
    !autosync && "Autosync is off: `taskloom sync` exchanges changes.",
  ];
  const message = sentences.filter(Boolean).join(" ");
  return {
    shared: true,
    message,
    remote,
    ref,
    ...(syncedAt && { syncedAt }),
    waiting,
    autosync,
    ...(problem && { problem }),
  };
}

async function sharingStatus(list: SharedList, owner: string): Promise<SharingStatus> {
  let state: SyncState | undefined;
  try {
    state = list.stateFile.read();
  } catch (error) {
    const problem = problemOf(error);
    return { shared: false, message: `The list cannot sync. ${problem.message}`, problem };
  }
  const problem = owner === list.options.owner ? list.joinProblem : undefined;
  if (problem)
    return { shared: false, message: `The shared list has not been joined. ${problem.message}`, problem };
  if (state?.owner === owner && state.on) return whileShared(list, state);
  if (state?.owner !== owner || !state.syncedAt)
    return {
      shared: false,
      message: "The list is not shared. `taskloom sync` shares it through the git remote.",
    };
  const { ref, syncedAt } = state;
  const remote = withoutSecrets(state.remote);
  const message = `Sharing through ${remote} is off, and the list last synced ${ago(syncedAt)}. \`taskloom sync\` turns it on.`;
  return { shared: false, message, remote, ref, syncedAt };
}

/** Asking must not create a store where there is none. */
async function isEmpty({ place, store }: SharedList, owner: string): Promise<boolean> {
  return !existsSync(place.storePath) || (await store.read(owner, taskCount)) === 0;
}

export async function statusOf(list: SharedList, backups: Backups, owner: string): Promise<SharingStatus> {
  const status = await sharingStatus(list, owner);
  const failure = backups.problem(owner);
  if (failure) return { problem: failure, ...status, message: `${status.message} ${failure.message}` };
  if (status.shared || !(await isEmpty(list, owner))) return status;
  const found = await backups.offer(owner);
  if (!found) return status;
  const { file, savedAt, tasks, from, wasShared } = found;
  const sentences = [
    `This list is empty, but a backup of ${counted(tasks, "task")} exists, made ${ago(savedAt)} in ${from}.`,
    "`taskloom restore` brings it back.",
    wasShared && "That list was shared, so `taskloom sync` may bring a newer one.",
    status.problem && status.message,
  ];
  return { ...status, message: sentences.filter(Boolean).join(" "), backup: { file, savedAt, tasks, from } };
}
