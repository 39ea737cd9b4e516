import { PRIORITIES, readPriority } from "@taskloom/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { announceChange } from "../actions/undo.js";
import { readChange } from "../api/listings.js";
import type { InputOf } from "../api/request.js";
import { send } from "../api/send.js";
import { readTags, tidy } from "../state/route.js";
import { capitalised, counted } from "../text/phrases.js";
import { focusOnMount, useSubmission } from "../widgets/forms.js";
import { Problem } from "../widgets/notice.js";

type Patch = Omit<InputOf<"update_task">, "task_id">;

interface BatchEdit {
  label: string;
  kind: "priority" | "date" | "text";
  /** The field that an empty value clears. Without one, a value is required. */
  clears?: NonNullable<Patch["clear"]>[number];
  patch(value: string): Patch;
}

const EDITS: [BatchEdit, ...BatchEdit[]] = [
  { label: "Set the priority", kind: "priority", patch: (value) => ({ priority: readPriority(value) }) },
  { label: "Add tags", kind: "text", patch: (value) => ({ add_tags: readTags(value) }) },
  { label: "Remove tags", kind: "text", patch: (value) => ({ remove_tags: readTags(value) }) },
  {
    label: "Set the project",
    kind: "text",
    clears: "project",
    patch: (value) => ({ project: tidy("project", value) }),
  },
  { label: "Assign to", kind: "text", clears: "assigned_to", patch: (assigned_to) => ({ assigned_to }) },
  { label: "Set the due date", kind: "date", clears: "due", patch: (due) => ({ due }) },
  { label: "Defer until", kind: "date", clears: "not_before", patch: (not_before) => ({ not_before }) },
];

/** Some of the tasks may be that way already, so it is history that says how many changed. */
async function applyTo(ids: string[], patch: Patch): Promise<void> {
  const { change } = await send("update_task", { task_ids: ids, ...patch });
  if (!change) return announceChange("Nothing changed: the selected tasks were that way already");
  const changed = (await readChange(change).catch(() => undefined))?.task_count;
  const all = counted(ids.length, "task");
  if (changed === undefined) announceChange(`Applied to ${all}`, change);
  else announceChange(changed < ids.length ? `${changed} of ${all} changed` : `${all} changed`, change);
}

export function BatchForm({ ids }: { ids: string[] }): JSX.Element {
  const [edit, setEdit] = useState(EDITS[0]);
  const [value, setValue] = useState("");
  const clears = value.trim() ? undefined : edit.clears;
  const { busy, problem, onSubmit } = useSubmission(() => {
    const patch = clears ? { clear: [clears] } : edit.patch(value.trim());
    return applyTo(ids, patch);
  });
  const field = {
    "aria-label": "New value",
    required: !edit.clears,
    value,
    onInput: (event: { currentTarget: { value: string } }) => setValue(event.currentTarget.value),
  };
  return (
    <form class="moves" onSubmit={onSubmit}>
      <select
        ref={focusOnMount}
        aria-label="What to change"
        onChange={(event) => {
          setEdit(EDITS[event.currentTarget.selectedIndex] ?? edit);
          setValue("");
        }}
      >
        {EDITS.map(({ label }) => (
          <option key={label}>{label}</option>
        ))}
      </select>
      {edit.kind === "priority" ? (
        <select {...field}>
          <option value="">Choose…</option>
          {PRIORITIES.map((priority) => (
            <option key={priority} value={priority}>
              {capitalised(priority)}
            </option>
          ))}
        </select>
      ) : (
        <input type={edit.kind} {...field} />
      )}
      <button type="submit" class="button primary" data-acts aria-disabled={busy}>
        {clears ? "Clear it" : "Apply"}
      </button>
      <Problem>{problem}</Problem>
    </form>
  );
}
