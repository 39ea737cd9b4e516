import type { Status } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { setStatus } from "../actions/set-status.js";
import { reportFailure } from "../actions/toast.js";
import { withLatest, write } from "../actions/write.js";
import { readWholeTask } from "../api/listings.js";
import { type Box, setBox } from "../markdown/boxes.js";
import { Markdown } from "../markdown/markdown.js";
import { AnswerForm } from "../needs-you/answer-form.js";
import { RequestForm } from "../needs-you/request-form.js";
import { useCanWrite, useSummary } from "../session/summary.js";
import { isFinished } from "../task/standing.js";
import { ActionButton } from "../widgets/action-button.js";
import { Icon } from "../widgets/icon.js";
import { TaskFacts } from "./task-facts.js";

const MOVES: Record<Status, Partial<Record<Status, string>>> = {
  pending: { in_progress: "Start", completed: "Mark done", cancelled: "Cancel task" },
  in_progress: { completed: "Mark done", pending: "Release claim", cancelled: "Cancel task" },
  completed: { pending: "Reopen" },
  cancelled: { pending: "Reopen" },
};

/** Changes one box in the description as it now is, so that nobody's edit is lost. */
async function tick({ id, description: shown = "" }: WireTask, box: Box): Promise<void> {
  const whole = await readWholeTask(id);
  // The panel may show only the start of a long description, which ends in the middle of a line.
  const isStartOfIt = shown.endsWith("…") && whole.description?.startsWith(shown.slice(0, -1));
  const seen = (isStartOfIt && whole.description) || shown;
  await withLatest(whole, async ({ version, description: current = "" }) => {
    const description = setBox(seen, current, box);
    if (description === undefined)
      throw new Error("Someone has just changed that line, so its box was left alone.");
    const outcome = `${id}: box ${box.ticked ? "ticked" : "cleared"}`;
    await write("update_task", { task_id: id, if_version: version, description }, outcome);
  });
}

export function Overview({ task, onEdit }: { task: WireTask; onEdit(): void }): JSX.Element {
  const canWrite = useCanWrite();
  const { actor } = useSummary();
  // A move that would need an override is offered, but not urged.
  const isInvited = task.status === "in_progress" ? task.assignee === actor : task.state === "ready";
  const moves = Object.entries(MOVES[task.status]) as [Status, string][];
  if (task.status === "in_progress" && task.assignee !== actor) moves.push(["in_progress", "Take over"]);
  const onTick = (box: Box): Promise<boolean> =>
    tick(task, box).then(
      () => true,
      (error) => {
        reportFailure(error);
        return false;
      },
    );
  return (
    <div class="overview">
      <div class="overview-head">
        <h2 dir="auto">{task.title}</h2>
        {canWrite && (
          <button type="button" class="button quiet" onClick={onEdit}>
            <Icon name="edit" />
            Edit
          </button>
        )}
      </div>
      {canWrite && (
        <div class="moves">
          {moves.map(([status, label], index) => (
            <ActionButton
              key={label}
              variant={index === 0 && isInvited ? "primary" : undefined}
              act={() => setStatus([task], status)}
            >
              {label}
            </ActionButton>
          ))}
        </div>
      )}
      {task.request && !isFinished(task) && <RequestForm id={task.id} />}
      <AnswerForm task={task} />
      <TaskFacts task={task} />
      {task.description && <Markdown text={task.description} onTick={canWrite ? onTick : undefined} />}
    </div>
  );
}
