// An editor reads the project and files a plan. Nobody can claim a task of it before a person has allowed it.
import { hostname } from "node:os";
import { join } from "node:path";
import { cutText, LIMITS, sessionName } from "@taskloom/core";
import { takeLock } from "@taskloom/system";
import type { WireTask } from "@taskloom/tools";
import { askGit, treeOf } from "../../git/git.js";
import { openProject } from "../../proof/project.js";
import { readRecipe } from "../../proof/recipe.js";
import { conflict, invalid, oneLine } from "../../refusals.js";
import { blanked, recordAttempt } from "./attempt-log.js";
import type { Editor } from "./editor.js";
import { dispatchersFolderOf } from "./folders.js";
import { type Surroundings, WORK_DEFAULTS } from "./options.js";
import { Place } from "./place.js";
import { planPrompt } from "./prompt.js";
import { filing, listFrom, reachOf, refusedReply } from "./reach.js";
import { type Limits, Purse, requireCountable } from "./roster.js";
import type { Usage } from "./spend.js";
import { activityOf, newTurn, type Turn } from "./turn.js";
import { WorkList } from "./work-list.js";

const MOST_SUBTASKS = 200;
const LONGEST_TITLE = 120;
const LOG_KEPT = 1_000_000;
const QUESTION = "Is this plan right?";

export interface PlanOptions extends Surroundings, Limits {
  /** A sentence, or a whole specification. Its first line is the parent's title. */
  goal: string;
  editor: Editor;
  onProgress?(activity: string): void;
}

export interface PlanReport {
  parent: WireTask;
  subtasks: WireTask[];
  /** Why the plan may be incomplete, where the editor was stopped after it had filed tasks. */
  warning?: string | undefined;
  spend: Usage & { seconds: number };
}

function whyUnfinished(ending: Awaited<ReturnType<Turn["run"]>>): string | undefined {
  if (ending.outcome === "finished") return undefined;
  if ("why" in ending) return blanked(ending.why);
  if (ending.outcome === "out_of_budget" || ending.cause === "budget") return "The budget is spent.";
  return ending.cause === "timed_out" ? "Its time was up." : "It was stopped.";
}

/** Takes the editor's tasks. Their parent is added first, and waits, so that none of them is ever ready. */
function draftOf(list: WorkList, title: string, goal: string) {
  let adding: Promise<string> | undefined;
  let filed = 0;
  async function addParent(): Promise<string> {
    const description = goal === title ? undefined : goal;
    const { task } = await list.call("add_task", { title, description, waiting_on: QUESTION });
    await list.call("request_consent", { task_id: task.id });
    return task.id;
  }
  const handlers = filing(async (items, toCall) => {
    const isNew = (ref: unknown): boolean => ref !== undefined && items.some((item) => item.ref === ref);
    if (filed + items.length > MOST_SUBTASKS) return refusedReply(`A plan can have ${MOST_SUBTASKS} tasks.`);
    if (!items.every((item) => listFrom(item.blocks).every(isNew)))
      return refusedReply("blocks can name only a ref of the same call. Use depends_on.");
    adding ??= addParent();
    const parentId = await adding;
    const subtasks = items.map((item) => ({
      ...item,
      parent_id: isNew(item.parent_id) ? item.parent_id : parentId,
    }));
    const reply = await list.reply(...toCall(subtasks));
    if (reply.success) filed += items.length;
    return reply;
  });
  /** Gives the parent's id, or nothing if no task was filed. */
  async function close(): Promise<string | undefined> {
    const parentId = await adding;
    if (parentId && filed === 0) await list.call("delete_task", { task_id: parentId });
    return filed > 0 ? parentId : undefined;
  }
  return { handlers, close };
}

/** Has the editor plan the goal, in a workspace that is thrown away. It rejects if the editor files nothing. */
export async function planWork(options: PlanOptions): Promise<PlanReport> {
  const { editor, signal, timeoutMs = WORK_DEFAULTS.timeoutMs } = options;
  const goal = options.goal.trim();
  const title = cutText(oneLine(goal.split("\n", 1)[0] ?? "").replace(/^#+ /, ""), LONGEST_TITLE);
  if (!title || goal.length > LIMITS.description)
    throw invalid(`The goal must have from 1 to ${LIMITS.description} characters.`, "invalid_input");
  requireCountable([editor], options);
  const project = await openProject(options);
  await editor.check?.(project);
  const base = await askGit(project.root, ["rev-parse", "--verify", "--quiet", "HEAD"]);
  if (!base) throw conflict(`${project.root} has no commit to read. Commit the project first.`, "no_commit");
  const actor = sessionName(editor.name);
  const list = new WorkList(options, actor, { machine: hostname() }, signal);
  await list.hasOthersChanges();

  const draft = draftOf(list, title, goal);

  const folder = join(await dispatchersFolderOf(project), "plan");
  const lock = await takeLock(folder);
  if (!lock)
    throw conflict("Another taskloom plan is running in this repository. Wait for it.", "already_working");
  const place = new Place(project, folder, "work-1");
  const [purse, turn] = [new Purse(options, 1), newTurn(timeoutMs, { interrupted: signal })];
  const [account, startedAt] = [purse.open(), new Date().toISOString()];
  let log = "";
  try {
    await place.occupy(
      { base, start: await treeOf(project.root, base), ownFiles: [] },
      { signal, report: options.onProgress },
    );
    const ending = await turn.run(editor, {
      ...{ workspace: place.workspace, repository: project, maxCost: account.maxCost },
      prompt: planPrompt(goal, (await readRecipe(project, base, project.settings)).command),
      call: reachOf(list, actor, draft.handlers, "You can read the list, and file the plan with add_tasks."),
      log(text, activity) {
        if (log.length < LOG_KEPT) log += text;
        if (activity) options.onProgress?.(activityOf(activity));
      },
      spent(usage) {
        account.add(usage);
        if (purse.isEmpty) turn.stop("budget");
      },
    });
    const parentId = await draft.close();
    const warning = whyUnfinished(ending);
    if (!parentId) {
      const said =
        ending.outcome === "finished" && ending.said ? `It said: ${cutText(blanked(ending.said), 2000)}` : "";
      throw conflict(`${editor.name} filed no plan. ${warning ?? said}`.trim(), "no_plan", {
        program: editor.name,
      });
    }
    const spend = { ...purse.spent, seconds: (Date.now() - Date.parse(startedAt)) / 1000 };
    const { task: parent } = await list.call("record_work", {
      task_id: parentId,
      spend: { agent: editor.name, ...spend },
    });
    const attempt = { agent: editor.name, startedAt, outcome: "asked", log, ...purse.spent } as const;
    await recordAttempt(project, { id: parent.id, createdAt: parent.created_at }, attempt);
    const { tasks: subtasks } = await list.read({ parent_id: parentId, sort: "oldest" }, MOST_SUBTASKS);
    return { parent, subtasks, warning, spend };
  } finally {
    place.vacate();
    await place.remove().finally(() => lock.release());
  }
}
