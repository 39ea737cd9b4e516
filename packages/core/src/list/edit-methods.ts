import { VALUE_SCHEMAS } from "../input/field-schemas.js";
import { INPUT_SCHEMAS } from "../input/input-schemas.js";
import { parseInput } from "../input/parse-input.js";
import type { Task } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import { isUnfinished } from "../model/task-state.js";
import { invalid } from "../model/taskloom-error.js";
import { builtOnReopened } from "../queries/related-work.js";
import { MAX_RELATED } from "../queries/task-detail.js";
import { viewTask, viewTasks } from "../queries/views.js";
import { addTasks } from "../rules/add-tasks.js";
import { chooseUndo } from "../rules/choose-undo.js";
import { setRequest } from "../rules/consent.js";
import { recordWork } from "../rules/record-work.js";
import { resolveTask } from "../rules/resolve-task.js";
import { deleteTasks } from "../rules/status.js";
import { undoChange, undoMarks } from "../rules/undo-change.js";
import { answerTask, completeTasks, updateTasks } from "../rules/update-task.js";
import { findLookAlikes } from "../search/look-alikes.js";
import { loadStemmer } from "../search/word-forms.js";
import { type ChangeResult, changeTasks } from "./change-tasks.js";
import { questionAbout } from "./handover.js";
import { perform } from "./perform.js";
import { checkMayAnswer, keepPersonsRights, notProven, toVerification } from "./proof.js";
import type { Session } from "./session.js";
import type { CompleteOptions, ForceOptions, TaskPatch, TaskRef } from "./task-input.js";
import type { TaskList } from "./task-list.js";
import type { Completion, Written } from "./task-results.js";

type EditMethods = Pick<
  TaskList,
  | "add"
  | "addMany"
  | "update"
  | "updateMany"
  | "complete"
  | "completeMany"
  | "delete"
  | "deleteMany"
  | "answer"
  | "verify"
  | "undo"
  | "setVerification"
  | "recordWork"
>;

export const checkedRef = (ref: TaskRef): TaskRef => parseInput(VALUE_SCHEMAS.taskRef, ref, "The task id");
const checkedRefs = (refs: TaskRef[]): TaskRef[] => parseInput(INPUT_SCHEMAS.taskRefs(), refs, "taskIds");

/** The result of a call on one task. */
export function single<Result extends { tasks: Task[]; taskCount: number }>({
  tasks,
  taskCount: _count,
  ...rest
}: Result): Omit<Result, "tasks" | "taskCount"> & { task: Task } {
  return { task: tasks[0] as Task, ...rest };
}

/** For the writes that cannot leave the list as it was. */
const numbered = <Result extends Written>(result: Result): Result & { change: number } =>
  result as Result & { change: number };

export function editMethods(session: Session): EditMethods {
  const update = (refs: TaskRef[], input: TaskPatch): Promise<ChangeResult> => {
    const patch = parseInput(INPUT_SCHEMAS.patch(), input);
    return changeTasks(session, {
      action: "update",
      refs,
      options: patch,
      status: patch.status,
      releases: patch.waitingOn !== undefined,
      apply: (draft, tasks, options) => updateTasks(draft, tasks, patch, options),
    });
  };

  const complete = async (
    refs: TaskRef[],
    input: CompleteOptions = {},
  ): Promise<ChangeResult & Completion & { alreadyDone: boolean }> => {
    const options = parseInput(INPUT_SCHEMAS.complete(), input);
    const result = await changeTasks(session, {
      action: "update",
      refs,
      options,
      status: "completed",
      async apply(draft, tasks, statusOptions) {
        for (const task of tasks.filter(({ status }) => options.work && status !== "completed"))
          await recordWork(draft, task, { work: options.work });
        await completeTasks(draft, tasks, options.note, statusOptions);
      },
    });
    return {
      alreadyDone: false,
      unblocked: [],
      unblockedTotal: 0,
      readyToClose: [],
      unchecked: [],
      uncheckedTotal: 0,
      ...result,
    };
  };

  const remove = async (
    refs: TaskRef[],
    input: ForceOptions = {},
  ): Promise<ChangeResult & { change: number }> =>
    numbered(
      await changeTasks(session, {
        action: "delete",
        refs,
        options: parseInput(INPUT_SCHEMAS.force(), input),
        releases: true,
        apply: (draft, tasks) =>
          deleteTasks(
            draft,
            tasks.map((task) => task.id),
          ),
      }),
    );

  return {
    async add(input) {
      const task = parseInput(INPUT_SCHEMAS.newTask(), input);
      return numbered(
        await perform(session, {
          act: async (draft) => ({ action: "add", facts: { ids: await addTasks(draft, [task], false) } }),
          async reply(draft, { ids: [id = 0] }) {
            const stem = await loadStemmer();
            session.memory.commonTerms ??= new Set();
            const { commonTerms } = session.memory;
            const similar = await viewTasks(
              draft,
              await findLookAlikes(draft, draft.task(id), { stem, commonTerms }),
            );
            return { task: await viewTask(draft, id), ...(similar.length > 0 && { similar }) };
          },
        }),
      );
    },

    async addMany(input) {
      const plan = parseInput(INPUT_SCHEMAS.plan(), input, "tasks");
      return numbered(
        await perform(session, {
          act: async (draft) => ({ action: "add", facts: { ids: await addTasks(draft, plan, true) } }),
          async reply(_draft, facts) {
            const ids = facts.ids.map(formatTaskId);
            const refs = plan.flatMap(({ ref }, index) => (ref === undefined ? [] : [[ref, ids[index]]]));
            return { ids, refs: Object.fromEntries(refs) };
          },
        }),
      );
    },

    update: async (ref, patch) => single(await update([checkedRef(ref)], patch)),
    updateMany: async (refs, patch) => update(checkedRefs(refs), patch),
    complete: async (ref, options) => single(await complete([checkedRef(ref)], options)),
    completeMany: async (refs, options) => complete(checkedRefs(refs), options),
    delete: async (ref, options) => single(await remove([checkedRef(ref)], options)),
    deleteMany: async (refs, options) => remove(checkedRefs(refs), options),

    async answer(ref, input, options = {}) {
      const answer = parseInput(VALUE_SCHEMAS.note, input, "answer");
      checkMayAnswer(session);
      return single(
        await changeTasks(session, {
          action: "answer",
          refs: [checkedRef(ref)],
          options: parseInput(INPUT_SCHEMAS.force(), options),
          apply: (draft, tasks) => {
            for (const task of tasks) answerTask(draft, task, answer);
          },
        }),
      );
    },

    async verify(ref, options = {}) {
      const checked = checkedRef(ref);
      const { prover } = session.options;
      if (!prover)
        throw invalid("Proof is off here, so there is nothing to test the work with.", "proof_off", {});
      const { worktree, ...progress } = options;
      const { task, surroundings } = await session.read(
        async (draft) => questionAbout(draft, await resolveTask(draft, checked), worktree),
        { workplace: true, worktree },
      );
      const judgement = await prover.judge(task, { ...surroundings, ...progress, dryRun: true });
      if (judgement.outcome === "failed" && judgement.reason) throw notProven(task.id, judgement);
      return { ...judgement, task };
    },

    async undo(input = {}) {
      const { taskId, change } = parseInput(INPUT_SCHEMAS.undo(), input);
      return numbered(
        await perform(session, {
          needs: { workplace: true },
          async act(draft) {
            const task =
              taskId === undefined ? undefined : await resolveTask(draft, taskId, { orDeleted: true });
            const target = await chooseUndo(draft, { taskId: task?.id, change });
            const ids = await undoChange(draft, target);
            keepPersonsRights(session, draft);
            const builtOnIt = await builtOnReopened(draft, ids);
            const { number: undone, action, actor } = target;
            return {
              action: "undo",
              facts: {
                ids: ids.slice(0, MAX_RELATED),
                taskCount: ids.length,
                undone,
                action,
                actor,
                ...(builtOnIt && { builtOnIt }),
              },
              undo: { of: undone, marks: await undoMarks(draft, target, draft.counters.lastChange + 1) },
            };
          },
          reply: async (draft, { ids, ...rest }) => ({
            tasks: await viewTasks(
              draft,
              ids.map((id) => draft.task(id)),
            ),
            ...rest,
          }),
        }),
      );
    },

    async recordWork(ref, input) {
      const report = parseInput(INPUT_SCHEMAS.workReport(), input);
      return single(
        await changeTasks(session, {
          action: "work",
          refs: [checkedRef(ref)],
          options: {},
          async apply(draft, tasks, options) {
            for (const task of tasks) {
              await recordWork(draft, task, report);
              if (report.request !== undefined) setRequest(draft, task, report.request);
            }
            const status = report.reopen && !tasks.some(isUnfinished) ? "pending" : undefined;
            await updateTasks(draft, tasks, { status, note: report.note }, options);
          },
        }),
      );
    },

    async setVerification(ref, evidence) {
      return single(
        await changeTasks(session, {
          action: "verify",
          refs: [checkedRef(ref)],
          options: {},
          apply: (draft, tasks) => {
            for (const { id } of tasks)
              draft.edit(id, {
                verification: evidence === null ? null : toVerification({ ...evidence }, draft.now),
              });
          },
        }),
      );
    },
  };
}
