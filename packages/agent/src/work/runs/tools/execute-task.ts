import type { TaskList } from "@taskloom/core";
import * as z from "zod";
import { locateProject } from "../../../project/locate-project.js";
import { invalid } from "../../../refusals.js";
import { apiKey, missingKey } from "../../model/api-key.js";
import { type Call, readSnapshot, replyAfterJob, startJob, waitFor } from "../calls/call.js";
import { type Found, newRun, runsOfTask } from "../calls/find-runs.js";
import { runForGoal } from "../calls/run-for-goal.js";
import { endQuestion } from "../list/ask-person.js";
import { holdTasks } from "../list/hold-tasks.js";
import { isOpen, readPlan } from "../list/read-plan.js";
import { letGo } from "../list/record-steps.js";
import { advance, endExecution, isOver } from "../state/lifecycle.js";
import { hasEnded, type JobKind, MODES, type Run } from "../state/run.js";
import { chooseBranch } from "../steps/choose-branch.js";
import { ACTS, defineRunTool } from "./run-tool.js";

const input = z.object({
  task_id: z.string().optional(),
  goal: z.string().optional().describe("In place of task_id"),
  mode: z
    .enum(MODES)
    .optional()
    .describe("host: you edit. model: the server's model does; the default with a key"),
  path: z.string().optional(),
  allow_test_changes: z
    .boolean()
    .optional()
    .describe("Only if the user asks: lets steps change existing tests"),
});
type Input = z.infer<typeof input>;

async function runForTask(call: Call, ref: string, path: string | undefined): Promise<Found> {
  const { options, tasks } = call;
  const { task } = await tasks.get(ref);
  const runs = await runsOfTask(options, tasks, task.id);
  // A step that a run has not begun, or has let go of, can have a run of its own.
  const holdsIt = (run: Run): boolean =>
    run.taskId === task.id || (run.actor === task.assignee && run.git !== undefined);
  const own = runs.filter(({ run }) => holdsIt(run));
  const open = own.find(({ run }) => !isOver(run) || run.job);
  if (open && (open.run.git || path === undefined)) return open;
  if (!open && own[0]?.run.phase === "merged" && !isOpen(task)) return own[0];
  return newRun(options, tasks, task, await locateProject(options, path ?? runs[0]?.run.root));
}

async function decide(
  call: Call,
  tasks: TaskList,
  run: Run,
  given: Input,
  place: Run,
): Promise<JobKind | undefined> {
  // Shipping or a rollback that was interrupted is what there is to resume.
  if (isOver(run) || (run.job && run.job !== "plan" && run.job !== "work")) return run.job;
  run.mode = given.mode ?? (run.git ? run.mode : apiKey() ? "model" : "host");
  run.allowTestChanges = !call.options.settings.proof && (given.allow_test_changes ?? run.allowTestChanges);
  run.needsPlan &&= run.mode === "model";
  if (!run.git) Object.assign(run, { root: place.root, folder: place.folder });
  await endQuestion(tasks, run);
  const idsInRun = (): string[] => [...run.steps.map((step) => step.id), ...run.parents];
  const planned = idsInRun();
  const wanted = await readPlan(tasks, run, call.tasks.actor);
  // A step may have been deferred, or reserved for someone else, since it was planned.
  for (const id of planned) if (!idsInRun().includes(id)) await letGo(tasks, id);
  if (!run.job && run.steps.every(hasEnded)) {
    if (run.phase === "executing") endExecution(run);
    return undefined;
  }
  if (run.mode === "model" && !apiKey()) throw missingKey();
  if (!run.git) await chooseBranch(run, call.options.settings);
  const plans = (await runsOfTask(call.options, call.tasks, run.taskId)).filter((each) => !each.run.git);
  await holdTasks(tasks, wanted, call.tasks.actor, ...plans.map((plan) => plan.run.actor));
  run.caller = call.tasks.actor;
  advance(run, "execute");
  return "work";
}

export const executeTask = defineRunTool({
  name: "execute_task",
  title: "Run a task",
  description:
    "Run a plan or any task step by step, on a new branch in a separate worktree. The server runs the tests, commits steps that pass and rolls back the rest. Call again to resume.",
  hints: ACTS,
  input,
  async run(given, call) {
    const { task_id, goal, path } = given;
    if ((task_id === undefined) === (goal === undefined))
      throw invalid("Send either task_id or goal.", "invalid_input", {
        field: "task_id",
        problem: "or goal is needed, and not both",
      });
    // Before a goal is saved, so that a refusal leaves nothing on the list.
    await call.tasks.requireProof();
    if (given.allow_test_changes && call.options.settings.proof)
      throw invalid(
        "Proof is on, so only a person can allow changes to existing tests. Call again without allow_test_changes. When a step needs such a change, its refusal says how to ask.",
        "consent_needed",
      );
    if (goal !== undefined && given.mode === "model" && !apiKey()) throw missingKey();
    const found = await call.inTurn(() =>
      goal === undefined ? runForTask(call, task_id ?? "", path) : runForGoal(call, { goal, path }),
    );
    const start = (): ReturnType<typeof startJob> =>
      startJob(call, found, (run, tasks) => decide(call, tasks, run, given, found.run));
    let outcome = await start();
    // Busy with anything but the steps, such as planning, the run still has to be started afterwards.
    const mustWait = outcome === "busy" && (await readSnapshot(found)).run.job !== "work";
    if (mustWait && !(await waitFor(call, found)).busy) outcome = await start();
    return replyAfterJob(call, found, outcome === "idle");
  },
});
