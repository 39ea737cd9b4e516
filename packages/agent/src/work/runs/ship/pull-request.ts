import { conflict, someOf } from "../../../refusals.js";
import { fitted, hostFor, literal, openPullRequest } from "../../forges/open-pull-request.js";
import { pushCommit, pushFailed } from "../../landing/target.js";
import { advance, summaryOf } from "../state/lifecycle.js";
import type { Run, Step } from "../state/run.js";
import { gitOf, type Job, projectOf } from "../steps/job.js";
import { finishMerge, markMerged, refuseUnjudgedChanges } from "./merge.js";
import { withdrawResolvingStep } from "./resolving-step.js";

function describeStep({ id, title, state, verdict, summary, changedTests }: Step, length: number): string {
  const evidence = summary && length >= 120 ? ` ${literal(summary, length)}` : "";
  const result = state === "committed" ? `committed, **${verdict}**${evidence}` : state.replace("_", " ");
  const tests = changedTests ? `; changed existing tests: ${literal(someOf(changedTests, 3), length)}` : "";
  return `- ${id} ${literal(title, length)}: ${result}${tests}`;
}

export const describeRun = (run: Run, limit: number): string =>
  fitted(limit, (length) => {
    const tested = run.verifyCommand
      ? `Taskloom ran ${literal(run.verifyCommand, Math.max(length, 120))} before each commit.`
      : "No test command was found, so nothing was tested.";
    const steps = run.steps.map((step) => describeStep(step, length));
    return [`${run.taskId}: ${summaryOf(run)}.`, "", ...steps, "", tested].join("\n");
  });

export async function shipPullRequest(job: Job): Promise<void> {
  const { run } = job;
  if (run.phase === "merged") return finishMerge(job);
  const { branch, target, tip } = gitOf(run);
  if (!target)
    throw conflict(`The run started on no branch. Push ${branch} by hand.`, "no_target_branch", { branch });
  await withdrawResolvingStep(job);
  await refuseUnjudgedChanges(job);
  const earlier = run.pullRequest?.number;
  const baseRemote = earlier === undefined ? undefined : (run.baseRemote ?? "origin");
  const host = await hostFor(run.root, target, { baseRemote, apiUrl: job.settings.pullRequestApi });
  const known = earlier === undefined ? undefined : await host.api?.get(earlier);
  if (known?.state === "merged" && run.pushed === tip) {
    markMerged(job);
    return finishMerge(job);
  }

  job.save(`Pushing ${branch}`);
  const said = await pushCommit(projectOf(job), {
    remote: host.pushRemote,
    branch,
    commit: tip,
    from: run.pushed,
  });
  if (said !== undefined) throw pushFailed(host.pushRemote, said);
  // What an earlier, refused merge had prepared is not what this pull request will land.
  Object.assign(run, { landing: undefined, pushed: tip, pushRemote: host.pushRemote });
  advance(run, "push");
  job.save("Opening the pull request");

  const describe = (limit: number): string => describeRun(run, limit);
  const { url, number, notice } = await openPullRequest(
    host,
    { branch, target, title: run.title, describe },
    known,
  );
  // A link to the form is of no use once there is a pull request.
  const keepsEarlier = url !== undefined && number === undefined && earlier !== undefined;
  run.shippingNotice = keepsEarlier ? undefined : notice;
  if (url && !keepsEarlier) run.pullRequest = { url, number };
  if (number !== undefined) run.baseRemote = host.baseRemote;
}
