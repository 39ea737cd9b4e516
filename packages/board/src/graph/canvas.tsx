import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { route } from "../state/route.js";
import { STANDINGS, type Standing, standingOf } from "../task/standing.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { Diagram } from "./diagram.js";
import { GraphNode } from "./graph-node.js";
import type { Link } from "./links.js";
import type { TaskGraph } from "./load-graph.js";
import { goToNode, pan, useKeepPlace } from "./use-viewport.js";

const ZOOM = { step: 1.25, least: 0.1, leastReadable: 0.8, most: 2 };
const ORDER = Object.keys(STANDINGS) as Standing[];
const LINK_LABELS: Record<Link["kind"], string> = {
  dependency: "Must finish before",
  inherited: "Holds up its parent",
  subtask: "Subtask of",
};

function Legend({ tasks, layout }: TaskGraph): JSX.Element {
  const present = new Set(tasks.map(standingOf));
  const kinds = new Set(layout?.edges.map(({ kind }) => kind));
  return (
    <ul class="legend" aria-label="Legend">
      {ORDER.filter((standing) => present.has(standing)).map((standing) => (
        <li key={standing} class="with-icon">
          <Icon name={standing} />
          {STANDINGS[standing]}
        </li>
      ))}
      {[...kinds].map((kind) => (
        <li key={kind} class="line" data-kind={kind}>
          {LINK_LABELS[kind]}
        </li>
      ))}
    </ul>
  );
}

export function Canvas({ graph }: { graph: TaskGraph }): JSX.Element {
  const { layout, context, scope } = graph;
  const tasks = graph.tasks.toSorted((a, b) => ORDER.indexOf(standingOf(a)) - ORDER.indexOf(standingOf(b)));
  const canvas = useRef<HTMLDivElement>(null);
  const [openingScale, setOpeningScale] = useState<number>();
  const [zoom, setZoom] = useState<number>();
  const scale = zoom ?? openingScale ?? 1;
  const zoomTo = (next: number): void => setZoom(Math.min(Math.max(next, ZOOM.least), ZOOM.most));
  const fitting = (): { across: number; whole: number } => {
    if (!layout || !canvas.current) return { across: 1, whole: 1 };
    const across = Math.min(1, canvas.current.clientWidth / layout.width);
    return { across, whole: Math.min(across, canvas.current.clientHeight / layout.height) };
  };
  useLayoutEffect(() => setOpeningScale(Math.max(fitting().across, ZOOM.leastReadable)), []);
  useKeepPlace(canvas, [scale, layout]);

  // It opens at the open task, or else at the work, and goes to each task that is opened later.
  const opened = tasks.find(({ id }) => id === route.get().task)?.id;
  const matches = tasks.filter(({ id }) => !context.has(id));
  const work = scope.focus ?? (matches.find(({ id }) => layout?.boxes.has(id)) ?? matches[0])?.id;
  useLayoutEffect(() => goToNode(canvas.current, opened ?? work), [openingScale]);
  useLayoutEffect(() => goToNode(canvas.current, opened), [opened]);

  const unlinked = tasks.filter(({ id }) => !layout?.boxes.has(id));
  return (
    <>
      <div class="canvas" ref={canvas} onPointerMove={pan}>
        {layout && <Diagram tasks={graph.tasks} context={context} layout={layout} scale={scale} />}
        {unlinked.length > 0 && (
          <section class="unlinked">
            <h2>{layout ? "Without links" : "No links to draw"}</h2>
            {unlinked.map((task) => (
              <GraphNode key={task.id} task={task} isContext={context.has(task.id)} />
            ))}
          </section>
        )}
      </div>
      <div class="graph-foot">
        <Legend {...graph} />
        {layout && (
          <div class="zoom">
            <IconButton icon="minus" label="Zoom out" onClick={() => zoomTo(scale / ZOOM.step)} />
            <IconButton icon="plus" label="Zoom in" onClick={() => zoomTo(scale * ZOOM.step)} />
            <IconButton icon="fit" label="Fit to the window" onClick={() => zoomTo(fitting().whole)} />
          </div>
        )}
      </div>
    </>
  );
}
