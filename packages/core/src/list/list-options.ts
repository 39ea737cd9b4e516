import type { Prover, WorkplaceProbe } from "./seams.js";

export interface TaskListOptions {
  /** Whose list it is. */
  owner: string;
  /** Who is working on it. */
  actor: string;
  /** How long a claim lasts without being renewed: 30 minutes unless given. */
  leaseMs?: number | undefined;
  /** Stands in for the store's clock. */
  clock?: (() => Date) | undefined;
  /** The actor is a person, whose `force` overrides proof. */
  person?: boolean | undefined;
  /** With it, claims and completions record where they were made, and a dead agent's task can be resumed. */
  workplace?: WorkplaceProbe | undefined;
  /** With it, a task is completed only once its work has been tested. */
  prover?: Prover | undefined;
  /**
   * Makes the handle's one write safe to repeat, from any process: a second write under the same `key` changes nothing
   * and gives the first one's result. `request` is whatever describes the call, and must be the same too.
   */
  idempotency?: { key: string; request: unknown } | undefined;
}
