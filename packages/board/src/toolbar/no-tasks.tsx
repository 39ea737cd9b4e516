import type { JSX } from "preact";
import { wasDeleted } from "../api/listings.js";
import { useSummary } from "../session/summary.js";
import { countFilters, linkTo, NO_FILTERS, route } from "../state/route.js";
import { useLive } from "../state/use-live.js";
import { Notice } from "../widgets/notice.js";

/** `named` is the id that was searched for. */
export function NoTasks({ named }: { named?: string }): JSX.Element {
  const { total, read_only, owner, store } = useSummary();
  const { data: deleted } = useLive(async () => named && (await wasDeleted(named)) && named, named);
  if (named && deleted === named) {
    return (
      <Notice icon="trash" title={`${named} was deleted`}>
        <a class="button" href={linkTo({ task: named })}>
          Open its history to restore it
        </a>
      </Notice>
    );
  }
  if (total > 0 && countFilters(route.get()) > 0) {
    return (
      <Notice icon="search" title="No task matches">
        <p>Search looks for every word in titles, descriptions, tags and notes.</p>
        <a class="button" href={linkTo(NO_FILTERS)}>
          Show all tasks
        </a>
      </Notice>
    );
  }
  return (
    <Notice icon="board" title="No tasks yet">
      <p>
        {read_only ? "Tasks" : "Add one above, or ask an agent to plan the work. Its tasks"} will appear here
        as they are made.
      </p>
      <p class="hint">
        This is the list of <code>{owner}</code>
        {store && (
          <>
            {" in "}
            <code>{store}</code>
          </>
        )}
      </p>
    </Notice>
  );
}
