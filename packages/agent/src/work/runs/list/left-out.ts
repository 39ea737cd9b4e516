import { matchesName, type Task } from "@taskloom/core";
import { whyPaused } from "./paused.js";

/** A goal, then its unfinished descendants. */
export type Family = readonly [goal: Task, ...descendants: Task[]];

/** The ids of the tasks at the bottom of this one, or its own if it has no unfinished subtask. */
export function stepsUnder(family: Family, id: string): string[] {
  const subtasks = family.filter((task) => task.parentId === id);
  return subtasks.length > 0 ? subtasks.flatMap((task) => stepsUnder(family, task.id)) : [id];
}

/** Whoever names the goal may have it, so only a reservation below the goal counts. */
function reservedFor(family: Family, task: Task | undefined): string | undefined {
  if (!task || task === family[0]) return undefined;
  const parent = family.find(({ id }) => id === task.parentId);
  return task.assignedTo ?? reservedFor(family, parent);
}

/**
 * Which of these steps a run must leave on the list for now, and why: those that wait for an answer or a day, those
 * that are reserved for someone other than `caller`, and those that depend on any of them.
 */
export function stepsLeftOut(family: Family, steps: readonly Task[], caller: string): Map<string, string> {
  const leftOut = new Map<string, string>();
  const whyLeftOut = (step: Task): string | undefined => {
    const name = reservedFor(family, step);
    if (name && !matchesName(name, caller)) return `is reserved for ${name}`;
    const needed = step.blockedBy.flatMap((id) => stepsUnder(family, id)).find((id) => leftOut.has(id));
    return whyPaused(step) ?? (needed && `depends on ${needed}`);
  };
  for (let known = -1; known < leftOut.size; ) {
    known = leftOut.size;
    for (const step of steps) {
      const why = leftOut.get(step.id) ?? whyLeftOut(step);
      if (why) leftOut.set(step.id, why);
    }
  }
  return leftOut;
}
