import type { FolderToolMap, WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { callFolder, useFolder } from "../api/folder.js";
import { type Live, useLive } from "../state/use-live.js";
import { Pending, Problem } from "../widgets/notice.js";
import { CodeDiff } from "./code-diff.js";

type Diff = FolderToolMap["get_diff"]["output"];

/** The diff of the work that the task has, once it has loaded. A commit never changes, so each is read once. */
export function useDiff({ id, work }: WireTask): Live<Diff | undefined> {
  const isOffered = useFolder() !== undefined;
  const loaded = useRef<Diff>();
  const live = useLive(async () => {
    if (isOffered && work && loaded.current?.commit !== work.commit)
      loaded.current = await callFolder("get_diff", { task_id: id });
    return loaded.current;
  }, [id, work?.commit, isOffered]);
  return live.data?.commit === work?.commit ? live : { error: live.error };
}

/** Where the code cannot be shown, the files' names, which the list holds, still can. */
export function TaskDiff({
  task,
  diff,
}: {
  task: WireTask;
  diff: Live<Diff | undefined>;
}): JSX.Element | null {
  const folder = useFolder();
  const { id, work, verification, status } = task;
  if (!work) return null;
  if (diff.data) {
    // The evidence of an earlier completion is about other code.
    const notRun = status === "completed" ? verification?.lines?.not_run : undefined;
    return (
      <>
        <CodeDiff key={work.commit} patches={diff.data.files} notRun={notRun} />
        {diff.data.cut && (
          <p class="hint">
            The change is too large to show whole. <code>taskloom diff {id}</code> has all of it.
          </p>
        )}
      </>
    );
  }
  if (folder && !diff.error) return <Pending what="the diff" />;
  const unnamed = (work.files_total ?? 0) - work.files.length;
  return (
    <>
      <Problem>{diff.error?.message}</Problem>
      <ul class="file-names">
        {work.files.map((path) => (
          <li key={path}>{path}</li>
        ))}
        {unnamed > 0 && <li class="hint">and {unnamed} more</li>}
      </ul>
      {!folder && <p class="hint">Only the owner of the server's folder is shown the code.</p>}
    </>
  );
}
