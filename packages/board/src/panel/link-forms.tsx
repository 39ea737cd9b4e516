import type { WireRow, WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportFailure } from "../actions/toast.js";
import { addTask, write } from "../actions/write.js";
import { findTask } from "../api/listings.js";
import { callTool } from "../api/request.js";
import { useLive } from "../state/use-live.js";
import { TaskLine } from "../task/task-line.js";
import { readSearch } from "../toolbar/search-text.js";
import type { Outbox } from "../typing/use-outbox.js";
import { focusOnMount, onEscape, useSubmission } from "../widgets/forms.js";
import { Problem } from "../widgets/notice.js";

const SUGGESTIONS = 6;

/** A bare number may be a word or an id, so it finds both, words first. */
async function findTasks(text: string): Promise<WireRow[]> {
  const { id, query } = readSearch(text);
  const byId = id || /^\s*\d{1,7}\s*$/.test(text) ? await findTask(text.trim()) : undefined;
  if (id) return byId ? [byId] : [];
  const { tasks, similar = [] } = await callTool("list_tasks", {
    query,
    status: "pending",
    limit: 2 * SUGGESTIONS,
  });
  const rows = [...tasks, ...(byId ? [byId] : []), ...similar];
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

interface FormProps {
  task: WireTask;
  onDone(): void;
}

export function DependencyForm({ task, onDone }: FormProps): JSX.Element {
  const [text, setText] = useState("");
  const { data, error } = useLive(() => findTasks(text), text);
  const usable = (rows: WireRow[]): WireRow[] =>
    rows.filter(({ id }) => id !== task.id && !task.depends_on?.includes(id)).slice(0, SUGGESTIONS);
  const link = (id: string): Promise<void> =>
    write("update_task", { task_id: task.id, add_depends_on: [id] }, `${task.id} now waits for ${id}`).then(
      onDone,
    );
  const { problem, onSubmit } = useSubmission(async () => {
    // The suggestions on show may be those of an earlier keystroke.
    const [first] = text.trim() ? usable(await findTasks(text)) : [];
    if (first) await link(first.id);
  });
  const suggestions = error ? [] : data && usable(data);
  return (
    <form class="link-form" onSubmit={onSubmit} onKeyDown={onEscape(onDone)}>
      <input
        ref={focusOnMount}
        aria-label="Task to wait for"
        placeholder="Search, or type an id"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Problem>{problem}</Problem>
      {suggestions?.map((row) => (
        <button
          key={row.id}
          type="button"
          class="task-line"
          data-acts
          onClick={() => link(row.id).catch(reportFailure)}
        >
          <TaskLine id={row.id} task={row} />
        </button>
      ))}
      {suggestions?.length === 0 && <p class="hint">No other task matches.</p>}
    </form>
  );
}

/** It stays open, as subtasks are mostly added several at a time. */
export function SubtaskForm({ task, onDone, outbox }: FormProps & { outbox: Outbox }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    outbox.submit((title, keys) => addTask({ title, parent_id: task.id, project: task.project }, keys));
  };
  return (
    <form class="link-form" onSubmit={onSubmit} onKeyDown={onEscape(onDone)}>
      <input
        ref={focusOnMount}
        aria-label="Title of the subtask"
        placeholder="Title, then Enter. Esc when done"
        value={outbox.text}
        onInput={(event) => outbox.setText(event.currentTarget.value)}
      />
    </form>
  );
}
