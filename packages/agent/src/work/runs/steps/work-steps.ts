import { cutText } from "@taskloom/core";
import { digestOf } from "../../../proof/result-cache.js";
import { evidenceOf, isAccepted, refused } from "../../../proof/ruling.js";
import type { StepEditor } from "../../model/model-editor.js";
import { readStep } from "../list/read-plan.js";
import { recordSteps, whyNotHeld } from "../list/record-steps.js";
import { endExecution } from "../state/lifecycle.js";
import { hasEnded, MOST_ATTEMPTS, resolutionOf, type Step } from "../state/run.js";
import { attemptStep, setAside } from "./commit-step.js";
import type { Job } from "./job.js";
import { testCommandFor } from "./test-command.js";
import { isSetUp, setFiles, setUp } from "./worktree.js";

async function rollBackStep(job: Job, step: Step): Promise<void> {
  step.request = "give_up";
  job.save(`Rolling back ${step.id}`);
  const whereTo = await setAside(job, step);
  step.detail = [step.detail ?? "Given up.", whereTo].filter(Boolean).join("\n");
  step.state = "rolled_back";
  step.request = step.changedTests = undefined;
}

async function judge(job: Job, step: Step, said?: string): Promise<void> {
  step.request = "judge";
  const { run, tasks, worktree } = job;
  if ((await readStep(tasks, run, step)) === "changed") {
    const detail = `The step has changed on the list, so nothing was tested. Do what it says now, and submit it again:\n${step.title}\n${step.description ?? ""}`;
    Object.assign(step, { verdict: "refused", detail: cutText(detail, 8000), request: undefined });
    return;
  }
  const found = await attemptStep(job, step);
  const nothing = said
    ? `The model changed nothing, and said: ${said}`
    : `Nothing has changed in ${worktree}, apart from ignored files.`;
  const ruling = found === "unchanged" ? { ...refused(nothing), essence: found } : found;
  const { verdict, detail = "", essence = detail } = ruling;
  if (isAccepted(verdict)) return;
  Object.assign(step, evidenceOf(ruling), { verdict, detail, request: undefined });
  // A host that sends a call twice, or edits the wrong folder, has not tried anything yet.
  if (found === "unchanged" && run.mode === "host") return;
  // Only a person can lift this refusal, and the edits must still be there when one does.
  if (ruling.needsConsent && job.settings.proof && run.mode === "host") return;
  const failure = digestOf(essence);
  step.attempts++;
  if (step.attempts >= MOST_ATTEMPTS || failure === step.lastFailure) step.request = "give_up";
  step.lastFailure = failure;
}

async function reasonToSkip(job: Job, step: Step): Promise<string | undefined> {
  const lacking = job.run.steps.find(({ id, state }) => step.dependsOn.includes(id) && state !== "committed");
  return lacking ? `It depends on ${lacking.id}, which was not committed.` : whyNotHeld(job.tasks, step.id);
}

/** Takes the step as far as it can go: to its end, or to where the host must edit. */
async function workStep(job: Job, step: Step): Promise<void> {
  const isResumed = step.state === "active";
  if (!isResumed) {
    step.detail = await reasonToSkip(job, step);
    step.state = step.detail ? "skipped" : "active";
    await readStep(job.tasks, job.run, step);
  }
  let editor: StepEditor | undefined;
  while (!hasEnded(step)) {
    if (step.request === "give_up") await rollBackStep(job, step);
    else if (step.request === "judge") await judge(job, step);
    else if (job.run.mode === "host") return;
    else {
      job.save(`Writing ${step.id}, attempt ${step.attempts + 1}`);
      // The conversation that made any earlier edits ended with its worker.
      if (isResumed && !editor) {
        await setAside(job, step);
        if (step.resolves) await setFiles(job, step.resolves.tree);
      }
      editor ??= await (await import("../../model/model-editor.js")).createModelEditor(job, step);
      const { gaveUp, said } = await editor.edit();
      if (!gaveUp) await judge(job, step, said);
      else Object.assign(step, { request: "give_up", detail: gaveUp, attempts: step.attempts + 1 });
    }
    job.save();
  }
}

export async function workSteps(job: Job): Promise<void> {
  const resolution = resolutionOf(job.run);
  const wasLost = !isSetUp(job);
  await setUp(job);
  if (resolution && wasLost) await setFiles(job, resolution.tree);
  job.run.testCommand ??= await testCommandFor(job);
  await recordSteps(job);
  for (const step of job.run.steps) {
    if (hasEnded(step)) continue;
    await workStep(job, step);
    job.save();
    if (!hasEnded(step)) return;
    await recordSteps(job);
  }
  endExecution(job.run);
}
