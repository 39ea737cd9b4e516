import { heldLock, takeLock as take } from "@taskloom/system";

export { isLocked, stopWorker } from "@taskloom/system";

/** The number of the turn, or undefined where a live process has the lock. */
export const takeLock = async (folder: string): Promise<number | undefined> => (await take(folder))?.turn;

export const passLockToWorker = (folder: string, turn: number, pid: number): void =>
  heldLock(folder, turn).passTo(pid);

export const releaseLock = (folder: string, turn: number): void => heldLock(folder, turn).release();
