import type { Reply } from "@taskloom/tools";
import type { Repository } from "./folders.js";
import type { Usage } from "./spend.js";

/** What an editor needs to go on with an earlier attempt's conversation. */
export interface Conversation {
  id: string;
  /** What it had used by then, since some programs report only running totals. */
  used?: Usage;
}

/** One turn at a task, or at a plan. */
export interface Assignment {
  /** Absent where the editor is asked for a plan. */
  task?: { id: string; title: string };
  /** The folder to edit. Whatever is in it at the end is the work, committed or not. */
  workspace: string;
  /** The task with all that is known about it, and how the last attempt failed. */
  prompt: string;
  /** Set where this editor made the last attempt, in this same workspace. */
  conversation?: Conversation;
  /** The user's checkout and Taskloom's state, which the editor must not write to. */
  repository: Repository;
  /** The dollars that this turn may spend. */
  maxCost?: number;
  /** Fires at the time limit, at Ctrl-C, and when the task is taken away. The editor must then return. */
  signal: AbortSignal;
  /** Calls a tool as the task's holder, who can read, add a note, file tasks, ask, and get a verdict. */
  call(tool: string, args?: object): Promise<Reply>;
  /** Serves the same calls on loopback, as a hosted list, until the turn ends. */
  serve(): Promise<{ url: string; token: string }>;
  /** Adds to the attempt's log. `activity` also names, in the live view, what the editor is doing. */
  log(text: string, activity?: string): void;
  /** Reports what has been used since the last report. */
  spent(usage: Usage): void;
}

/** How a turn ended. Only the judge says whether the work is good, so none of these does. */
export type Ending = { conversation?: Conversation | undefined } & (
  | /** The editor has done what it could. `said` is its last words. */
  { outcome: "finished"; said?: string | undefined }
  /** It crashed or stalled, so its work may be half done. That is saved for the next attempt, and does not land. */
  | { outcome: "failed"; why: string }
  /** It reached `maxCost`. */
  | { outcome: "out_of_budget" }
  /** It met a rate or plan limit, or its service is away. `until` is in milliseconds since 1970. */
  | { outcome: "limited"; why: string; until?: number | undefined }
  /** It cannot sign in, or will not start. */
  | { outcome: "unusable"; why: string }
);

/** Whoever edits. The dispatcher does all else: it claims, saves, judges, lands and completes. */
export interface Editor {
  /** What `assigned_to` calls it. */
  name: string;
  /** What it reports through `spent`. A budget needs `cost`, and a limit on tokens needs `tokens`. */
  reports?: readonly (keyof Usage)[];
  /** Files that it puts in the workspace for itself, which are no part of the work. */
  ownFiles?: readonly string[];
  /** Throws where it cannot work here. It must spend nothing. */
  check?(repository: Repository): Promise<void>;
  /** If this throws, the editor is dropped, and the task is not blamed. */
  edit(assignment: Assignment): Promise<Ending>;
}
