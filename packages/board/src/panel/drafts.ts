import type { Cell } from "../state/cell.js";
import { useDraft } from "../typing/use-draft.js";
import { type Outbox, useOutbox } from "../typing/use-outbox.js";
import type { EditDraft } from "./edit-draft.js";

/** All that a person can have typed for one task. */
export interface TaskDrafts {
  edit: Cell<EditDraft | undefined>;
  note: Outbox;
  answer: Outbox;
  /** The question that was on show when the answer was begun. */
  answerMeantFor: Cell<string | undefined>;
  subtask: Outbox;
}

export function useTaskDrafts(id: string): TaskDrafts {
  return {
    edit: useDraft<EditDraft>(`${id} edit`),
    note: useOutbox(`${id} note`),
    answer: useOutbox(`${id} answer`),
    answerMeantFor: useDraft<string>(`${id} answer, meant for`),
    subtask: useOutbox(`${id} subtask`),
  };
}
