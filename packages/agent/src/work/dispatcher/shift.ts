import type { Project } from "../../proof/project.js";
import type { Conversation, Editor } from "./editor.js";
import type { HeldTask } from "./held-task.js";
import type { Lander } from "./lander.js";
import type { AgentState } from "./live-state.js";
import type { Happening } from "./options.js";
import type { Place } from "./place.js";
import type { Purse, Roster } from "./roster.js";
import type { Scope, WorkList } from "./work-list.js";

/** What a dispatcher remembers of a task between attempts. It forgets it when the task goes to a person. */
export interface TaskMemory {
  /** For each failed attempt: its editor, and what would be the same if it failed in that way again. */
  failedBy: string[];
  essences: string[];
  /** The last failure in full. The task keeps only its start. */
  failure?: { verdict: string; why: string; failing?: string[] | undefined };
  conversation?: { editor: string; workspace: string; value: Conversation } | undefined;
}

/** What all the tasks of one run of the dispatcher share. */
export interface Shift {
  project: Project;
  /** Holds the lock, the workspaces, and what a run after a kill needs to go on. */
  folder: string;
  list: WorkList;
  scope: Scope;
  lander: Lander;
  roster: Roster;
  purse: Purse;
  testCommand: string;
  mostAttempts: number;
  timeoutMs: number;
  /** Fires at Ctrl-C, and stops everything. */
  signal: AbortSignal;
  /** Fires when the budget is spent, and stops only the editors. */
  editorsSignal: AbortSignal;
  memoryOf(id: string): TaskMemory;
  emit(happening: Happening): void;
  /** Says that the live state has changed. */
  touch(): void;
  onFiled(ids: string[]): void;
}

/** A task in hand. */
export interface Job {
  shift: Shift;
  held: HeldTask;
  editor: Editor;
  place: Place;
  state: AgentState;
}
