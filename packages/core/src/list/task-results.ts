import type { Action, Change } from "../model/change.js";
import type { Note, Standing, Task } from "../model/task.js";
import type { SharingStatus } from "../sharing/sharing.js";
import type { MissingWork } from "./seams.js";

export interface TaskPage {
  tasks: Task[];
  /** Only the first page has the total. */
  total?: number;
  totalCapped?: true;
  nextCursor?: string;
  /** Where a query has few exact matches: up to 10 near ones, best first. */
  similar?: Task[];
}

export interface TaskDetail {
  task: Task;
  /** The last 20 notes, or all with `full`. */
  notes: Note[];
  /** The first 50 subtasks, or all with `full`. */
  subtasks: Task[];
  /** The tasks that depend on this one: the first 50, or all with `full`. */
  blocks: Task[];
  blocksTotal: number;
  /** With `full`: its changes, oldest first. */
  history?: Change[];
  /** Set where `maxCharacters` left something out. */
  nextCursor?: string;
}

/** What a finished prerequisite has to say: the note that it was completed with, or else its last one. */
export interface Handover extends Note {
  taskId: string;
  title: string;
  /** The work was never done. */
  cancelled?: true;
  /** Where it was completed. With saved work, `commit` is that of the work. */
  branch?: string;
  commit?: string;
}

/** Another held task whose saved work touches the same files. */
export interface Overlap {
  taskId: string;
  files: string[];
}

/** What a prover adds to the result of a call that starts a task. */
export interface Handed {
  missingWork?: MissingWork[];
  overlaps?: Overlap[];
  warning?: string;
}

/** A ready task that a claim did not take, since the code that it needs is not here and cannot be fetched. */
export interface PassedOver {
  taskId: string;
  /** The task whose work that is, and the machine that has it. */
  needs: string;
  machine?: string;
}

/** What the result of every write may have. */
export interface Written {
  /** The number of the change. It is absent where the call changed nothing. */
  change?: number;
  /** An earlier call with the same idempotency key did the work. */
  replayed?: true;
  /** The list is shared, but this claim could not be published, so another clone may take the task too. */
  unconfirmed?: true;
}

export interface Claimed extends TaskDetail, Written, Handed {
  claimed: true;
  passedOver?: PassedOver[];
  passedOverTotal?: number;
  /** At most 50 entries, the task's own dependencies first. */
  handover: Handover[];
  handoverTotal: number;
  /** Its ancestors, from the root down. */
  context: Task[];
  /** Who held it last, and where their work is. */
  previousHolder?: { actor: string; machine?: string; worktree?: string; branch?: string };
  /** The caller's other tasks that are in progress: at most 10. */
  alsoHolding: string[];
  alsoHoldingTotal: number;
  alreadyYours?: true;
  /** It was left unfinished in this same worktree. */
  resumed?: true;
}

export type ClaimResult =
  | Claimed
  /** The counts say why nothing is ready. `blocked` includes `waiting` and `deferred`. */
  | {
      claimed: false;
      blocked: number;
      inProgress: number;
      waiting: number;
      deferred: number;
      reserved: number;
      passedOver?: PassedOver[];
      passedOverTotal?: number;
    };

export interface AddResult extends Written {
  task: Task;
  change: number;
  /** Unfinished tasks with nearly the same title: at most 3. */
  similar?: Task[];
}

export interface PlanResult extends Written {
  /** The new ids, in the order given. */
  ids: string[];
  /** The id of each task that had a `ref`. */
  refs: Record<string, string>;
  change: number;
}

/** What completing tasks led to. */
export interface Completion {
  /** The tasks that this made ready: at most 50. */
  unblocked: string[];
  unblockedTotal: number;
  /** The parents whose last open subtask this was. */
  readyToClose: string[];
  /** The text of the `- [ ]` boxes that are still unticked in the description: at most 20. */
  unchecked: string[];
  uncheckedTotal: number;
}

export interface EditResult extends Written, Handed, Partial<Completion> {
  task: Task;
  /** After a reopening: the finished or held tasks that were built on it. */
  builtOnIt?: Group<string>;
  /** The tests are still running, so nothing has changed yet. This says how to wait for them. */
  verifying?: string;
}

export interface CompleteResult extends Omit<EditResult, keyof Completion>, Completion {
  alreadyDone: boolean;
}

/** The result of a call on several tasks, which is one change. `tasks` holds the first 50. */
export type BatchResult<Single> = Omit<Single, "task"> & { tasks: Task[]; taskCount: number };

export interface UndoResult extends Written, Pick<EditResult, "builtOnIt"> {
  /** At most 50 of the tasks touched. */
  tasks: Task[];
  taskCount: number;
  /** The change that was reversed, what it did and who made it. */
  undone: number;
  action: Action;
  actor: string;
  change: number;
}

export interface Summary {
  total: number;
  /** Everything unfinished. */
  pending: number;
  ready: number;
  /** This includes `waiting` and `deferred`. */
  blocked: number;
  waiting: number;
  deferred: number;
  inProgress: number;
  completed: number;
  cancelled: number;
  /** Each task is counted once here, so these add up to `total`. */
  byState: Record<Exclude<Standing, "deleted">, number>;
  /** Tasks that were completed as `unverified`, or whose proof a person overrode. */
  unproven: number;
  highPriorityPending: number;
  /** Unfinished tasks that were due before `today`. */
  overdue: number;
  /** The date in the process's time zone. */
  today: string;
  lastChange: number;
  sync?: SharingStatus;
}

/** The first tasks of a group, and how many it has. */
export interface Group<Item = Task> {
  items: Item[];
  total: number;
}

/** A task with the note that says most about it: its completion note, or its latest. */
export interface NotedTask {
  task: Task;
  note?: Note;
}

/** What happened, and what needs a person. Each group holds at most 50 tasks. */
export interface Standup {
  since: string;
  done: Group<NotedTask>;
  inProgress: Group<NotedTask>;
  /** In progress, but the lease has ended or the holder's process is gone. */
  abandoned: Group<NotedTask>;
  waiting: Group<NotedTask>;
  /** Completed, whenever that was, with work that has not landed. */
  unlanded: Group;
}

/** What an agent needs to know as it starts. Each group holds at most 5 tasks. */
export interface Briefing {
  /** Tasks in progress in this worktree. Those whose holder is gone have the state `abandoned`. */
  here: Group<NotedTask>;
  /** Tasks that can go on now that their question has been answered, those that were asked in this worktree first. */
  answered: Group;
  ready: Group;
  unlanded: Group;
  waiting: number;
}

/** A note that someone else added to a task that the caller held, or to one of its ancestors. */
export interface NewNote extends Note {
  taskId: string;
}

export interface ListedChange extends Change {
  /** `maxCharacters` was reached at this change, so some of its edits, or later changes, may be left out. */
  fillsPage?: true;
}
