import type { ToolMap } from "@taskloom/tools";
import { fitted, joined, wrapped } from "../terminal/layout.js";
import { counted, type Line, styled } from "../terminal/line.js";
import { verdictOf } from "./proof-evidence.js";
import { partOf, section } from "./section.js";
import { localTime } from "./task-facts.js";

type Standup = ToolMap["get_standup"]["output"];
type Entry = Standup["done"][number];

function entryLines(entry: Entry, facts: (string | undefined)[], width: number): Line[] {
  const { id, title, note, waiting_on } = entry;
  return [
    fitted(["  ", styled("dim", id), `  ${title}`], width),
    ...(facts.some(Boolean)
      ? [
          fitted(
            [
              "    ",
              ...joined(
                facts.map((fact) => fact && [styled("cyan", fact)]),
                ", ",
              ),
            ],
            width,
          ),
        ]
      : []),
    ...(waiting_on ? wrapped("    ", waiting_on, width, "magenta") : []),
    ...(note && !waiting_on ? wrapped("    ", note.text, width, "dim") : []),
  ];
}

const branchOf = (place: { branch?: string } | undefined): string | undefined =>
  place?.branch && `on ${place.branch}`;

/** Who finished what, who is at work, and what will not move without a person. */
export function standupLines(standup: Standup, width: number): Line[] {
  const group = (
    title: string,
    name: "done" | "in_progress" | "abandoned" | "waiting" | "unlanded",
    facts: (entry: Entry) => (string | undefined)[],
  ): Line[] =>
    section(
      title,
      standup[name].flatMap((entry) => entryLines(entry, facts(entry), width)),
      partOf(standup[name].length, standup[`${name}_total`]),
    );
  const lines = [
    ...group("Done", "done", ({ completed_by, completed_at, completed_in, verification }) => [
      completed_by,
      completed_at && localTime(completed_at),
      branchOf(completed_in),
      verification && verdictOf(verification),
    ]),
    ...group("Done, but not landed", "unlanded", ({ work }) => [
      work && counted(work.files_total ?? work.files.length, "file"),
    ]),
    ...(standup.unlanded_total > 0 ? [[styled("dim", "  To land it: taskloom land")]] : []),
    ...group("In progress", "in_progress", ({ assignee, workplace }) => [assignee, branchOf(workplace)]),
    ...group("Abandoned", "abandoned", ({ assignee, workplace }) => [
      `left by ${assignee}`,
      branchOf(workplace),
    ]),
    ...group("Waiting for a person", "waiting", () => []),
  ];
  return [
    [styled("bold", `Since ${localTime(standup.since)}`)],
    ...(lines.length > 0 ? lines : ["Nothing was done, nothing is under way, and nothing needs you."]),
  ];
}
