import type { Surroundings, Task, Workplace } from "@taskloom/core";

export { API_VERSION } from "@taskloom/core";

/** Is `true` when a person calls, through the command line or the board. */
export const PERSON_HEADER = "Taskloom-Person";

/** Holds a `CallContext` as percent-encoded JSON. */
export const CONTEXT_HEADER = "Taskloom-Context";

/** What a server cannot know about a caller on another machine. */
export interface CallContext {
  workplace?: Workplace;
  /** The processes of the caller's machine that have ended, so that their claims can be taken up. */
  ended?: string[];
  /** The caller runs the tests itself when the server asks. */
  proof?: boolean;
  /** With `proof`: what else the caller's prover can be asked. */
  asks?: Ask[];
  /** With `proof`: it is on for the caller's whole project, so the list comes to need it. */
  forList?: boolean;
  /** The call is no sign of work, and its reply reaches no model. */
  passive?: boolean;
}

/** The methods of a prover, beside `judge`, that a server may ask its caller to run. */
export const ASKS = ["begin", "putAside", "lacks"] as const;
export type Ask = (typeof ASKS)[number];

/** The `details` of a refusal with `PROOF_NEEDED`. Without `ask`, the task is to be judged. */
export interface Asked {
  task: Task;
  surroundings: Surroundings;
  ask?: Ask;
}

export const answerKey = ({ task, ask }: Omit<Asked, "surroundings">): string =>
  ask ? `${ask} ${task.id}` : task.id;

/** The reason of a refusal that asks the caller's prover about `details.task`. The call is repeated with the answer. */
export const PROOF_NEEDED = "proof_needed";

/** The key of a repeated call's body that holds `{ version, judgement }` under each `answerKey`. */
export const JUDGEMENTS_KEY = "taskloom:judgements";

export const ENDED_LIMIT = 20;
