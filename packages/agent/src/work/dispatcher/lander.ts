import { setTimeout as sleep } from "node:timers/promises";
import { isTaskloomError } from "@taskloom/core";
import type { Project } from "../../proof/project.js";
import type { Candidate, Outcome } from "../landing/candidate.js";
import { land } from "../landing/queue.js";
import { startOf, type Target } from "../landing/target.js";

const REMOTE_FAULTS = ["fetch_failed", "push_failed"];
const RETRY_AFTER_SECONDS = [1, 5, 30];

interface Waiter {
  candidate: Candidate;
  /** Where the work was made, and whether its task still wants it once the tests have run. */
  workspace: string;
  isWanted(): Promise<boolean>;
  settle(outcome: Promise<Outcome>): void;
}

/** Lands work as it comes. Whatever comes while the tests run goes into the next batch together. */
export class Lander {
  private waiting: Waiter[] = [];
  private isBusy = false;

  constructor(
    private readonly project: Project,
    readonly target: Target,
    private readonly signal: AbortSignal,
  ) {}

  /** A network that is away for a moment should not end the night's work. */
  private async patiently<Result>(act: () => Promise<Result>): Promise<Result> {
    for (const seconds of RETRY_AFTER_SECONDS) {
      try {
        return await act();
      } catch (error) {
        if (!isTaskloomError(error) || !REMOTE_FAULTS.includes(error.reason)) throw error;
        await sleep(seconds * 1000, undefined, { signal: this.signal });
      }
    }
    return act();
  }

  tip(): Promise<string> {
    return this.patiently(async () => (await startOf(this.project.root, this.target)).tip);
  }

  land(candidate: Candidate, source: Pick<Waiter, "workspace" | "isWanted">): Promise<Outcome> {
    return new Promise((settle) => {
      this.waiting.push({ candidate, ...source, settle });
      if (!this.isBusy) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.isBusy = true;
    while (this.waiting.length > 0) {
      const batch = this.waiting;
      this.waiting = [];
      const project = { ...this.project, workspace: batch[0]?.workspace };
      const candidates = batch.map(({ candidate }) => candidate);
      const isWanted = async (id: string): Promise<boolean> =>
        (await batch.find(({ candidate }) => candidate.id === id)?.isWanted()) ?? false;
      const outcomes = this.patiently(() =>
        land(project, this.target, candidates, { signal: this.signal }, { isWanted }),
      );
      for (const { candidate, settle } of batch)
        settle(outcomes.then((all) => all.find(({ id }) => id === candidate.id) as Outcome));
      await outcomes.catch(() => {});
    }
    this.isBusy = false;
  }
}
