import {
  type CallTool,
  diffOfWork,
  landTasks,
  openProject,
  type Project,
  readAttemptLog,
  readAttempts,
  readDispatcherState,
  revertTask,
  waitingTasks,
  workedTask,
} from "@taskloom/agent";
import { localWorkplace, proofFolder } from "@taskloom/config";
import { isTaskloomError, type TaskList, TaskloomError } from "@taskloom/core";
import { type Catalogue, type FolderToolMap, onWire } from "@taskloom/tools";
import { cutDiff } from "./cut-diff.js";
import { createLandings } from "./landings.js";
import { untestedLines } from "./untested-lines.js";

const MOST_DIFF_BYTES = 16 * 1024 ** 2;
const MOST_ATTEMPTS = 20;
const LONGEST_LOG = 200_000;

export interface FolderOptions {
  dir: string;
  /** Landing reads and writes the list through its tools. */
  catalogue: Catalogue;
  /** How long a call waits for tests before it says that they go on. */
  waitMs: number;
}

export interface OwnFolder {
  run: {
    [Name in keyof FolderToolMap]: (
      input: FolderToolMap[Name]["input"],
      tasks: TaskList,
    ) => Promise<FolderToolMap[Name]["output"]>;
  };
  close(): Promise<void>;
}

async function requireWork(call: CallTool, id: string, commit: string): Promise<void> {
  const task = await workedTask(call, id);
  if (task.work.commit === commit) return;
  throw new TaskloomError("CONFLICT", `${task.id} has other work by now. Read it again.`, {
    reason: "work_changed",
    details: { task: task.id },
  });
}

export function openOwnFolder({ dir, catalogue, waitMs }: FolderOptions): OwnFolder {
  const landings = createLandings(waitMs);
  const workplace = localWorkplace({ dir, resident: false });
  let opened: Project | undefined;
  const project = async (): Promise<Project> =>
    (opened ??= await openProject({ dir, stateFolder: proofFolder() }));
  // A list needs no repository, and its board then has no code to show.
  const projectIfAny = (): Promise<Project | undefined> =>
    project().catch((error) => (isTaskloomError(error) ? undefined : Promise.reject(error)));

  const callsOf =
    ({ owner, actor }: TaskList): CallTool =>
    async (tool, args) => {
      const reply = await catalogue.call(tool, args, { owner, actor, person: true });
      if (!reply.success) throw new TaskloomError(reply.error.code, reply.error.message, reply.error);
      return reply.data as never;
    };

  const run: OwnFolder["run"] = {
    async get_folder() {
      const found = await projectIfAny();
      if (!found) return {};
      const [here, dispatcher] = await Promise.all([workplace.here(), readDispatcherState(found)]);
      return { branch: here?.branch, dispatcher: onWire(dispatcher) };
    },

    async get_diff({ task_id }, tasks) {
      const task = await workedTask(callsOf(tasks), task_id);
      const { root } = await project();
      const { bytes, isCut, commit } = await diffOfWork(root, task.work, { maxBytes: MOST_DIFF_BYTES });
      return {
        commit: task.work.commit,
        ...cutDiff(bytes.toString()),
        ...(isCut && { cut: true }),
        not_run: await untestedLines(root, task, commit),
      };
    },

    async list_attempts({ task_id }, tasks) {
      const [found, { task }] = await Promise.all([projectIfAny(), tasks.get(task_id)]);
      const all = found ? await readAttempts(found, task) : [];
      return { attempts: onWire(all.slice(-MOST_ATTEMPTS)), total: all.length };
    },

    async get_log({ task_id, attempt }, tasks) {
      const { task } = await tasks.get(task_id);
      const log = await readAttemptLog(await project(), task, attempt);
      if (log === undefined) {
        const message = `${task.id} has no attempt ${attempt} on this machine.`;
        throw new TaskloomError("VALIDATION_ERROR", message, { reason: "no_such_attempt" });
      }
      return log.length > LONGEST_LOG ? { log: log.slice(-LONGEST_LOG).toWellFormed(), cut: true } : { log };
    },

    land_task: ({ task_id, if_commit, into, along = [] }, tasks) =>
      landings.follow(JSON.stringify(["land", task_id, if_commit, into, along]), async (progress) => {
        const call = callsOf(tasks);
        await requireWork(call, task_id, if_commit);
        const others = (await waitingTasks(call, [task_id]))
          .map(({ task }) => task)
          .filter(({ work }) => work.commit !== if_commit);
        if (others.some(({ id }) => !along.includes(id)))
          return { status: "needs", tasks: others.map(({ id, title }) => ({ id, title })) };
        const report = await landTasks(await project(), call, { ids: [task_id], into }, progress);
        if (report.tasks.every(({ commit }) => commit)) return { status: "done", branch: report.branch };
        const lines = report.tasks.map(({ id, cause }) => (cause ? `${id}: ${cause}` : `${id} landed.`));
        return { status: "failed", why: lines.join("\n") };
      }),

    revert_task: ({ task_id, if_commit, note }, tasks) =>
      landings.follow(JSON.stringify(["revert", task_id, if_commit]), async (progress) => {
        const call = callsOf(tasks);
        await requireWork(call, task_id, if_commit);
        const { branch, builtOnIt } = await revertTask(await project(), call, task_id, { note }, progress);
        return { status: "done", branch, built_on_it: builtOnIt };
      }),
  };
  return { run, close: landings.close };
}
