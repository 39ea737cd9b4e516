import type { WireSummary } from "@taskloom/tools";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dropQuestions, QuestionDialog } from "../actions/question.js";
import { clearToasts } from "../actions/toast.js";
import { ActivityView } from "../activity/activity-view.js";
import { FolderContext, useLiveFolder } from "../api/folder.js";
import { filtersOf } from "../api/listings.js";
import { callTool } from "../api/request.js";
import { ColumnsView } from "../columns/columns-view.js";
import { GraphView } from "../graph/graph-view.js";
import { NeedsYouView } from "../needs-you/needs-you-view.js";
import { TaskPanel } from "../panel/task-panel.js";
import { ReviewView } from "../review/review-view.js";
import { SignIn } from "../session/sign-in.js";
import { SummaryContext } from "../session/summary.js";
import { token } from "../session/token.js";
import { useConnection, useQuietChanges } from "../session/use-connection.js";
import { useCell } from "../state/cell.js";
import { type Route, route } from "../state/route.js";
import { useLive } from "../state/use-live.js";
import { FilterBar } from "../toolbar/filter-bar.js";
import { QuickAdd } from "../toolbar/quick-add.js";
import { readSearch } from "../toolbar/search-text.js";
import { forgetLabels } from "../toolbar/seen-labels.js";
import { Pending } from "../widgets/notice.js";
import { AgentsAtWork } from "../work/agents-at-work.js";
import { Header, viewOf } from "./header.js";
import { SyncWarning } from "./sync-state.js";
import { Toasts } from "./toasts.js";

function MainView({ current, summary }: { current: Route; summary: WireSummary }): JSX.Element {
  const view = viewOf(current);
  if (view === "activity") return <ActivityView actor={current.actor} />;
  if (view === "needs-you") return <NeedsYouView />;
  if (view === "review") return <ReviewView named={current.review} />;
  const filters = filtersOf(current);
  const named = readSearch(current.q).id;
  return (
    <>
      <div class="toolbar">
        {summary.read_only ? (
          <p class="read-only">Read-only: you can watch, but not change anything.</p>
        ) : (
          <QuickAdd />
        )}
        <FilterBar />
      </div>
      {view === "board" && <AgentsAtWork />}
      {view === "graph" ? (
        <GraphView filters={filters} named={named} />
      ) : (
        <ColumnsView filters={filters} named={named} />
      )}
    </>
  );
}

function Workspace(): JSX.Element {
  const current = useCell(route);
  const connection = useConnection();
  const { data: summary, error } = useLive(() => callTool("get_summary", {}), []);
  const folder = useLiveFolder();
  useQuietChanges(summary);
  // Nothing of one list may linger for whoever signs in next.
  useEffect(
    () => () => {
      clearToasts();
      dropQuestions();
      forgetLabels();
    },
    [],
  );

  return (
    <>
      <Header view={viewOf(current)} summary={summary} connection={connection} />
      {summary && connection === "lost" && (
        <p class="banner" role="alert">
          The connection is lost, so this may be out of date. It will catch up when the server is back.
        </p>
      )}
      {summary && <SyncWarning {...summary} />}
      <div class="workspace">
        {summary ? (
          <SummaryContext.Provider value={summary}>
            <FolderContext.Provider value={folder}>
              <main>
                <MainView current={current} summary={summary} />
              </main>
              {current.task && <TaskPanel key={current.task} id={current.task} />}
            </FolderContext.Provider>
          </SummaryContext.Provider>
        ) : (
          <main>
            <Pending what="the list" error={error} />
          </main>
        )}
      </div>
      <Toasts />
      <QuestionDialog />
    </>
  );
}

export function App(): JSX.Element {
  const signedIn = useCell(token);
  return signedIn ? <Workspace key={signedIn} /> : <SignIn />;
}
