import type { JSX } from "preact";
import { confirmDiscard } from "../actions/question.js";
import { labelOf } from "../text/word-refusal.js";
import { ActionButton } from "../widgets/action-button.js";
import { Problem } from "../widgets/notice.js";
import type { TaskDrafts } from "./drafts.js";
import { changedFields, shownText } from "./edit-draft.js";

/** What was typed for a task that has since been deleted, to be copied or to wait for the task's return. */
export function KeptDrafts({ edit, note, answer, subtask }: TaskDrafts): JSX.Element | null {
  const draft = edit.get();
  const outboxes = Object.entries({ Note: note, Answer: answer, Subtask: subtask });
  const texts = [
    ...(draft ? changedFields(draft).map((field) => [labelOf(field), shownText(draft, field)]) : []),
    ...outboxes.flatMap(([label, box]) => [box, ...box.outgoing].map(({ text }) => [label, text])),
  ].filter(([, text]) => text);
  if (texts.length === 0) return null;
  const discard = async (): Promise<void> => {
    if (!(await confirmDiscard())) return;
    edit.set(undefined);
    for (const [, box] of outboxes) {
      box.setText("");
      for (const item of box.outgoing) box.drop(item);
    }
  };
  return (
    <Problem>
      <strong>What you typed is not saved, and is kept here.</strong>
      <p>It goes back into its form if the task is restored.</p>
      {texts.map(([label, text], index) => (
        <label key={index} class="field">
          {label}
          <textarea readOnly value={text} />
        </label>
      ))}
      <div class="buttons">
        <ActionButton act={discard}>Discard</ActionButton>
      </div>
    </Problem>
  );
}
