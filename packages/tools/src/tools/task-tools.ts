import type { ObjectSchema } from "../catalogue/json-schema.js";
import { news } from "../wire/reply-schemas.js";
import { allOf } from "../wire/schema.js";
import { addTask } from "./add-task.js";
import { addTasks } from "./add-tasks.js";
import { answerTask } from "./answer-task.js";
import { claimTask } from "./claim-task.js";
import { completeTask } from "./complete-task.js";
import { allowTask, denyTask, requestConsent } from "./consent-tools.js";
import { getBriefing, getStandup } from "./day-reports.js";
import { deleteTask } from "./delete-task.js";
import { getSummary } from "./get-summary.js";
import { getTask } from "./get-task.js";
import { listChanges } from "./list-changes.js";
import { listTasks } from "./list-tasks.js";
import { needProof } from "./need-proof.js";
import { recordWork } from "./record-work.js";
import { undo } from "./undo.js";
import { updateTask } from "./update-task.js";
import { verifyTask } from "./verify-task.js";

export const TASK_TOOLS = [
  addTask,
  addTasks,
  listTasks,
  getTask,
  updateTask,
  completeTask,
  deleteTask,
  claimTask,
  undo,
  getSummary,
  listChanges,
  answerTask,
  requestConsent,
  allowTask,
  denyTask,
  verifyTask,
  recordWork,
  needProof,
  getStandup,
  getBriefing,
] as const;

/** The JSON Schema of the `data` that a task tool replies with. Later releases may add keys. Other tools have none. */
export function replySchemaOf(name: string): ObjectSchema | undefined {
  const tool = TASK_TOOLS.find((each) => each.name === name);
  return tool && allOf(tool.reply, news);
}

/** What a model needs beyond each tool's own description. */
export const INSTRUCTIONS =
  "A task list shared with agents and people. Plan with add_tasks, claim_task before you work, then complete_task with a note. Ids look like T-007. force overrides a blocker or another's claim: ask the user first.";
