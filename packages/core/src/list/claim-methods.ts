import type { Draft } from "../draft/draft.js";
import { setDelivery } from "../draft/mark-rewritten.js";
import { INPUT_SCHEMAS } from "../input/input-schemas.js";
import { parseInput } from "../input/parse-input.js";
import { withoutUndefined } from "../model/field-values.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import type { Work } from "../model/work.js";
import { claimContext, previousHolderOf } from "../queries/claim-context.js";
import { countSelected } from "../queries/find-selected.js";
import { findMostUrgent } from "../queries/ready-queue.js";
import { prerequisiteWork, toRelated } from "../queries/related-work.js";
import { type Selection, select } from "../queries/selection.js";
import { taskDetail } from "../queries/task-detail.js";
import { passObstacles, requireVersion } from "../rules/pass-obstacles.js";
import { followFailures, hasFailedEnough, putToPerson } from "../rules/record-work.js";
import { resolveTask } from "../rules/resolve-task.js";
import { findLeftHere, isCallers, wasLeftHere } from "../rules/resume.js";
import { setStatus } from "../rules/status.js";
import { handOver, questionAbout, type Start, startOf } from "./handover.js";
import { type Facts, perform } from "./perform.js";
import { keepPersonsRights } from "./proof.js";
import type { RelatedTask } from "./seams.js";
import { conclude, type Session } from "./session.js";
import type { ClaimOptions } from "./task-input.js";
import type { TaskList } from "./task-list.js";
import type { Claimed, ClaimResult, PassedOver } from "./task-results.js";

const PASSED_OVER_LISTED = 10;
const MOST_PASSED_OVER = 1000;

type Taken = Facts &
  Pick<Claimed, "previousHolder" | "alreadyYours" | "resumed" | "passedOver" | "passedOverTotal"> & {
    start?: Start;
  };

/** Thrown inside the claim where something has to be done outside its transaction first. It is then made again. */
class Detour extends Error {
  constructor(readonly take: () => Promise<void>) {
    super();
  }
}

/** Whether each task's work can be had here, by id, as far as this call has found out. */
type Reach = Map<string, boolean>;

/** The task, among this one and those that it builds on, whose work cannot be had here. */
async function outOfReach(
  session: Session,
  draft: Draft,
  task: TaskRecord,
  reach: Reach,
): Promise<RelatedTask | undefined> {
  const { prover } = session.options;
  if (!prover && !draft.proof?.needed) return undefined;
  const needed = [...(await prerequisiteWork(draft, task)), ...(task.work ? [task] : [])].map(toRelated);
  const lacks = prover?.lacks?.bind(prover);
  if (!lacks) {
    const isAway = ({ machine, pushed, landed }: Work): boolean =>
      !pushed && !landed && machine !== undefined && machine !== (draft.here?.machine ?? machine);
    return needed.find(({ work }) => work && isAway(work));
  }
  const known = needed.find(({ id }) => reach.get(id) === false);
  if (known || needed.every(({ id }) => reach.has(id))) return known;
  const question = await questionAbout(draft, task);
  throw new Detour(async () => {
    const lacking = await lacks(question.task, question.surroundings);
    for (const { id } of needed) reach.set(id, !lacking.includes(id));
  });
}

/** What a dead agent left here, or else the most urgent ready task whose code can be had. */
async function nextTask(
  session: Session,
  draft: Draft,
  ready: Selection,
  reach: Reach,
): Promise<{ task?: TaskRecord; passedOver: PassedOver[] }> {
  const passedOver: PassedOver[] = [];
  const left = await findLeftHere(draft, ready, session.actorMemory);
  if (left) return { task: left, passedOver };
  for (let limit = 1; limit <= MOST_PASSED_OVER; limit *= 10) {
    const found = await findMostUrgent(draft, { ...ready, claimant: draft.actor }, { limit });
    for (const task of found.slice(passedOver.length)) {
      const away = await outOfReach(session, draft, task, reach);
      if (!away) return { task, passedOver };
      passedOver.push(
        withoutUndefined({ taskId: formatTaskId(task.id), needs: away.id, machine: away.work?.machine }),
      );
    }
    if (found.length < limit) break;
  }
  return { passedOver };
}

/** A holder that is gone cannot release its task, so the claim that would take it over puts it to a person instead. */
function askPersonAbout(session: Session, { id, version }: TaskRecord): Detour {
  return new Detour(() =>
    session.write(async (draft) => {
      await draft.load([id]);
      if (draft.peek(id)?.version === version) putToPerson(draft, id);
      return conclude(draft, "work", async () => undefined);
    }),
  );
}

async function whyNone(draft: Draft, ready: Selection, passedOver: number): Promise<ClaimResult> {
  const count = (view: Selection["view"]): Promise<number> => countSelected(draft, { ...ready, view });
  return {
    claimed: false,
    blocked: await count("blocked"),
    inProgress: await count("in_progress"),
    waiting: await count("waiting"),
    deferred: await count("deferred"),
    // Whatever else is ready, and was not taken, is someone else's.
    reserved: (await count("ready")) - passedOver,
  };
}

async function claim(session: Session, options: ClaimOptions, reach: Reach): Promise<ClaimResult> {
  const { taskId, tag, tags, project, parentId, worktree } = options;
  const readyIn = (draft: Draft): Promise<Selection> =>
    select(draft, { tag, tags, project, parentId, status: "ready" });
  const { start, ...result } = await perform<Taken, ClaimResult & Pick<Taken, "start">>(session, {
    needs: { queue: taskId === undefined, workplace: true, worktree },
    claims: true,
    async act(draft) {
      const ready = await readyIn(draft);
      const { task, passedOver } =
        taskId === undefined
          ? await nextTask(session, draft, ready, reach)
          : { task: await resolveTask(draft, taskId), passedOver: [] };
      const passed = passedOver.length > 0 && {
        passedOver: passedOver.slice(0, PASSED_OVER_LISTED),
        passedOverTotal: passedOver.length,
      };
      if (!task) return { action: "claim", facts: { ids: [], ...passed } };
      requireVersion(task, options.ifVersion);
      const facts = withoutUndefined<Taken>({
        ids: [task.id],
        previousHolder: await previousHolderOf(draft, task),
        alreadyYours: isCallers(draft, task) || undefined,
        resumed: (await wasLeftHere(draft, task)) || undefined,
        start: session.options.prover && startOf(draft, task),
        ...passed,
      });
      const leaseExpiresAt = options.lease === false ? undefined : session.leaseEnd(draft);
      await setStatus(draft, [task.id], "in_progress", { leaseExpiresAt });
      passObstacles(draft, [task], options);
      keepPersonsRights(session, draft);
      if (task.lastFailure && !facts.alreadyYours && !options.force && (await hasFailedEnough(draft, task)))
        throw askPersonAbout(session, task);
      if (task.lastFailure) await followFailures(draft);
      // The reply has the task's present text.
      if (task.delivery?.rewritten) setDelivery(draft, task.id, { rewritten: undefined });
      return { action: "claim", facts };
    },
    async reply(draft, { ids: [id], ...facts }) {
      if (id === undefined)
        return { ...(await whyNone(draft, await readyIn(draft), facts.passedOverTotal ?? 0)), ...facts };
      return {
        claimed: true,
        ...(await taskDetail(draft, id)),
        ...(await claimContext(draft, id)),
        ...facts,
      };
    },
  });
  return start ? { ...result, ...(await handOver(session, start, worktree)) } : result;
}

export function claimMethods(session: Session): Pick<TaskList, "claim"> {
  return {
    async claim(input = {}) {
      const options = parseInput(INPUT_SCHEMAS.claim(), input);
      const reach: Reach = new Map();
      for (;;) {
        try {
          return await claim(session, options, reach);
        } catch (error) {
          if (!(error instanceof Detour)) throw error;
          await error.take();
        }
      }
    },
  };
}
