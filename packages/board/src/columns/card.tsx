import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { Excerpt } from "../markdown/excerpt.js";
import { selection, selectUpTo, toggleSelected } from "../selection/selection.js";
import { useCanWrite } from "../session/summary.js";
import { createCell, useCell } from "../state/cell.js";
import { linkTo, route } from "../state/route.js";
import { spotlight } from "../state/spotlight.js";
import {
  AssignedTo,
  Branch,
  Deferral,
  Due,
  Holder,
  Labels,
  PriorityMark,
  SubtaskProgress,
} from "../task/facts.js";
import { Verdict } from "../task/proof.js";
import { isDeferred, isFinished, plainQuestionOf, standingOf } from "../task/standing.js";
import { counted, firstFew } from "../text/phrases.js";
import { Icon } from "../widgets/icon.js";
import { FailedAttempts, Landing } from "../work/work-facts.js";
import { focusNeighbour, idsBeside } from "./card-focus.js";
import { stepCard } from "./move-card.js";

const TAGS_SHOWN = 4;
const MOVE_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export const dragged = createCell<WireTask | undefined>(undefined);

function CardChips({ task }: { task: WireTask }): JSX.Element {
  const { due, project, tags = [], verification, assigned_to } = task;
  return (
    <span class="chips">
      {verification && <Verdict {...verification} />}
      <Landing task={task} />
      <FailedAttempts task={task} />
      {due && <Due date={due} finished={isFinished(task)} />}
      {isDeferred(task) && <Deferral task={task} />}
      {assigned_to && !isFinished(task) && <AssignedTo name={assigned_to} />}
      <Labels project={project} tags={tags.slice(0, TAGS_SHOWN)} />
      {tags.length > TAGS_SHOWN && <span class="chip">+{tags.length - TAGS_SHOWN}</span>}
    </span>
  );
}

export function Card({ task }: { task: WireTask }): JSX.Element {
  const canWrite = useCanWrite();
  const isSelected = useCell(selection).includes(task.id);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = MOVE_KEYS[event.key];
    if (event.shiftKey && step) {
      if (canWrite && !event.repeat) stepCard(task, step);
    } else if (event.key === " " && canWrite) toggleSelected(task.id);
    else if (!focusNeighbour(event.currentTarget, event.key)) return;
    event.preventDefault();
  };

  const select = (event: MouseEvent & { currentTarget: HTMLElement }): void =>
    event.shiftKey ? selectUpTo(task.id, idsBeside(event.currentTarget)) : toggleSelected(task.id);
  const onClick = (event: MouseEvent & { currentTarget: HTMLElement }): void => {
    if (!canWrite || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    select(event);
  };

  return (
    <li data-selected={isSelected} data-spotlight={spotlight.get()?.id === task.id}>
      <a
        class="card"
        href={linkTo({ task: task.id })}
        data-task={task.id}
        data-standing={standingOf(task)}
        aria-current={route.get().task === task.id}
        draggable={canWrite}
        onDragStart={() => dragged.set(canWrite ? task : undefined)}
        onDragEnd={() => dragged.set(undefined)}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <span class="card-head">
          <span class="id">{task.id}</span>
          {task.parent_id && (
            <span class="clip" title={`Subtask of ${task.parent_id}`}>
              in <span class="id">{task.parent_id}</span>
            </span>
          )}
          {task.notes_total && (
            <span class="with-icon note-count" title={counted(task.notes_total, "note")}>
              <Icon name="note" />
              {task.notes_total}
            </span>
          )}
          <PriorityMark priority={task.priority} />
        </span>
        <span class="card-title" dir="auto">
          {task.title}
        </span>
        <CardChips task={task} />
        <SubtaskProgress task={task} />
        {task.state === "waiting" && (
          <span class="question" dir="auto">
            {plainQuestionOf(task) ?? <Excerpt text={task.waiting_on ?? ""} />}
          </span>
        )}
        {task.blocked_by && !isFinished(task) && (
          <span class="blockers with-icon">
            <Icon name="blocked" />
            Waits for {firstFew(task.blocked_by, 2)}
          </span>
        )}
        {task.paused_by && !isFinished(task) && <span class="hint">Held back by {task.paused_by}</span>}
        <Holder task={task} />
        {task.status === "in_progress" && task.workplace?.branch && <Branch name={task.workplace.branch} />}
      </a>
      {canWrite && (
        <input
          type="checkbox"
          class="select-card"
          aria-label={`Select ${task.id}`}
          tabIndex={-1}
          checked={isSelected}
          onClick={select}
        />
      )}
    </li>
  );
}
