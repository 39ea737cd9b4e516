import type { WireAboutCode, WireTask } from "@taskloom/tools";
import { type Field, wrapped } from "../terminal/layout.js";
import { counted, type Line, styled } from "../terminal/line.js";
import { section, someOf } from "./section.js";
import { spendText } from "./spend.js";
import { localTime } from "./task-facts.js";

export const shortHash = (hash: string): string => hash.slice(0, 10);

/** A task's code: what was saved, and whether it has landed. */
export function workFields({ id, status, work }: WireTask): Field[] {
  if (!work) return [];
  const { commit, files, files_total, landed } = work;
  return [
    ["Work", `${shortHash(commit)}: ${someOf(files, files_total)}`],
    landed
      ? ["Landed", `on ${landed.branch} as ${shortHash(landed.commit)}`, "green"]
      : ["Landed", status === "completed" && `not yet. To land it: taskloom land ${id}`, "yellow"],
  ];
}

/** How the attempts at a task went, and what they used. */
export function attemptFields({ status, attempts, last_failure: failure, spend }: WireTask): Field[] {
  return [
    ["Failed", attempts ? counted(attempts, "attempt") : undefined],
    [
      "Last failure",
      status !== "completed" &&
        failure &&
        `${failure.why.split("\n", 1)[0]}\n(${failure.by}, ${localTime(failure.at)})`,
      "red",
    ],
    ["Spent", spend && `${spendText(spend)} (${spend.agent})`],
  ];
}

/** What a call that starts, releases or reopens a task has to say about other code. */
export const aboutCodeFields = ({
  overlaps,
  built_on_it,
  built_on_it_total,
  warning,
}: WireAboutCode): Field[] => [
  [
    "Same files",
    overlaps?.map(({ task_id, files }) => `${task_id} has changed ${someOf(files)}`).join("\n"),
    "yellow",
  ],
  ["Built on it", someOf(built_on_it, built_on_it_total), "yellow"],
  ["Warning", warning, "yellow"],
];

/** A command is never wrapped, so that it can be copied. */
export const missingWorkLines = ({ missing_work = [] }: WireAboutCode, width: number): Line[] =>
  section(
    "Work that your files lack",
    missing_work.flatMap(({ task_id, command, conflicts, problem }): Line[] => [
      ["  ", styled("dim", task_id), `  ${command}`],
      ...(problem ? wrapped("    ", problem, width, "yellow") : []),
      ...(conflicts
        ? wrapped("    ", `It leaves conflicts to resolve in ${someOf(conflicts)}.`, width, "yellow")
        : []),
    ]),
  );
