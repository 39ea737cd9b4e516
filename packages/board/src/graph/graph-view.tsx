import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type TaskFilters, totalOf } from "../api/listings.js";
import { hasCode } from "../api/request.js";
import { useSummary } from "../session/summary.js";
import { useCell } from "../state/cell.js";
import { countFilters, linkTo, navigate, route } from "../state/route.js";
import { showsData, useLive } from "../state/use-live.js";
import { NoTasks } from "../toolbar/no-tasks.js";
import { rememberLabels } from "../toolbar/seen-labels.js";
import { Similar } from "../toolbar/similar.js";
import { Icon } from "../widgets/icon.js";
import { Notice, Pending } from "../widgets/notice.js";
import { Canvas } from "./canvas.js";
import { loadGraph, type TaskGraph } from "./load-graph.js";

/** Ready tasks can be anywhere in a large graph, so they are also named above it. */
function CanStart({ ready: { tasks: ready, total, capped }, caveat, scope }: TaskGraph): JSX.Element {
  const none = caveat && scope.focus ? "Nothing that is drawn can start now" : "Nothing here can start now";
  return (
    <nav class="can-start" aria-label="Can start now">
      <strong>{total > 0 ? "Can start now" : none}</strong>
      {total > 0 && <span class="count">{totalOf({ total, capped })}</span>}
      {ready.map(({ id, title }) => (
        <a key={id} class="chip standing" data-standing="ready" href={linkTo({ task: id })} title={title}>
          {id} <bdi class="clip">{title}</bdi>
        </a>
      ))}
      {total > ready.length && <span class="hint">+{total - ready.length}</span>}
    </nav>
  );
}

export function GraphView({ filters, named }: { filters: TaskFilters; named?: string }): JSX.Element {
  const current = useCell(route);
  const { total } = useSummary();
  const focus = countFilters(current) > 0 ? undefined : current.focus;
  // A search for an id is answered by that task with all that it waits for.
  const scope = { filters, focus: named ?? focus, withFinished: current.finished !== undefined };
  const live = useLive(() => loadGraph(scope, current.task), [scope, current.task]);
  useLayoutEffect(() => rememberLabels(live.data?.tasks ?? []), [live.data]);
  const isMissing = named && hasCode(live.error, "TASK_NOT_FOUND");
  if (total === 0 || isMissing) return <NoTasks named={named} />;
  const graph = showsData(live) ? live.data : undefined;
  const isEmpty = graph?.tasks.length === 0;
  return (
    <>
      <div class="graph">
        <div class="graph-head">
          {focus && (
            <a class="button" data-set href={linkTo({ focus: undefined })} title="Show other tasks too">
              What {focus} waits for
              <Icon name="close" />
            </a>
          )}
          {graph && !isEmpty && <CanStart {...graph} />}
          <label class="with-icon">
            <input
              type="checkbox"
              checked={scope.withFinished}
              onChange={({ currentTarget }) =>
                navigate({ finished: currentTarget.checked ? "shown" : undefined })
              }
            />
            Show finished
          </label>
        </div>
        {!graph && <Pending what="the graph" error={live.error} />}
        {graph?.caveat && <p class="banner">{graph.caveat}</p>}
        {graph && !isEmpty && <Canvas key={JSON.stringify(graph.scope)} graph={graph} />}
        {isEmpty && graph.scope.withFinished && <NoTasks />}
        {isEmpty && !graph.scope.withFinished && (
          <Notice
            icon="graph"
            title={countFilters(current) > 0 ? "No unfinished task matches" : "Everything is finished"}
          >
            <p>The graph leaves out finished work unless you choose Show finished.</p>
          </Notice>
        )}
      </div>
      {filters.query && !named && <Similar filters={filters} />}
    </>
  );
}
