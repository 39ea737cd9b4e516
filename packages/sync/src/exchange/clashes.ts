import { formatTaskId, type TaskloomError } from "@taskloom/core";
import { syncError } from "../errors.js";
import { counted } from "../words.js";

/**
 * Refuses to go on while these tasks have ids that mean, or may come to mean, other tasks in other clones.
 * `byCopy` says that the ids were this clone's to give, and a copy of it gave them too.
 */
export function needsMerge(ids: readonly number[], refName: string, byCopy = false): TaskloomError {
  const sorted = [...new Set(ids)].sort((a, b) => a - b);
  const examples = sorted.slice(0, 3).map(formatTaskId).join(", ") + (sorted.length > 3 ? ", …" : "");
  return syncError(
    "needs_merge",
    `This clone has ${counted(sorted.length, "task")} of its own (${examples}), with ids that belong to others in the list at ${refName}. Run \`taskloom sync --merge\`: it saves a backup, and brings them in under new ids.`,
    { ids: sorted, ...(byCopy && { byCopy }) },
  );
}
