import type { Cell } from "../state/cell.js";
import { useDraft } from "../typing/use-draft.js";
import { type Outbox, useOutbox } from "../typing/use-outbox.js";
import type { EditDraft } from "./edit-draft.js";

/** All that a person can have typed for one task. */
export interface TaskDrafts {
  edit: Cell<EditDraft | undefined>;
  note: Outbox;
  answer: Outbox;
  subtask: Outbox;
}

export function useTaskDrafts(id: string, question?: string): TaskDrafts {
  return {
    edit: useDraft<EditDraft>(`${id} edit`),
    note: useOutbox(`${id} note`),
    answer: useOutbox(`${id} answer`, question),
    subtask: useOutbox(`${id} subtask`),
  };
}
