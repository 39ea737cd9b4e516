import { environmentWhere } from "@taskloom/system";
import { gitEnvironment, hookSettings } from "../../../git/git.js";
import { runCommand, tailOf } from "../../../process/run-command.js";
import { conflict, oneLine } from "../../../refusals.js";
import { type Destination, destinationOf } from "../../forges/destination.js";
import type { ForgeApi, Proposal, PullRequest } from "../../forges/forge.js";
import { advance } from "../state/lifecycle.js";
import { isolate } from "../steps/isolate.js";
import { gitOf, type Job } from "../steps/job.js";
import { borrowWorktree } from "../steps/worktree.js";
import { describeRun } from "./describe-run.js";
import { finishMerge, markMerged, refuseUnjudgedChanges } from "./merge.js";
import { withdrawResolvingStep } from "./resolving-step.js";

async function push(job: Job, { forge, pushRemote }: Destination): Promise<void> {
  const { run } = job;
  const { branch, tip } = gitOf(run);
  job.save(`Pushing ${branch}`);
  const setting = await hookSettings(run.root);
  // A credential helper may read the host's token, or its own settings, from the environment.
  const tokens = environmentWhere(
    (name) => name.startsWith("GCM_") || forge?.tokenVariables.includes(name) === true,
  );
  const { ok, output } = await borrowWorktree(job, tip, () =>
    runCommand(job.folder, {
      line: [
        "git",
        ...setting,
        "push",
        "--no-follow-tags",
        "--",
        pushRemote,
        `refs/heads/${branch}:refs/heads/${branch}`,
      ],
      cwd: job.worktree,
      env: { ...gitEnvironment(), ...tokens },
      timeoutMs: Math.max(job.settings.verifyTimeoutMs, 600_000),
    }),
  );
  if (!ok)
    throw conflict(
      `The push failed. Deal with what git reports, and call again.\n${tailOf(output)}`,
      "push_failed",
      { remote: pushRemote },
    );
  // What an earlier, refused merge had prepared is not what this pull request will land.
  run.landing = undefined;
  run.pushed = tip;
  run.pushRemote = pushRemote;
  advance(run, "push");
  job.save("Opening the pull request");
}

async function openOrUpdate(api: ForgeApi, proposal: Proposal, known?: PullRequest): Promise<PullRequest> {
  if (known?.state === "open") return api.update(known.number, proposal);
  const created = await api.create(proposal);
  if (created) return created;
  const open = await api.findOpen(proposal);
  if (open) return api.update(open.number, proposal);
  throw conflict(
    "The host says that the branch has a pull request, but does not list it. Call ship_task again.",
    "host_refused",
  );
}

export async function shipPullRequest(job: Job): Promise<void> {
  const { run } = job;
  if (run.phase === "merged") return finishMerge(job);
  const { branch, target, tip } = gitOf(run);
  if (!target)
    throw conflict(`The run started on no branch. Push ${branch} by hand.`, "no_target_branch", { branch });
  await withdrawResolvingStep(job);
  await refuseUnjudgedChanges(job);
  const destination = await destinationOf(run, target);
  const { forge, baseRemote } = destination;
  const token = forge?.tokenVariables.map((name) => process.env[name]?.trim()).find(Boolean);
  const api = token ? forge?.connect(token, job.settings.pullRequestApi) : undefined;
  const number = run.pullRequest?.number;
  const known = number === undefined ? undefined : await api?.get(number);
  if (known?.state === "merged" && run.pushed === tip) {
    markMerged(job);
    return finishMerge(job);
  }

  await isolate(job);
  await push(job, destination);
  const nameTheHost =
    destination.host && `run: git config --global --add taskloom.forgeHost ${destination.host}`;
  const noForge = [
    `${branch} is pushed. ${baseRemote} is not known to be on GitHub or Azure Repos, so open the pull request there.`,
    nameTheHost && ` If it is on GitHub Enterprise Server, ${nameTheHost}`,
  ].join("");
  run.shippingNotice = forge ? undefined : noForge;
  if (!forge) return;
  const description = describeRun(run, forge.longestDescription);
  const proposal = { branch, target, title: oneLine(run.title), description };
  const noToken =
    forge.tokenVariables.length > 0
      ? `${forge.tokenVariables.join(" or ")} is not set, so the link only opens the form.`
      : `The link only opens the form. To let this server be sent your token, ${nameTheHost}`;
  if (api) {
    const { url, number } = await openOrUpdate(api, proposal, known);
    run.pullRequest = { url, number };
    run.baseRemote = baseRemote;
  } else if (number === undefined) {
    run.pullRequest = { url: forge.formUrl(proposal) };
    run.shippingNotice = noToken;
  }
}
