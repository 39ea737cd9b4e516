import type { WireSummary } from "@taskloom/tools";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { filtersOf, listTasks } from "../api/listings.js";
import { useNeedsCount } from "../needs-you/count.js";
import { signOut } from "../session/token.js";
import type { Connection } from "../session/use-connection.js";
import { linkTo, NO_FILTERS, type Route } from "../state/route.js";
import { useLive } from "../state/use-live.js";
import { today } from "../text/dates.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { SyncState } from "./sync-state.js";
import { ThemeButton } from "./theme-button.js";

const VIEW_TABS = {
  board: { label: "Board", icon: "board" },
  "needs-you": { label: "Needs you", icon: "inbox" },
  review: { label: "Review", icon: "proven" },
  graph: { label: "Graph", icon: "graph" },
  activity: { label: "Activity", icon: "activity" },
} as const;
type ViewName = keyof typeof VIEW_TABS;
const VIEWS = Object.keys(VIEW_TABS) as ViewName[];

export const viewOf = ({ view }: Route): ViewName => VIEWS.find((name) => name === view) ?? "board";

const CONNECTION_LABELS: Record<Connection, string> = {
  connecting: "Connecting",
  live: "Live",
  lost: "Reconnecting",
};

/** The summary counts by the server's day, and the cards go by the reader's. */
function useOverdue(summary: WireSummary): number {
  const isSameDay = summary.today === today();
  const count = async (): Promise<number | undefined> =>
    isSameDay ? undefined : (await listTasks(filtersOf({ due: "overdue" }), 1)).total;
  return useLive(count, isSameDay).data ?? summary.overdue;
}

function Totals(summary: WireSummary): JSX.Element | null {
  const { completed, pending } = summary;
  const overdue = useOverdue(summary);
  const total = completed + pending;
  if (total === 0) return null;
  return (
    <p class="totals">
      <progress max={total} value={completed} aria-hidden="true" />
      {completed.toLocaleString("en")} of {total.toLocaleString("en")} done
      {overdue > 0 && (
        <a class="chip" data-tone="bad" href={linkTo({ ...NO_FILTERS, view: undefined, due: "overdue" })}>
          {overdue.toLocaleString("en")} overdue
        </a>
      )}
    </p>
  );
}

export function Header(props: {
  view: ViewName;
  summary?: WireSummary;
  connection: Connection;
}): JSX.Element {
  const { view, summary, connection } = props;
  const needs = useNeedsCount(summary);
  useEffect(() => {
    document.title = needs > 0 ? `(${needs}) Taskloom` : "Taskloom";
    return () => {
      document.title = "Taskloom";
    };
  }, [needs]);
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width="22" height="22" />
        <span>Taskloom</span>
      </h1>
      {summary && (
        <span class="owner clip" title={`The list of ${summary.owner}. You act as ${summary.actor}.`}>
          {summary.owner}
        </span>
      )}
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <a
            key={name}
            href={linkTo({ view: name === "board" ? undefined : name, task: undefined, review: undefined })}
            aria-current={name === view && "page"}
          >
            <Icon name={VIEW_TABS[name].icon} />
            {VIEW_TABS[name].label}
            {name === "needs-you" && needs > 0 && <span class="badge">{needs}</span>}
          </a>
        ))}
      </nav>
      {summary && <Totals {...summary} />}
      {summary && <SyncState {...summary} />}
      <span class="connection" role="status" data-connection={connection}>
        <span>{CONNECTION_LABELS[connection]}</span>
      </span>
      <ThemeButton />
      <IconButton icon="leave" label="Sign out" onClick={() => signOut()} />
    </header>
  );
}
