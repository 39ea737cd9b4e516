import { LIMITS } from "@taskloom/core/fields";
import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findTask, listTasks } from "../api/listings.js";
import { linkTo, navigate, route } from "../state/route.js";
import { showsData, useLive } from "../state/use-live.js";
import { verdictTone } from "../task/proof.js";
import { Icon } from "../widgets/icon.js";
import { Notice, Pending } from "../widgets/notice.js";
import { useHotkey } from "../widgets/use-hotkey.js";
import { ReviewedTask } from "./reviewed-task.js";

const GROUPS = ["Waits to land", "Landed", "Reopened"] as const;
const groupOf = ({ status, work }: WireTask): (typeof GROUPS)[number] =>
  status !== "completed" ? "Reopened" : work?.landed ? "Landed" : "Waits to land";

/** What waits to land, oldest first, and then what landed lately. The task on show stays, whatever becomes of it. */
async function loadQueue(shown?: string): Promise<WireTask[]> {
  const [unlanded, done] = await Promise.all([
    listTasks({ status: "unlanded", sort: "oldest" }, LIMITS.pageSize),
    listTasks({ status: "completed", sort: "updated" }, LIMITS.pageSize),
  ]);
  const landed = done.tasks
    .filter(({ work }) => work?.landed)
    .sort((a, b) => (b.completed_at ?? "").localeCompare(a.completed_at ?? ""));
  const tasks = new Map([...unlanded.tasks, ...landed].map((task) => [task.id, task]));
  const other = shown && !tasks.has(shown) && (await findTask(shown));
  return GROUPS.flatMap((group) =>
    [...tasks.values(), ...(other ? [other] : [])].filter((task) => groupOf(task) === group),
  );
}

function Queue({ tasks, shown }: { tasks: WireTask[]; shown: string }): JSX.Element {
  const nav = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    nav.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <nav class="review-queue" aria-label="To review" ref={nav}>
      {tasks.map((task, index) => {
        const [group, previous] = [groupOf(task), tasks[index - 1]];
        const isProven = verdictTone(task.verification?.verdict ?? "") === "good";
        return [
          (!previous || groupOf(previous) !== group) && <h2 key={group}>{group}</h2>,
          <a
            key={task.id}
            class="task-line"
            href={linkTo({ review: task.id })}
            aria-current={task.id === shown}
          >
            <span
              class="with-icon proof-mark"
              data-tone={isProven ? "good" : "warn"}
              title={isProven ? "Proven" : "Not proven"}
            >
              <Icon name={isProven ? "proven" : "unproven"} />
            </span>
            <span class="id">{task.id}</span>
            <bdi class="clip">{task.title}</bdi>
          </a>,
        ];
      })}
    </nav>
  );
}

export function ReviewView({ named }: { named?: string }): JSX.Element {
  // Going to another task of the queue does not read the queue again.
  const drawn = useRef<WireTask[]>([]);
  const absent = drawn.current.some(({ id }) => id === named) ? undefined : named;
  const live = useLive(() => loadQueue(route.get().review), absent);
  const tasks = live.data ?? [];
  drawn.current = tasks;
  const index = named ? tasks.findIndex(({ id }) => id === named) : 0;
  const [previous, task, next] = [tasks[index - 1], tasks[index], index < 0 ? undefined : tasks[index + 1]];
  const goTo = (other?: WireTask): void => other && navigate({ review: other.id }, { replace: true });
  // The address names the task at once, so that no other takes its place while it is read.
  useLayoutEffect(() => {
    if (!named) goTo(task);
  });
  useHotkey("j", () => goTo(next));
  useHotkey("k", () => goTo(previous));

  if (!showsData(live)) return <Pending what="the review" error={live.error} />;
  if (tasks.length === 0) {
    return (
      <Notice icon="proven" title="Nothing to review">
        <p>Work that was completed under proof appears here with its diff, before and after it lands.</p>
      </Notice>
    );
  }
  return (
    <div class="review">
      <Queue tasks={tasks} shown={task?.id ?? ""} />
      <div class="review-main">
        <div class="review-steps">
          <span class="hint">{task && `${index + 1} of ${tasks.length}`}</span>
          <button type="button" class="button quiet" aria-disabled={!previous} onClick={() => goTo(previous)}>
            Previous <kbd>K</kbd>
          </button>
          <button type="button" class="button quiet" aria-disabled={!next} onClick={() => goTo(next)}>
            Next <kbd>J</kbd>
          </button>
        </div>
        {task ? (
          <ReviewedTask
            key={task.id}
            task={task}
            onDecided={() => route.get().review === task.id && goTo(next)}
          />
        ) : (
          <Notice icon="search" title={`There is no task ${named}`}>
            <a class="button" href={linkTo({ review: undefined })}>
              Go to the first
            </a>
          </Notice>
        )}
      </div>
    </div>
  );
}
