import { proofFolder, UsageError } from "@taskloom/config";
import { TaskloomError } from "@taskloom/core";
import { askGit } from "@taskloom/system";
import { onWire } from "@taskloom/tools";
import type { Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { fields, wrapped } from "../terminal/layout.js";
import { spendText } from "../views/spend.js";
import { headline } from "../views/task-card.js";
import { readNumber } from "./surroundings.js";

/** `taskloom log ID --attempt N`. With no number, it is the last attempt. */
export async function attemptPage(
  context: Context,
  id: string | undefined,
  given: string | true,
): Promise<Outcome> {
  if (id === undefined) throw new UsageError("--attempt needs a task, as in: taskloom log T-007 --attempt 1");
  const wanted = given === true ? undefined : readNumber("attempt", given);
  const { task } = await context.call("get_task", { task_id: id }, { passive: true });
  const { readAttempts, readAttemptLog } = await import("@taskloom/agent");
  const root = await askGit(context.settings.dir, ["rev-parse", "--show-toplevel"]);
  const [repository, key] = [
    { root: root ?? "", stateFolder: proofFolder() },
    { id: task.id, createdAt: task.created_at },
  ];
  const attempts = root ? await readAttempts(repository, key) : [];
  const attempt = attempts.findLast(({ number }) => number === (wanted ?? number));
  if (!attempt) {
    const message =
      attempts.length > 0
        ? `${task.id} has no attempt ${wanted}. Its last is ${attempts.at(-1)?.number}.`
        : `${task.id} has had no attempt in this repository on this machine.`;
    throw new TaskloomError("VALIDATION_ERROR", message, {
      reason: "no_such_attempt",
      details: { task: task.id, attempts: attempts.length },
    });
  }
  const log = (await readAttemptLog(repository, key, attempt.number)) ?? "";
  const { number, agent, outcome, failure, startedAt, endedAt = new Date().toISOString() } = attempt;
  const seconds = (Date.parse(endedAt) - Date.parse(startedAt)) / 1000;
  return {
    data: { task_id: task.id, attempt: onWire(attempt), attempts_total: attempts.length, log },
    lines: (width) => [
      ...headline("", task, width),
      ...fields(
        [
          ["Attempt", `${number} of ${attempts.length}, by ${agent}`],
          ["Spent", spendText({ ...attempt, seconds })],
          ["Outcome", outcome.replace("_", " ")],
          ["Cause", failure?.why, "red"],
        ],
        width,
      ),
      ...(log.trim() ? ["", ...wrapped("", log.trimEnd(), Number.POSITIVE_INFINITY)] : []),
    ],
  };
}
