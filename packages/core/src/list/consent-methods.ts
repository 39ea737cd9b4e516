import type { Draft } from "../draft/draft.js";
import { VALUE_SCHEMAS } from "../input/field-schemas.js";
import { INPUT_SCHEMAS } from "../input/input-schemas.js";
import { parseInput } from "../input/parse-input.js";
import type { TaskRecord } from "../model/task-record.js";
import { allowRequest, denyRequest, personOnly, setRequest } from "../rules/consent.js";
import { updateTasks } from "../rules/update-task.js";
import { changeTasks } from "./change-tasks.js";
import { checkedRef, single } from "./edit-methods.js";
import type { Session } from "./session.js";
import type { ForceOptions, TaskRef } from "./task-input.js";
import type { TaskList } from "./task-list.js";
import type { EditResult } from "./task-results.js";

export function consentMethods(session: Session): Pick<TaskList, "request" | "allow" | "deny"> {
  async function decide(
    ref: TaskRef,
    options: Pick<ForceOptions, "ifVersion">,
    decision: (draft: Draft, task: TaskRecord) => Promise<void> | void,
  ): Promise<EditResult> {
    if (!session.options.person) throw personOnly("allow or deny a request");
    return single(
      await changeTasks(session, {
        action: "answer",
        refs: [checkedRef(ref)],
        options: parseInput(INPUT_SCHEMAS.force(), options),
        async apply(draft, tasks) {
          for (const task of tasks) await decision(draft, task);
        },
      }),
    );
  }

  return {
    async request(ref, input) {
      const request = parseInput(INPUT_SCHEMAS.request(), input);
      return single(
        await changeTasks(session, {
          action: "update",
          refs: [checkedRef(ref)],
          options: {},
          releases: true,
          async apply(draft, tasks, options) {
            for (const task of tasks) {
              setRequest(draft, task, request);
              await updateTasks(draft, [task], { waitingOn: draft.task(task.id).request?.text }, options);
            }
          },
        }),
      );
    },
    allow: (ref, options = {}) => decide(ref, options, allowRequest),
    async deny(ref, why, options = {}) {
      const reason = why === undefined ? undefined : parseInput(VALUE_SCHEMAS.note, why, "why");
      return decide(ref, options, (draft, task) => denyRequest(draft, task, reason));
    },
  };
}
