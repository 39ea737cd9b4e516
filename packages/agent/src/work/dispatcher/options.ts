// What a caller gives the dispatcher, and what it is told.
import type { Chosen, ProofSettings } from "../../proof/project.js";
import type { Proposed } from "../forges/open-pull-request.js";
import type { Editor } from "./editor.js";
import type { DispatcherState } from "./live-state.js";
import type { Limits } from "./roster.js";
import type { Usage } from "./spend.js";
import type { ListAccess, Scope } from "./work-list.js";

export const WORK_DEFAULTS = { jobs: 2, attempts: 3, timeoutMs: 60 * 60_000 } as const;
export const MOST_JOBS = 64;

/** Which list and which project. */
export interface Surroundings extends ListAccess {
  /** A folder of the project, in a git repository. */
  dir: string;
  /** A folder outside the repository, for workspaces, test results and attempts' logs. */
  stateFolder: string;
  settings?: Chosen<ProofSettings> | undefined;
  /** The time for one attempt: an hour unless given. */
  timeoutMs?: number | undefined;
  /** Stops it. Work in hand is saved, and its tasks are released. */
  signal?: AbortSignal | undefined;
}

export interface DispatchOptions extends Surroundings, Limits {
  editors: readonly Editor[];
  /** Narrows the work, as it narrows `claim_task`. */
  scope?: Scope | undefined;
  /** The branch to land on. Unless given, it is `taskloom/` and the name of the current branch. */
  into?: string | undefined;
  /** Lands on the remote's branch. */
  push?: boolean | undefined;
  /** At the end, pushes the target and opens a pull request into the current branch. */
  pullRequest?: boolean | { apiUrl?: string | undefined } | undefined;
  /** How many tasks are worked at once: 2 unless given. */
  jobs?: number | undefined;
  /** How many attempts a task gets before it goes to a person: 3 unless given. */
  attempts?: number | undefined;
  /** Stays when nothing more can be done, and takes up answers and new work. */
  watch?: boolean | undefined;
  /** This process, as a `Workplace` names it. With it, the tasks in hand show as abandoned as soon as it is killed. */
  process?: string | undefined;
  /** Is asked once the checks have passed, and before anything is changed or spent. */
  confirm?(preview: Preview): boolean | Promise<boolean>;
  onEvent?(event: WorkEvent): void;
  /** Is told the live state whenever that changes, at most a few times a second. */
  onState?(state: DispatcherState): void;
  /** Is told which check is running, before the work starts. */
  onProgress?(activity: string): void;
}

export interface Named {
  task: string;
  title: string;
}

/** What the dispatcher is about to do. */
export interface Preview {
  agents: string[];
  jobs: number;
  attempts: number;
  target: string;
  remote?: string | undefined;
  /** The commit that work will start from, and the branch that it is taken from where the target is new. */
  commit: string;
  madeFrom?: string | undefined;
  testCommand: string;
  /** The tests that fail before any work. They are not held against a task. */
  failingBefore: string[];
  /** The first 20 tasks that can start now. */
  ready: Named[];
  readyTotal: number;
  unfinished: number;
  warnings: string[];
}

export interface Landed extends Named {
  agent?: string | undefined;
  /** Absent for a parent, which has no work of its own. */
  commit?: string | undefined;
  verdict: string;
}

export interface Waiting extends Named {
  question: string;
  /** `allow` where `taskloom allow` ends the wait, and else `answer`. */
  needs: "answer" | "allow";
  /** The person to whom the task is assigned, if any. */
  for?: string | undefined;
}

export type Happening =
  | ({ event: "started"; agent: string; attempt: number } & Named)
  | ({ event: "failed"; agent: string; attempt: number; verdict: string; why: string } & Named)
  | ({ event: "landed" } & Landed)
  | ({ event: "waiting" } & Waiting)
  | ({ event: "released"; why: string } & Named)
  | { event: "paused"; agent: string; why: string; until: string }
  | { event: "dropped"; agent: string; why: string };

export type WorkEvent = Happening & { at: string };

export interface WorkReport {
  /** `finished` means that nothing more could be done, and `no_agent` that every editor was dropped. */
  ended: "finished" | "declined" | "interrupted" | "budget" | "no_agent" | "error";
  /** No task in scope is unfinished, but for those that agents have filed for a person. */
  allLanded: boolean;
  error?: { reason: string; message: string } | undefined;
  target: string;
  remote?: string | undefined;
  landed: Landed[];
  /** Each of these lists stops at 200 tasks. */
  waiting: Waiting[];
  waitingTotal: number;
  left: (Named & { why: string })[];
  leftTotal: number;
  dropped: { agent: string; why: string }[];
  spend: Usage & { seconds: number };
  pullRequest?: Proposed | undefined;
}
