import { TaskloomError } from "@taskloom/core";
import { prepareTarget, replaceFile, whileLocked } from "@taskloom/system";

const PATIENCE_MS = 10_000;

/** Replaces a file with what `contents` returns under its lock. A new file is readable by its owner only. */
export async function replaceUnderLock(path: string, contents: () => string): Promise<void> {
  try {
    const target = prepareTarget(path, 0o700);
    const replace = (): Promise<void> => replaceFile(target, contents());
    if (await whileLocked(`${target}.busy`, { patienceMs: PATIENCE_MS }, replace)) return;
    throw new TaskloomError(
      "SERVER_ERROR",
      `Another token command is stuck on ${path}. End it, and try again.`,
    );
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new TaskloomError(
      "SERVER_ERROR",
      `Cannot write ${path} (${message}). Check its folder and the disk.`,
    );
  }
}
