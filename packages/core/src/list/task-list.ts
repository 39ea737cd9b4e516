import type { Task, Verification } from "../model/task.js";
import type { Judgement } from "./seams.js";
import type {
  ClaimOptions,
  CompleteOptions,
  ForceOptions,
  GetOptions,
  HistoryOptions,
  ListOptions,
  NewTask,
  Optional,
  PlaceOptions,
  PlannedTask,
  ProofOptions,
  RequestInput,
  TaskPatch,
  TaskRef,
  WorkReport,
} from "./task-input.js";
import type {
  AddResult,
  BatchResult,
  Briefing,
  ClaimResult,
  CompleteResult,
  EditResult,
  Group,
  ListedChange,
  NewNote,
  PlanResult,
  Standup,
  Summary,
  TaskDetail,
  TaskPage,
  UndoResult,
  Written,
} from "./task-results.js";
import type { TransferMethods } from "./transfer-methods.js";

export interface DeleteResult extends Written {
  task: Task;
  change: number;
}

/**
 * One actor's handle on one owner's list. Each write is one transaction and one entry of history. Every method
 * refuses by rejecting with a `TaskloomError`.
 */
export interface TaskList extends TransferMethods {
  readonly owner: string;
  readonly actor: string;
  /** Adds one task, and names unfinished tasks that have nearly the same title. */
  add(task: NewTask): Promise<AddResult>;
  /**
   * Adds a whole plan, or nothing.
   *
   * @example
   * const { refs } = await tasks.addMany([
   *   { ref: "schema", title: "Design the schema" },
   *   { title: "Write the migration", dependsOn: ["schema"] },
   * ]);
   */
  addMany(tasks: PlannedTask[]): Promise<PlanResult>;
  /** Gives one page of the tasks that match every filter. */
  list(options?: ListOptions): Promise<TaskPage>;
  /**
   * Gives every task that matches, reading page after page as they are needed.
   *
   * @example
   * for await (const task of tasks.iterate({ status: "pending" })) console.log(task.title);
   */
  iterate(options?: Omit<ListOptions, "cursor">): AsyncIterable<Task>;
  /** Reads one task with its notes, its subtasks and the tasks that it blocks. */
  get(id: TaskRef, options?: GetOptions): Promise<TaskDetail>;
  /** Changes a task's fields or status, or adds a note. Setting `waitingOn` releases the claim. */
  update(id: TaskRef, patch: TaskPatch): Promise<EditResult>;
  /** Applies one patch to several tasks, as one change. */
  updateMany(ids: TaskRef[], patch: TaskPatch): Promise<BatchResult<EditResult>>;
  /**
   * Marks a task done. Where the list was given a `prover`, the work is tested first.
   *
   * @throws A `CONFLICT` with the reason `not_proven` if the tests fail, or one that lists the obstacles.
   */
  complete(id: TaskRef, options?: CompleteOptions): Promise<CompleteResult>;
  /** Completes several tasks as one change, in whatever order their links need. */
  completeMany(ids: TaskRef[], options?: CompleteOptions): Promise<BatchResult<CompleteResult>>;
  /** Deletes a task with its subtasks. `undo` brings them back. */
  delete(id: TaskRef, options?: ForceOptions): Promise<DeleteResult>;
  /** Deletes several tasks as one change. */
  deleteMany(ids: TaskRef[], options?: ForceOptions): Promise<BatchResult<DeleteResult>>;
  /**
   * Takes a task, so that no other actor does. Finding and taking it are one transaction.
   *
   * @example
   * const result = await tasks.claim({ project: "web" });
   * if (result.claimed) await tasks.complete(result.task.id, { note: "Done in a1b2c3d" });
   */
  claim(options?: ClaimOptions): Promise<ClaimResult>;
  /** Records the answer to what a task waits on, and ends the wait. It grants no `request`, nor ends a wait for one. */
  answer(id: TaskRef, answer: string, options?: Pick<ForceOptions, "ifVersion">): Promise<EditResult>;
  /** Records what a person is asked to allow, and has the task wait for that. */
  request(id: TaskRef, request: RequestInput): Promise<EditResult>;
  /** Allows exactly what the task's open request asks for, and ends the wait. It needs `person`. */
  allow(id: TaskRef, options?: Pick<ForceOptions, "ifVersion">): Promise<EditResult>;
  /** Turns the task's open request down, and ends the wait. A denied plan is cancelled. It needs `person`. */
  deny(id: TaskRef, why?: string, options?: Pick<ForceOptions, "ifVersion">): Promise<EditResult>;
  /** Tests a task's work as `complete` would, and changes nothing. It needs a `prover`. */
  verify(id: TaskRef, options?: PlaceOptions & ProofOptions): Promise<Judgement & { task: Task }>;
  /** Reverses the numbered change, or else the latest to the task, or else this actor's latest. */
  undo(options?: Optional<{ taskId: TaskRef; change: number }>): Promise<UndoResult>;
  /** Records what a run found, or clears it with null. No tool reaches this. */
  setVerification(id: TaskRef, verification: Omit<Verification, "at"> | null): Promise<EditResult>;
  /** Records a task's saved work, a verdict against it, or what an attempt used. No tool reaches this. */
  recordWork(id: TaskRef, report: WorkReport): Promise<EditResult>;
  /**
   * Extends every lease that this actor holds, says how many, and leaves no history. With `whenDue` it does so only
   * once a third of a lease has passed, and is cheap enough to call before each request.
   */
  renewLeases(options?: Optional<{ whenDue: boolean }>): Promise<number>;
  /** Ends this actor's leases now, so that others may take the tasks. */
  expireLeases(): Promise<number>;
  /** Gives the latest 10 notes that others have added to this actor's work, each only once. */
  takeNewNotes(): Promise<Group<NewNote>>;
  /** Counts the tasks by state. */
  summary(): Promise<Summary>;
  /** Says what was done since a time or a day (yesterday, unless given), what is going on, and what needs a person. */
  standup(options?: Optional<{ since: string }>): Promise<Standup>;
  /** Says what this worktree was doing, what was answered and what is ready. */
  briefing(): Promise<Briefing>;
  /** Reads history. Each change comes with at most its first 20 edits. */
  history(options?: HistoryOptions): Promise<ListedChange[]>;
  /** Gives the number of the latest change, which is the cheapest way to notice another writer. */
  lastChange(): Promise<number>;
}
