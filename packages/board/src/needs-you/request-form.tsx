import { sameValue } from "@taskloom/core/fields";
import type { WireDetail, WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../actions/question.js";
import { withLatest, write } from "../actions/write.js";
import { callTool } from "../api/request.js";
import { useCanWrite } from "../session/summary.js";
import { linkTo, NO_FILTERS } from "../state/route.js";
import { useLive } from "../state/use-live.js";
import { TaskLink } from "../task/task-line.js";
import { counted, named } from "../text/phrases.js";
import { TypedEarlier } from "../typing/unsent.js";
import { useOutbox } from "../typing/use-outbox.js";
import { ActionButton } from "../widgets/action-button.js";
import { Fold } from "../widgets/fold.js";
import { Pending } from "../widgets/notice.js";
import { CodeDiff } from "../work/code-diff.js";
import { readPatch } from "../work/read-patch.js";
import { AskedBy } from "./asked-by.js";

const STEPS_NAMED = 12;

type Request = NonNullable<WireTask["request"]>;

function RequestedChange({ diff = "", files = [] }: Request): JSX.Element {
  const patches = useMemo(
    () => diff.split(/(?<=\n)(?=diff --git )/).flatMap((patch) => (patch ? { patch } : [])),
    [diff],
  );
  const isCut = !diff || readPatch(patches.at(-1)?.patch ?? "").isCut || patches.length < files.length;
  return (
    <>
      <Fold>
        <CodeDiff patches={patches} />
      </Fold>
      {isCut && (
        <p>
          <strong>
            {diff ? "The diff is not all here." : "The diff is not here. Read it in the clone that asked."}
          </strong>{" "}
          {files.length > 0 && `The request covers ${files.map(({ path }) => path).join(", ")}.`}
        </p>
      )}
    </>
  );
}

function PlannedSteps({ task, subtasks, subtasks_total }: WireDetail): JSX.Element {
  return (
    <>
      <ul class="related">
        {subtasks.slice(0, STEPS_NAMED).map((row) => (
          <li key={row.id}>
            <TaskLink id={row.id} task={row} />
          </li>
        ))}
      </ul>
      <a
        class="link"
        href={linkTo({ ...NO_FILTERS, view: "graph", plan: task.id, focus: undefined, task: undefined })}
      >
        See the graph of its {counted(subtasks_total, "subtask")}
      </a>
    </>
  );
}

/** A decision goes only to the request that the person read. */
function decide(seen: WireTask, send: (if_version: number) => Promise<unknown>): Promise<unknown> {
  // A short reply may cut a request's diff, so the diff is not compared. Every new request has a time of its own.
  // A plan's request has fixed words, and what it asks for is the task itself.
  const identityOf = ({ request, version }: WireTask): unknown =>
    request?.kind === "plan" ? version : [request?.at, request?.text, request?.commit];
  return withLatest(seen, (task) => {
    if (!sameValue(identityOf(task), identityOf(seen)))
      throw new Error(`The request of ${seen.id} changed as you decided, so nothing was done.`);
    return send(task.version);
  });
}

/** What a person is asked to allow, with Allow and Deny. Those appear only with what they are about. */
export function RequestForm({ id }: { id: string }): JSX.Element | null {
  const canWrite = useCanWrite();
  const { data, error } = useLive(() => callTool("get_task", { task_id: id, full: true }), id);
  const why = useOutbox(`${id} why denied`, data?.task.request?.at);
  if (!data) return <Pending what="the request" error={error} />;
  const { task } = data;
  const { request } = task;
  if (!request) return null;

  const isPlan = request.kind === "plan";
  const allow = async (): Promise<void> => {
    await decide(task, (if_version) =>
      write("allow_task", { task_id: id, if_version }, `${id} ${isPlan ? "approved" : "allowed"}`),
    );
    why.setText("");
  };
  const deny = async (): Promise<void> => {
    const consequences = [{ text: "It will be cancelled, with all its subtasks." }];
    if (isPlan && !(await ask({ title: `Deny the plan ${named(task)}?`, consequences, yes: "Deny it" })))
      return;
    const args = { task_id: id, why: why.text.trim() || undefined };
    await decide(task, (if_version) => write("deny_task", { ...args, if_version }, `${id} denied`));
    why.setText("");
  };
  return (
    <div class="asking">
      <AskedBy by={request.by} />
      <p dir="auto">{request.text}</p>
      {isPlan ? <PlannedSteps {...data} /> : <RequestedChange {...request} />}
      <TypedEarlier outbox={why}>
        <strong>This is a new request.</strong> What you typed was for an earlier one.
      </TypedEarlier>
      {canWrite && (
        <div class="decision" key={request.at}>
          <input
            aria-label={`Why ${id} is denied`}
            placeholder="Why, if you deny it"
            value={why.text}
            onInput={(event) => why.setText(event.currentTarget.value)}
          />
          {why.earlier === undefined && <ActionButton act={deny}>Deny</ActionButton>}
          <ActionButton variant="primary" act={allow}>
            {isPlan ? "Approve" : "Allow"}
          </ActionButton>
        </div>
      )}
    </div>
  );
}
