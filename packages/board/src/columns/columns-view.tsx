import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type TaskFilters, totalOf } from "../api/listings.js";
import { selection } from "../selection/selection.js";
import { SelectionBar } from "../selection/selection-bar.js";
import { useCell } from "../state/cell.js";
import { spotlight } from "../state/spotlight.js";
import { showsData, useLive } from "../state/use-live.js";
import { STANDINGS } from "../task/standing.js";
import { NoTasks } from "../toolbar/no-tasks.js";
import { rememberLabels } from "../toolbar/seen-labels.js";
import { Similar } from "../toolbar/similar.js";
import { Pending } from "../widgets/notice.js";
import { showCard, useFocusFollowsCard } from "./card-focus.js";
import { Column } from "./column.js";
import { COLUMNS, type ColumnName, columnOf, type Lane, loadLanes, PAGE_SIZE, tasksIn } from "./lanes.js";

/** Scrolls to the card in the spotlight once it has been drawn anew, and on a phone switches to its column. */
function useSpotlight(tasks: WireTask[], shown: ColumnName, choose: (column: ColumnName) => void): void {
  const wanted = useCell(spotlight);
  const reached = useRef<WireTask>();
  useLayoutEffect(() => {
    const drawn = wanted && tasks.find(({ id, version }) => id === wanted.id && version >= wanted.version);
    if (!drawn || reached.current === wanted) return;
    if (columnOf(drawn) !== shown) return choose(columnOf(drawn));
    reached.current = wanted;
    showCard(drawn.id);
  });
}

const firstWithCards = (tasks: WireTask[]): ColumnName | undefined =>
  (["in_progress", "ready", "blocked", "completed"] as const).find((name) =>
    tasks.some((task) => columnOf(task) === name),
  );

export function ColumnsView({ filters, named }: { filters: TaskFilters; named?: string }): JSX.Element {
  const [sizes, setSizes] = useState<Partial<Record<Lane, number>>>({});
  const [chosen, setChosen] = useState<ColumnName>();
  const drawn = useRef<{ asked: string; opening?: ColumnName }>();
  useLayoutEffect(() => spotlight.set(undefined), [JSON.stringify(filters)]);
  const alsoShown = useCell(spotlight)?.id ?? named;
  const asked = JSON.stringify(filters);
  const live = useLive(async () => {
    // Others' changes never take a selected card off the board. A new filter of one's own does.
    const selected = (): string[] => (drawn.current?.asked === asked ? selection.get() : []);
    return { asked, lanes: await loadLanes(filters, sizes, alsoShown, selected) };
  }, [filters, sizes, alsoShown]);
  const tasks = tasksIn(live.data?.lanes);
  // The column that a phone opens on is chosen once for each filter, and stays when its cards leave.
  if (live.data && (live.data.asked !== drawn.current?.asked || !drawn.current.opening))
    drawn.current = { asked: live.data.asked, opening: firstWithCards(tasks) };
  const shown = chosen ?? drawn.current?.opening ?? "ready";
  useSpotlight(tasks, shown, setChosen);
  useFocusFollowsCard();
  useLayoutEffect(() => rememberLabels(tasks), [live.data]);

  if (!showsData(live)) return <Pending what="the board" error={live.error} />;
  const { lanes } = live.data;
  const showMore = (lane: Lane): void =>
    setSizes({ ...sizes, [lane]: lanes[lane].tasks.length + 2 * PAGE_SIZE });
  return (
    <>
      {tasks.length === 0 ? (
        <NoTasks named={named} />
      ) : (
        <>
          <nav class="column-tabs" aria-label="Columns">
            {COLUMNS.map((name) => (
              <button key={name} type="button" aria-pressed={name === shown} onClick={() => setChosen(name)}>
                {STANDINGS[name]} <span class="count">{totalOf(lanes[name])}</span>
              </button>
            ))}
          </nav>
          <div class="columns">
            {COLUMNS.map((name) => (
              <Column key={name} name={name} lanes={lanes} chosen={name === shown} onMore={showMore} />
            ))}
          </div>
        </>
      )}
      {filters.query && !named && <Similar filters={filters} />}
      <SelectionBar onShow={tasks} />
    </>
  );
}
