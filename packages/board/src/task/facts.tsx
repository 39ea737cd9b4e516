import type { Priority } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { serverNow } from "../api/request.js";
import { useSummary } from "../session/summary.js";
import { formatDay, formatMoment, formatSpan, today } from "../text/dates.js";
import { capitalised } from "../text/phrases.js";
import { Avatar } from "../widgets/byline.js";
import { Icon } from "../widgets/icon.js";
import { Commit } from "./proof.js";
import { leaseHasEnded } from "./standing.js";

export function PriorityMark({ priority }: { priority: Priority }): JSX.Element {
  return (
    <span class="priority" data-priority={priority} title={`${capitalised(priority)} priority`}>
      <Icon name={priority} />
      <span>{capitalised(priority)}</span>
    </span>
  );
}

export function Due({ date, finished }: { date: string; finished?: boolean }): JSX.Element {
  const tone = finished || date > today() ? undefined : date < today() ? "bad" : "warn";
  return (
    <time class="chip" data-tone={tone} dateTime={date} title={`Due ${date}`}>
      <Icon name="calendar" />
      {tone === "bad" && "Overdue · "}
      {formatDay(date)}
    </time>
  );
}

export function Labels({ project, tags }: Pick<WireTask, "project" | "tags">): JSX.Element {
  return (
    <>
      {project && (
        <span class="chip">
          <Icon name="project" />
          <span class="clip">{project}</span>
        </span>
      )}
      {tags?.map((tag) => (
        <span key={tag} class="chip tag">
          <span class="clip">{tag}</span>
        </span>
      ))}
    </>
  );
}

/** A cancelled subtask is neither done nor still to do, so it is left out of the bar. */
export function SubtaskProgress({ task }: { task: WireTask }): JSX.Element | null {
  const { subtasks_total = 0, open_subtasks = 0, cancelled_subtasks: cancelled = 0 } = task;
  if (subtasks_total === 0) return null;
  const total = subtasks_total - cancelled;
  const done = total - open_subtasks;
  return (
    <span class="subtask-progress">
      <progress max={total || 1} value={done} aria-hidden="true" />
      <span class="clip">
        {done}/{total} subtasks{cancelled > 0 && `, ${cancelled} cancelled`}
      </span>
    </span>
  );
}

export function Holder({ task }: { task: WireTask }): JSX.Element | null {
  const { actor } = useSummary();
  const { assignee, state, lease_expires_at: end } = task;
  if (!assignee) return null;
  const hint = end && `Lease until ${formatMoment(end)}`;
  return (
    <span class="holder">
      <Avatar name={assignee} />
      <span class="clip" title={assignee}>
        {assignee === actor ? "You" : assignee}
      </span>
      {state === "in_progress" && (
        <span class="lease" title={hint}>
          {end ? `${formatSpan(Date.parse(end) - serverNow())} left` : "No time limit"}
        </span>
      )}
      {state === "abandoned" && (
        <span class="lease chip" data-tone="warn" title={hint}>
          {leaseHasEnded(task) ? "Lease expired" : "Agent stopped"}
        </span>
      )}
    </span>
  );
}

export function AssignedTo({ name }: { name: string }): JSX.Element {
  return (
    <span class="chip" title={`Assigned to ${name}`}>
      <Icon name="person" />
      <span class="clip">{name}</span>
    </span>
  );
}

export function Deferral({ task: { not_before } }: { task: WireTask }): JSX.Element | null {
  if (!not_before) return null;
  return (
    <time class="chip" dateTime={not_before}>
      <Icon name="deferred" />
      Until {formatDay(not_before)}
    </time>
  );
}

export function Branch({ name }: { name: string }): JSX.Element {
  return (
    <span class="with-icon hint branch" title={`Branch ${name}`}>
      <Icon name="branch" />
      <span class="clip">{name}</span>
    </span>
  );
}

/** Where a task's work is to be found. */
export function Workplace(place: Partial<NonNullable<WireTask["workplace"]>>): JSX.Element {
  const { branch, commit, worktree, machine } = place;
  return (
    <span class="chips">
      {branch && <Branch name={branch} />}
      {commit && <Commit hash={commit} />}
      {machine && <span class="hint">{worktree ? `${worktree} on ${machine}` : `on ${machine}`}</span>}
    </span>
  );
}
