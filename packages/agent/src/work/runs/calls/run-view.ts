import { cutText } from "@taskloom/core";
import { worktreeIn } from "../../../project/folders.js";
import type { Question } from "../list/ask-person.js";
import { isOver, type RunState, stateOf, summaryOf } from "../state/lifecycle.js";
import { activeStep, MOST_ATTEMPTS, type Run, resolutionOf, type Step } from "../state/run.js";
import type { Found } from "./find-runs.js";

const DETAIL_BUDGET = 12_000;

function nextMove(run: Run, state: RunState): string | undefined {
  switch (state) {
    case "planning":
    case "working":
      return "Call check_status to wait for it. Leave the worktree alone until then.";
    case "planned":
      return "Call execute_task to run this plan.";
    case "awaiting_edits":
      if (resolutionOf(run) && !activeStep(run)?.verdict) {
        return "The worktree holds the run merged with its target. Resolve the current step there, and do not commit. Then call submit_step, and ship_task again.";
      }
      return activeStep(run)?.verdict
        ? `The step was not accepted: see its detail. Your edits are still in the worktree. Mend them and call submit_step, or pass give_up.${activeStep(run)?.lastFailure ? " The same failure again ends the step." : ""}`
        : "Make the current step's changes in the worktree, not in the checkout, and do not commit. Then call submit_step.";
    case "finished":
      return "Call ship_task, via merge or pull_request, or rollback_all.";
    case "failed":
      return "Call rollback_all to clear the run away; execute_task can then start afresh.";
    case "interrupted":
      return "Call execute_task to resume, or rollback_all.";
    case "shipped":
      return run.phase === "merged"
        ? undefined
        : "Once the pull request is merged, call ship_task again to complete the tasks: via merge after a pull, or via pull_request.";
    case "rolled_back":
      return undefined;
  }
}

/** Cuts the middle out, since a detail opens with the cause and ends with the last of the output. */
function shorten(detail: string, length: number): string {
  if (detail.length <= length) return detail;
  return `${cutText(detail, Math.floor(length / 3))}${detail.slice(-Math.floor((length * 2) / 3))}`.toWellFormed();
}

function viewStep(step: Step, detailLength: number): object {
  const { id, title, state, attempts, verdict, summary, counts, flaky, commit, detail, changedTests } = step;
  return {
    id,
    title,
    state,
    attempts,
    verdict,
    summary,
    counts,
    flaky,
    sandbox: step.sandbox,
    commit,
    detail: detail && (state === "active" ? detail : shorten(detail, detailLength)),
    changed_tests: changedTests,
  };
}

/** A run as every run tool replies with it. Absent fields are left out when it is sent. */
export function viewRun(
  { folder, run }: Found,
  busy: boolean,
  tokensAllowed: number,
  question?: Question,
): object {
  const state = stateOf(run, busy);
  const current = activeStep(run);
  const withDetail = run.steps.filter((step) => step.detail).length;
  const passing = isOver(run) ? [] : [run.leftOutNotice, run.shippingNotice];
  const notices = [...run.notices, ...passing.filter(Boolean)];
  const view = {
    task_id: run.taskId,
    state,
    summary: summaryOf(run),
    mode: run.git && run.mode,
    branch: run.git?.branch,
    target_branch: run.git?.target,
    worktree: run.git && !isOver(run) ? worktreeIn(folder) : undefined,
    verify_command: run.verifyCommand,
    test_command: isOver(run) ? undefined : run.testCommand,
    allow_test_changes: run.allowTestChanges || undefined,
    activity: busy ? run.activity : undefined,
    current_step: current && {
      id: current.id,
      title: current.title,
      description: current.description && cutText(current.description, 8000),
      must_pass: current.mustPass,
      attempts_left: MOST_ATTEMPTS - current.attempts,
    },
    tokens: { used: run.tokensUsed, allowed: tokensAllowed },
    steps: run.steps.map((step) => viewStep(step, Math.min(2000, DETAIL_BUDGET / withDetail))),
    merged: run.phase === "merged" || undefined,
    pull_request: run.pullRequest,
    notices: notices.length > 0 ? notices : undefined,
    problem: run.problem?.message,
    question,
    next: question?.waiting_on
      ? `Tell the user that ${question.task_id} needs a person's answer. check_status shows it once it has come.`
      : nextMove(run, state),
  };
  return JSON.parse(JSON.stringify(view));
}
