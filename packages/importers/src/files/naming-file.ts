import { isTaskloomError } from "@taskloom/core";
import { EXPORT_FIRST } from "../json/beads.js";
import { refusal } from "../records/reading.js";

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder.",
  ENOTDIR: "there is no such file or folder.",
  EACCES: "you have no permission to read it.",
};

/** The refusals that name their file already, and pass through the reading of its folder. */
const named = new WeakSet<object>();

/** Has whatever stops `read` say which file it is about. */
export async function namingFile<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const { code = "", syscall, message } = error as NodeJS.ErrnoException;
    if (named.has(error as object) || (!isTaskloomError(error) && !syscall)) throw error;
    const advice = code === "ENOENT" && /\.beads[\\/]/.test(path) ? ` ${EXPORT_FIRST}` : "";
    const refused = refusal(
      `Cannot import ${path}: ${SYSTEM_CAUSES[code] ?? message.replace(/^It\b/, "it")}${advice}`,
      isTaskloomError(error) && error.reason === "unreadable_import" ? error.details : undefined,
    );
    named.add(refused);
    throw refused;
  }
}
