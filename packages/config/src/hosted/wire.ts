import type { Workplace } from "@taskloom/core";

/** Rises when a client comes to need something of the JSON API that the last release's server lacks. */
export const API_VERSION = 2;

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
  /** The call is no sign of work, and its reply reaches no model. */
  passive?: boolean;
}

/** The reason of a refusal that asks the caller to judge `details.task`, and then to repeat the call. */
export const PROOF_NEEDED = "proof_needed";

/** The key of a repeated call's body that holds `{ version, judgement }` for each task id. */
export const JUDGEMENTS_KEY = "taskloom:judgements";

export const ENDED_LIMIT = 20;
