import type { WireDetail } from "@taskloom/tools";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { deleteTasks } from "../actions/set-status.js";
import { reportFailure } from "../actions/toast.js";
import { ChangeList } from "../activity/change-list.js";
import { readWholeTask } from "../api/listings.js";
import { focusTask } from "../columns/card-focus.js";
import { useCanWrite } from "../session/summary.js";
import { createCell, useCell } from "../state/cell.js";
import { linkTo, NO_FILTERS, navigate } from "../state/route.js";
import { showsData, useLive } from "../state/use-live.js";
import { STANDINGS, standingOf } from "../task/standing.js";
import { ActionButton } from "../widgets/action-button.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { Notice, Pending } from "../widgets/notice.js";
import { useHotkey } from "../widgets/use-hotkey.js";
import { Attempts } from "../work/attempts.js";
import { WorkSection } from "../work/work-section.js";
import { useTaskDrafts } from "./drafts.js";
import { EditForm } from "./edit-form.js";
import { KeptDrafts } from "./kept-drafts.js";
import { loadDetail } from "./load-detail.js";
import { Notes } from "./notes.js";
import { Overview } from "./overview.js";
import { Relations } from "./relations.js";

const HISTORY_PAGE_SIZE = 10;
const widePanel = createCell(false);

function Deleted({ id }: { id: string }): JSX.Element {
  return (
    <>
      <Notice icon="trash" title={`${id} was deleted`}>
        <p>Undoing that, in its history, brings it back with its subtasks, notes and links.</p>
      </Notice>
      <KeptDrafts {...useTaskDrafts(id)} />
    </>
  );
}

function TaskBody({ detail, onShowAll }: { detail: WireDetail; onShowAll(): void }): JSX.Element {
  const { task, truncated } = detail;
  const drafts = useTaskDrafts(task.id);
  const draft = drafts.edit.get();
  const edit = (): Promise<void> =>
    readWholeTask(task.id).then((base) => drafts.edit.set({ base, typed: {} }), reportFailure);
  return (
    <>
      {draft ? <EditForm draft={draft} cell={drafts.edit} /> : <Overview task={task} onEdit={edit} />}
      {(truncated || task.notes_total) && (
        <button type="button" class="button quiet show-more" onClick={onShowAll}>
          {truncated ? "This task is long: show all of it" : `Show all ${task.notes_total} notes`}
        </button>
      )}
      <WorkSection task={task} />
      <Attempts task={task} />
      <Relations detail={detail} newSubtasks={drafts.subtask} onShowAll={onShowAll} />
      <Notes task={task} outbox={drafts.note} />
    </>
  );
}

export function TaskPanel({ id }: { id: string }): JSX.Element {
  const canWrite = useCanWrite();
  const [full, setFull] = useState(false);
  const live = useLive(() => loadDetail(id, full), full);
  const found = showsData(live) ? live.data : undefined;
  const task = typeof found === "object" ? found.task : undefined;

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  const close = (): void => {
    navigate({ task: undefined });
    // On a phone the card is hidden until the panel has gone.
    requestAnimationFrame(() => focusTask(id));
  };
  useHotkey("Escape", close);
  const wide = useCell(widePanel);
  const focusLink = linkTo({ ...NO_FILTERS, view: "graph", focus: id, task: undefined });

  return (
    <aside class="panel" aria-label={`Task ${id}`} data-wide={wide} ref={panel} tabIndex={-1}>
      <div class="panel-head">
        <span class="id">{task?.id ?? id}</span>
        {task && (
          <span class="chip standing clip" data-standing={standingOf(task)}>
            <Icon name={standingOf(task)} />
            <span class="clip">{STANDINGS[standingOf(task)]}</span>
          </span>
        )}
        <span class="spacer" />
        {task && (
          <a class="button quiet" href={focusLink} title="Draw this task with all that it waits for">
            <Icon name="graph" />
            <span class="roomy">Focus</span>
          </a>
        )}
        {task && canWrite && (
          <ActionButton variant="icon" label="Delete" act={() => deleteTasks([task])}>
            <Icon name="trash" />
          </ActionButton>
        )}
        <span class="wide-only">
          <IconButton
            icon="fit"
            label={wide ? "Narrow the panel" : "Widen the panel"}
            onClick={() => widePanel.set(!wide)}
          />
        </span>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <div class="panel-body">
        {!found && <Pending what={id} error={live.error} />}
        {found === "deleted" && <Deleted id={id} />}
        {typeof found === "object" && <TaskBody detail={found} onShowAll={() => setFull(true)} />}
        {found && (
          <section aria-label="History">
            <div class="section-head">
              <h3>History</h3>
            </div>
            <ChangeList scope={{ task_id: id }} pageSize={HISTORY_PAGE_SIZE} />
          </section>
        )}
      </div>
    </aside>
  );
}
