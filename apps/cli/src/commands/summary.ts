import type { WireSummary } from "@taskloom/tools";
import type { Command } from "commander";
import { action } from "../context/action.js";
import { counted, figure, type Line, type Style, styled } from "../terminal/line.js";
import { syncLines } from "../views/sync-lines.js";
import { STATES } from "../views/task-facts.js";
import { examples } from "./examples.js";

const ORDER = [
  "ready",
  "in_progress",
  "abandoned",
  "waiting",
  "deferred",
  "blocked",
  "completed",
  "cancelled",
] as const;

function summaryLines(summary: WireSummary, place: string | undefined, width: number): Line[] {
  const row = (count: number, label: string, style?: Style): Line => [
    styled(count > 0 ? style : "dim", `  ${figure(count).padStart(figure(summary.total).length)} ${label}`),
  ];
  return [
    [styled("bold", `${counted(summary.total, "task")}, ${figure(summary.pending)} unfinished`)],
    ...ORDER.map((state) => row(summary.by_state[state], STATES[state].text, STATES[state].style)),
    [styled("bold", "Of the unfinished")],
    row(summary.high_priority_pending, "high priority", "red"),
    row(summary.overdue, "overdue", "red"),
    ...(summary.unproven
      ? [[styled("bold", "Of the done")], row(summary.unproven, "unproven", "yellow")]
      : []),
    [styled("dim", `Owner ${summary.owner}${place ? `, in ${place}` : ""}`)],
    ...syncLines(summary.sync, width),
  ];
}

export function summaryCommand(program: Command): void {
  program
    .command("summary")
    .alias("status")
    .description("Count the tasks by state, and say how sharing stands; also called status")
    .addHelpText("after", examples("summary", "status --json"))
    .action(
      action(async (context) => {
        const data = await context.call("get_summary", {});
        return { data, lines: (width) => summaryLines(data, context.server ?? data.store, width) };
      }),
    );
}
