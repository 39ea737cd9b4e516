import type { WireDiff, WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { callFolder, useFolder } from "../api/folder.js";
import { type Live, useLive } from "../state/use-live.js";
import { counted } from "../text/phrases.js";
import { Pending, Problem } from "../widgets/notice.js";
import { CodeDiff } from "./code-diff.js";

/** The diff of the work that the task has, once it has loaded. It is read again only for other work or evidence. */
export function useDiff({ id, work, verification }: WireTask): Live<WireDiff | undefined> {
  const isOffered = useFolder() !== undefined;
  const wanted = [id, work?.commit, verification?.at, isOffered].join();
  const loaded = useRef<{ wanted: string; diff: WireDiff }>();
  const live = useLive(async () => {
    if (isOffered && work && loaded.current?.wanted !== wanted)
      loaded.current = { wanted, diff: await callFolder("get_diff", { task_id: id }) };
    return loaded.current?.diff;
  }, wanted);
  return live.data?.commit === work?.commit ? live : { error: live.error };
}

/** Where the code cannot be shown, the files' names, which the list holds, still can. */
export function TaskDiff({
  task: { id, work },
  diff,
}: {
  task: WireTask;
  diff: Live<WireDiff | undefined>;
}): JSX.Element | null {
  const folder = useFolder();
  if (!work) return null;
  if (diff.data) {
    const { files, not_run, cut, files_left_out: leftOut } = diff.data;
    return (
      <>
        {cut && (
          <p class="hint">
            The change is too large to show whole
            {leftOut && `, so this leaves out ${counted(leftOut, "file")}`}. <code>taskloom diff {id}</code>{" "}
            has all of it.
          </p>
        )}
        <CodeDiff key={work.commit} patches={files} notRun={not_run} />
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
