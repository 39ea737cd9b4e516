import { LIMITS } from "@taskloom/core";
import { type QuickAdd as ParsedLine, parseQuickAdd } from "@taskloom/tools/quick-add";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { addTask } from "../actions/write.js";
import { filtersOf } from "../api/listings.js";
import { useCell } from "../state/cell.js";
import { type Route, route } from "../state/route.js";
import { useLoaded } from "../state/use-loaded.js";
import { AssignedTo, Due, Labels, PriorityMark } from "../task/facts.js";
import { today } from "../text/dates.js";
import { Unsent } from "../typing/unsent.js";
import { useOutbox } from "../typing/use-outbox.js";
import { onEscape } from "../widgets/forms.js";
import { Icon } from "../widgets/icon.js";
import { Problem } from "../widgets/notice.js";
import { useHotkey } from "../widgets/use-hotkey.js";

type NewTask = ParsedLine & { parent_id?: string };

/** A task added to a filtered board joins what is on show, so that it does not vanish. */
async function readLine(line: string, current: Route): Promise<NewTask> {
  const { project, tags: shown = [], assigned_to, parent_id, priority } = filtersOf(current);
  const task = await parseQuickAdd(line, today());
  if ([...task.title].length > LIMITS.title)
    throw new Error(`A title has at most ${LIMITS.title} characters. Put the rest in its description.`);
  const tags = [...new Set([...(task.tags ?? []), ...shown])];
  return { project, priority, assigned_to, parent_id, ...task, tags };
}

function Understood({ task }: { task: NewTask }): JSX.Element {
  return (
    <output class="chips" aria-label="Understood as">
      <strong dir="auto">{task.title}</strong>
      {task.priority && <PriorityMark priority={task.priority} />}
      {task.due && <Due date={task.due} />}
      <Labels project={task.project} tags={task.tags} />
      {task.assigned_to && <AssignedTo name={task.assigned_to} />}
      {task.parent_id && <span class="chip">in {task.parent_id}</span>}
    </output>
  );
}

export function QuickAdd(): JSX.Element {
  const filters = useCell(route);
  const outbox = useOutbox("quick add");
  const line = outbox.text;
  const input = useRef<HTMLInputElement>(null);
  useHotkey("n", () => input.current?.focus());

  const reading = useLoaded<{ task?: NewTask; problem?: string }>(
    () =>
      readLine(line, filters).then(
        (task) => ({ task }),
        (error: Error) => ({ problem: error.message }),
      ),
    [line, filters],
  );

  const add = (event: Event): void => {
    event.preventDefault();
    outbox.submit(async (text, keys) => {
      const task = await readLine(text, filters).catch((error: Error) => {
        // A line that cannot be read goes straight back to be mended, unless the next has been begun.
        if (input.current?.value !== "") throw error;
        outbox.setText(text);
      });
      if (task) await addTask(task, keys);
    });
  };

  return (
    <>
      <form class="entry quick-add" onSubmit={add}>
        <Icon name="plus" />
        <input
          ref={input}
          aria-label="Add a task"
          placeholder="Add a task"
          autocomplete="off"
          enterkeyhint="done"
          value={line}
          onInput={(event) => outbox.setText(event.currentTarget.value)}
          onKeyDown={onEscape(() => input.current?.blur())}
        />
        <kbd>{line ? "Enter" : "N"}</kbd>
        <div class="popover" data-typed={line !== ""}>
          <Problem>{reading?.problem}</Problem>
          {reading?.task?.title && <Understood task={reading.task} />}
          <p class="hint">
            End with any of <code>by friday</code> <code>!high</code> <code>#tag</code> <code>+project</code>{" "}
            <code>@name</code>
          </p>
        </div>
      </form>
      <Unsent outbox={outbox} />
    </>
  );
}
