/** Writes one step, attempt after attempt. */
export interface StepEditor {
  /** Edits the worktree, knowing the step's last failure. Gives a reason if it cannot go on. */
  edit(): Promise<{ gaveUp?: string; said?: string }>;
}
