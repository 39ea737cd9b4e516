import type { JSX } from "preact";
import { listChanges } from "../api/listings.js";
import { useLoaded } from "../state/use-loaded.js";
import { Avatar } from "../widgets/byline.js";

const CHANGES_READ = 50;

/** It keeps its room while the name is not known, so that the box below it does not move. */
export function AskedBy({ by }: { by?: string }): JSX.Element {
  return (
    <p class="holder asked-by">
      {by && (
        <>
          <Avatar name={by} />
          <span class="clip">{by}</span> <span class="hint">asks</span>
        </>
      )}
    </p>
  );
}

/** A task does not record who put its question, but its history does. */
export function useAsker(task_id: string, question?: string): string | undefined {
  const found = useLoaded(() => {
    if (!question) return undefined;
    return listChanges({ task_id }, CHANGES_READ).then(
      (changes) => {
        const asking = changes.find(({ edits: [edit] }) => edit?.after?.waiting_on || edit?.created);
        return { question, by: asking?.actor };
      },
      // The question can be read and answered without the name.
      () => undefined,
    );
  }, [task_id, question]);
  return found?.question === question ? found?.by : undefined;
}
