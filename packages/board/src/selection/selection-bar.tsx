import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { deleteTasks, setStatus } from "../actions/set-status.js";
import { warn } from "../actions/toast.js";
import { useCell } from "../state/cell.js";
import { route } from "../state/route.js";
import { isFinished } from "../task/standing.js";
import { firstFew } from "../text/phrases.js";
import { ActionButton } from "../widgets/action-button.js";
import { IconButton } from "../widgets/icon.js";
import { useHotkey } from "../widgets/use-hotkey.js";
import { BatchForm } from "./batch-form.js";
import { selection } from "./selection.js";

const clear = (): void => selection.set([]);

/** Changes the selected cards in one step, which one Undo reverses. */
export function SelectionBar({ onShow }: { onShow: WireTask[] }): JSX.Element | null {
  const ids = useCell(selection);
  const tasks = onShow.filter(({ id }) => ids.includes(id));
  const [editing, setEditing] = useState(false);
  useLayoutEffect(() => {
    const gone = ids.filter((id) => !tasks.some((task) => task.id === id));
    if (gone.length > 0) {
      selection.set(ids.filter((id) => !gone.includes(id)));
      warn(`No longer on the board, so no longer selected: ${firstFew(gone, 5)}.`);
    }
    if (tasks.length === 0) setEditing(false);
  });
  useLayoutEffect(() => clear, []);
  // With a panel open, Esc closes that first.
  useHotkey("Escape", tasks.length > 0 && !route.get().task ? clear : undefined);
  if (tasks.length === 0) return null;

  const unfinished = tasks.filter((task) => !isFinished(task));
  const clearIfDone = (changed?: WireTask[]): void => changed && clear();
  return (
    <section class="selection-bar" aria-label="Selected tasks">
      <div class="moves">
        <strong role="status">{tasks.length} selected</strong>
        <button type="button" class="button" aria-expanded={editing} onClick={() => setEditing(!editing)}>
          Change…
        </button>
        {unfinished.length > 0 && (
          <>
            <ActionButton act={() => setStatus(unfinished, "completed").then(clearIfDone)}>
              Mark done
            </ActionButton>
            <ActionButton act={() => setStatus(unfinished, "cancelled").then(clearIfDone)}>
              Cancel tasks
            </ActionButton>
          </>
        )}
        <ActionButton key="delete" act={() => deleteTasks(tasks).then(clearIfDone)}>
          Delete tasks
        </ActionButton>
        <IconButton icon="close" label="Select none" onClick={clear} />
      </div>
      {editing && <BatchForm ids={tasks.map(({ id }) => id)} />}
    </section>
  );
}
