import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { linkTo } from "../state/route.js";
import { Commit } from "../task/proof.js";
import { TaskDiff, useDiff } from "./task-diff.js";
import { Landing } from "./work-facts.js";

/** A task's code in its panel, and whether it has landed. */
export function WorkSection({ task }: { task: WireTask }): JSX.Element | null {
  const diff = useDiff(task);
  const { id, work, status } = task;
  if (!work) return null;
  return (
    <section aria-label="Work">
      <div class="section-head">
        <h3>Work</h3>
        <Landing task={task} />
        <Commit hash={work.landed?.commit ?? work.commit} />
        {status === "completed" && (
          <a class="button quiet" href={linkTo({ view: "review", review: id, task: undefined })}>
            Review
          </a>
        )}
      </div>
      <TaskDiff task={task} diff={diff} />
    </section>
  );
}
