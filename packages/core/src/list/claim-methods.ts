import type { Draft } from "../draft/draft.js";
import { INPUT_SCHEMAS } from "../input/input-schemas.js";
import { parseInput } from "../input/parse-input.js";
import { withoutUndefined } from "../model/field-values.js";
import type { TaskRecord } from "../model/task-record.js";
import { claimContext, previousHolderOf } from "../queries/claim-context.js";
import { countSelected } from "../queries/find-selected.js";
import { findMostUrgent } from "../queries/ready-queue.js";
import { type Selection, select } from "../queries/selection.js";
import { taskDetail } from "../queries/task-detail.js";
import { passObstacles, requireVersion } from "../rules/pass-obstacles.js";
import { resolveTask } from "../rules/resolve-task.js";
import { findLeftHere, isCallers, wasLeftHere } from "../rules/resume.js";
import { setStatus } from "../rules/status.js";
import { type Facts, perform } from "./perform.js";
import { keepPersonsRights } from "./proof.js";
import type { Session } from "./session.js";
import type { TaskList } from "./task-list.js";
import type { Claimed, ClaimResult } from "./task-results.js";

type Taken = Facts & Pick<Claimed, "previousHolder" | "alreadyYours" | "resumed">;

async function nextTask(session: Session, draft: Draft, ready: Selection): Promise<TaskRecord | undefined> {
  const left = await findLeftHere(draft, ready, session.actorMemory);
  return left ?? (await findMostUrgent(draft, { ...ready, claimant: draft.actor }, { limit: 1 }))[0];
}

async function whyNone(draft: Draft, ready: Selection): Promise<ClaimResult> {
  const count = (view: Selection["view"]): Promise<number> => countSelected(draft, { ...ready, view });
  return {
    claimed: false,
    blocked: await count("blocked"),
    inProgress: await count("in_progress"),
    waiting: await count("waiting"),
    deferred: await count("deferred"),
    // Whatever is ready, and was not taken, is someone else's.
    reserved: await count("ready"),
  };
}

export function claimMethods(session: Session): Pick<TaskList, "claim"> {
  return {
    async claim(input = {}) {
      const options = parseInput(INPUT_SCHEMAS.claim(), input);
      const { taskId, tag, tags, project, parentId } = options;
      const readyIn = (draft: Draft): Promise<Selection> =>
        select(draft, { tag, tags, project, parentId, status: "ready" });
      return perform<Taken, ClaimResult>(session, {
        needs: { queue: taskId === undefined, workplace: true },
        claims: true,
        async act(draft) {
          const ready = await readyIn(draft);
          const task =
            taskId === undefined ? await nextTask(session, draft, ready) : await resolveTask(draft, taskId);
          if (!task) return { action: "claim", facts: { ids: [] } };
          requireVersion(task, options.ifVersion);
          const facts = withoutUndefined<Taken>({
            ids: [task.id],
            previousHolder: await previousHolderOf(draft, task),
            alreadyYours: isCallers(draft, task) || undefined,
            resumed: (await wasLeftHere(draft, task)) || undefined,
          });
          const leaseExpiresAt = options.lease === false ? undefined : session.leaseEnd(draft);
          await setStatus(draft, [task.id], "in_progress", { leaseExpiresAt });
          passObstacles(draft, [task], options);
          keepPersonsRights(session, draft);
          return { action: "claim", facts };
        },
        async reply(draft, { ids: [id], ...facts }) {
          if (id === undefined) return whyNone(draft, await readyIn(draft));
          return {
            claimed: true,
            ...(await taskDetail(draft, id)),
            ...(await claimContext(draft, id)),
            ...facts,
          };
        },
      });
    },
  };
}
