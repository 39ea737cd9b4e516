// The first half of an attempt: a workspace is set up, the editor works in it, and whatever it leaves is saved.

import { setTimeout as sleep } from "node:timers/promises";
import { treeOf } from "../../git/git.js";
import type { Merged } from "../../git/merge.js";
import { dirtySubmodules } from "../../proof/snapshot.js";
import { accountOf } from "../attempt.js";
import { findPatch } from "../landing/find-patch.js";
import { attemptedTaskOf } from "../landing/land-tasks.js";
import { applyWork, type SavedWork, saveWork } from "../saved-work.js";
import type { OpenAttempt } from "./attempt-log.js";
import { basisOf, savedHere } from "./held-task.js";
import { judgeEdits } from "./judge-edits.js";
import type { Occupation } from "./place.js";
import { taskPrompt } from "./prompt.js";
import { type Holder, holderReach } from "./reach.js";
import type { Job } from "./shift.js";
import { addUsage, type Usage } from "./spend.js";
import { activityOf, newTurn, type Turn } from "./turn.js";

/** Agent programs give up on a call after about a minute. */
const VERDICT_WAIT_MS = 22_000;
/** How long an agent that has been told to stop gets for its last words, and for reporting what it spent. */
const GRACE_MS = 30_000;

export interface Edited {
  ending: Awaited<ReturnType<Turn["run"]>>;
  base: string;
  tree: string;
  work: SavedWork | undefined;
  /** The submodules that it edited, which no commit here can hold. */
  submodules: string[];
  /** What the editor has said through its tools. `acceptedTree` is the last that its `complete_task` got past the judge. */
  told: { question?: string; note?: string | undefined; acceptedTree?: string };
  usage: Usage;
}

/** The tip with the task's saved work applied. Work that is only on another machine stays there, and this starts afresh. */
async function startingFiles({ shift, held }: Job, tip: string): Promise<Merged & { files: string[] }> {
  const { root } = shift.project;
  const { work } = held.task;
  // Work that has landed is in the tip, so a task that was opened again starts from there.
  const patch = work && !work.landed ? await findPatch(root, work) : undefined;
  if (work && patch) return { ...(await applyWork(root, patch, tip)), files: work.files };
  return { tree: await treeOf(root, tip), conflicts: [], files: [] };
}

/** Serves the editor's `complete_task`. A call that comes again while the tests run waits for the same verdict. */
function verdicts(job: Job, occupation: Occupation, signal: AbortSignal, onAccepted: (tree: string) => void) {
  let running: Promise<Awaited<ReturnType<Holder["judge"]>>> | undefined;
  async function verdict(): ReturnType<Holder["judge"]> {
    const tree = await job.place.snapshot(occupation);
    const judged = await judgeEdits(job, { base: occupation.base, tree }, signal);
    if (judged.outcome === "unchanged")
      return { isAccepted: false, why: "No file has changed, so there is nothing to complete." };
    if (judged.outcome === "accepted") onAccepted(tree);
    const { ruling } = judged;
    const why = judged.outcome === "accepted" ? `The verdict is ${ruling.verdict}.` : accountOf(ruling);
    const how = ruling.needsConsent
      ? "\nIf the change is meant, stop, and a person is asked to allow it."
      : "";
    return { isAccepted: judged.outcome === "accepted", why: why + how, failing: ruling.failing };
  }
  return {
    async next(): ReturnType<Holder["judge"]> {
      running ??= verdict();
      const asked = running;
      const waited = await Promise.race([
        asked.catch(() => "failed"),
        sleep(VERDICT_WAIT_MS, undefined, { ref: false }),
      ]);
      if (!waited) return undefined;
      running = undefined;
      return asked;
    },
    settled: async () => void (await running?.catch(() => {})),
  };
}

export async function editTask(job: Job, attempt: OpenAttempt): Promise<Edited> {
  const { shift, held, editor, place, state } = job;
  const { project } = shift;
  const memory = shift.memoryOf(held.task.id);
  const base = await shift.lander.tip();
  const start = await startingFiles(job, base);
  const { id, title, createdAt } = attemptedTaskOf(held.task);
  const occupation = {
    task: { id, title, createdAt },
    base,
    start: start.tree,
    ownFiles: editor.ownFiles ?? [],
  };
  await place.occupy(occupation, { signal: shift.signal });

  const turn = newTurn(shift.timeoutMs, { interrupted: shift.signal, budget: shift.editorsSignal });
  const told: Edited["told"] = {};
  const judging = new AbortController();
  const judge = verdicts(job, occupation, judging.signal, (tree) => {
    told.acceptedTree = tree;
  });
  // The prompt has all the notes so far, so none of them is news afterwards.
  await held.takeNotes();
  if ((await held.look()) === "taken") turn.stop("changed");
  held.basis = basisOf(held.task);
  held.onChange = (standing) => turn.stop("changed", standing === "blocked" ? GRACE_MS : undefined);

  const { task, claim, actor } = held;
  const { conversation } = memory;
  const account = shift.purse.open();
  const began = performance.now();
  let usage: Usage = {};
  state.step = "editing";
  shift.touch();
  const ending = await turn.run(editor, {
    task: { id, title: task.title },
    workspace: place.workspace,
    repository: project,
    prompt: taskPrompt({
      ...{ task, context: claim.context, handover: claim.handover, testCommand: shift.testCommand },
      ...{
        earlierFiles: start.files,
        conflicts: start.conflicts,
        failure: memory.failure ?? task.last_failure,
      },
    }),
    conversation:
      conversation?.editor === editor.name && conversation.workspace === place.workspace
        ? conversation.value
        : undefined,
    maxCost: account.maxCost,
    call: holderReach({
      ...{ list: shift.list, actor, task, scope: shift.scope, onFiled: shift.onFiled },
      ask(question) {
        told.question = question;
        turn.stop("done", GRACE_MS);
      },
      judge(note) {
        told.note = note ?? told.note;
        return judge.next();
      },
    }),
    log(text, activity) {
      attempt.write(text);
      if (activity) state.activity = activityOf(activity);
      shift.touch();
    },
    spent(more) {
      account.add(more);
      usage = addUsage(usage, more);
      Object.assign(state, addUsage(state, more));
      shift.touch();
    },
  });
  const seconds = Math.round(performance.now() - began) / 1000;
  account.close();
  held.onChange = undefined;
  judging.abort();
  await judge.settled();
  memory.conversation = ending.conversation && {
    editor: editor.name,
    workspace: place.workspace,
    value: ending.conversation,
  };

  const tree = await place.snapshot(occupation);
  const work = await saveWork(project, occupation.task, { base, tree });
  // Whoever has taken the task may have saved work of their own by now.
  const hasOtherWork = (await held.look()) === "taken" && held.task.work?.commit !== task.work?.commit;
  await held.record({
    work: work && !hasOtherWork ? savedHere(work) : undefined,
    spend: { agent: editor.name, seconds, ...usage },
  });
  const submodules = await dirtySubmodules(place.workspace, { untracked: true });
  return { ending, base, tree, work, submodules, told, usage };
}
