import { cutText, type Judgement, type Task } from "@taskloom/core";
import { treeOf } from "../../git/git.js";
import { type PrivateCheckout, withPrivateCheckout } from "../../proof/clone/private-clone.js";
import { judgeChange } from "../../proof/judge-change.js";
import { type ProofRequest, proofSite } from "../../proof/proof-site.js";
import { isAccepted, type Ruling } from "../../proof/ruling.js";
import { dirtySubmodules } from "../../proof/snapshot.js";
import { someOf } from "../../refusals.js";
import { consentedFiles, howToAskPerson } from "../consent.js";
import type { Snapshot } from "./read-work.js";

const LONGEST_SUMMARY = 1500;

/** For a task that no test can speak for. One that names tests cannot be completed so. */
export function untested(task: Task, why: string, snapshot?: Snapshot): Judgement {
  if (task.mustPass?.length) {
    return {
      outcome: "failed",
      message: `${why} The tests in must_pass cannot be run.`,
      failing: task.mustPass,
    };
  }
  const verification = { verdict: "unverified", command: "", commit: snapshot?.head ?? "none", summary: why };
  return { outcome: "unverified", verification: { ...verification, tree: snapshot?.tree } };
}

function nothingChanged({ workplace }: Task, { root }: Snapshot): string {
  if (!workplace?.commit)
    return `The task was not claimed here, and ${root} has no uncommitted change to test.`;
  const elsewhere =
    workplace.worktree && workplace.worktree !== root ? `, which was in ${workplace.worktree}` : "";
  return `Nothing has changed in ${root} since the task was claimed${elsewhere}.`;
}

function toJudgement(ruling: Ruling, { head, tree }: Snapshot, command: string): Judgement {
  const { verdict, detail, counts, flaky, changedTests, failing = [], needsConsent } = ruling;
  const evidence = ruling.summary?.replace(/\.?$/, ".");
  if (!isAccepted(verdict)) {
    // The first line is shown without the rest, so the counts go there.
    const message = (detail ?? "").replace(/$/m, () => (evidence ? ` ${evidence}` : ""));
    return {
      outcome: "failed",
      message,
      failing,
      details: { verdict, command, tree, counts, files: needsConsent },
    };
  }
  const sentences = [evidence, detail, changedTests && `Changed tests: ${someOf(changedTests)}.`];
  const summary = cutText(sentences.filter(Boolean).join(" "), LONGEST_SUMMARY);
  return {
    outcome: verdict === "unverified" ? "unverified" : "proven",
    verification: { verdict, command, commit: head, tree, summary, counts, flaky },
  };
}

async function proveIn(checkout: PrivateCheckout, request: ProofRequest, task: Task): Promise<Judgement> {
  const { snapshot } = request;
  const { tree } = snapshot;
  const { site, base, isFirstSuite } = await proofSite(
    request,
    checkout,
    await checkout.moveTo(snapshot.base),
  );
  const mustPass = task.mustPass ?? [];
  if (base === tree && mustPass.length === 0) return untested(task, nothingChanged(task, snapshot), snapshot);

  const key = ["ruling", base, tree, mustPass, task.answered, site.recipe.checks, site.canary];
  let ruling = site.cache.get<Ruling>(key);
  if (!ruling) {
    ruling = await judgeChange(site, {
      base,
      tree,
      mustPass,
      isFirstSuite,
      consent: (paths) => consentedFiles(task, paths),
      howToAsk: (paths) => howToAskPerson(task.id, paths),
    });
    if (ruling.verdict === "passed") site.cache.set(key, ruling);
  }
  if (base === tree && isAccepted(ruling.verdict)) {
    const detail = `${nothingChanged(task, snapshot)} The tests in must_pass are green without it.`;
    ruling = { ...ruling, verdict: "unverified", summary: ruling.summary?.split(".")[0], detail };
  }
  return toJudgement(ruling, snapshot, site.recipe.command ?? "");
}

/** Judges one snapshot of the caller's work. */
export async function proveTask(request: ProofRequest, task: Task): Promise<Judgement> {
  const { snapshot } = request;
  const { root, base, tree } = snapshot;
  const submodules = await dirtySubmodules(root);
  if (submodules.length > 0) {
    const message = `Edits inside a submodule are tested only once they are committed there: ${someOf(submodules)}.`;
    return { outcome: "failed", message, failing: [], details: { verdict: "refused" } };
  }
  const isOneCommit = base.merged.length === 1 && base.picked.length === 0;
  if (isOneCommit && !task.mustPass?.length && tree === (await treeOf(root, base.merged[0] ?? ""))) {
    return untested(task, nothingChanged(task, snapshot), snapshot);
  }
  return withPrivateCheckout({ ...request, root }, (checkout) => proveIn(checkout, request, task));
}
