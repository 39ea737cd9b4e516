import {
  type ImportRecord,
  type Parking,
  type Priority,
  plainWord,
  type Status,
  statusMeaning,
} from "@taskloom/core";
import { places, type Reading, refusal } from "../records/reading.js";
import { RecordReader } from "../records/record-reader.js";
import { unescapeText } from "./escapes.js";
import { priorityOfHeading } from "./heading-priority.js";
import {
  type ChecklistFormat,
  formatOfChecklist,
  linkByNumber,
  readNumberedTitle,
} from "./numbered-plans.js";
import { isPhaseTitle, linkPhases, type Section } from "./phases.js";
import { linkPlan } from "./plan-links.js";
import { type Line, scanLines } from "./scan-lines.js";
import { readFacts } from "./task-facts.js";

type Heading = Extract<Line, { kind: "heading" }>;

interface Item {
  line: Extract<Line, { kind: "item" }>;
  tags: string[];
  sections: Section[];
  priority: Priority | undefined;
  parent?: Item;
  body: string[];
  key?: string;
}

const GENERIC_TITLE = /^(todos?|todolist|todomd|tasks|tasklist|checklist|implementationplan)$/;

export const hasChecklist = (text: string): boolean =>
  scanLines(text.split("\n")).some(({ kind }) => kind === "item");

export const noBoxes = (): Error =>
  refusal(
    'it has no checkbox such as "- [ ]". To have an agent turn a written plan into tasks, give the file to `taskloom plan`.',
    { is_prose: true },
  );

/** The document's own title would be on every task, so it is a tag only where nothing else is. */
function tagsOf(headings: readonly Heading[], documentTitle: Heading | undefined): string[] {
  const isNoise = (heading: Heading): boolean =>
    heading === documentTitle && (headings.length > 1 || GENERIC_TITLE.test(plainWord(heading.title)));
  return headings.flatMap((heading) =>
    isNoise(heading) ? [] : heading.title.replace(/\*\*|`|:$/g, "").trim(),
  );
}

/** Plans often have a bold line, "**Phase 2: Walls**", where a heading belongs. */
function withBoldHeading(line: Line): Line {
  const isBold =
    line.kind === "text" &&
    line.indent === 0 &&
    /^[^\p{L}\p{N}*]{0,20}\*\*[^*]+\*\*[^.]{0,30}$/u.test(line.text);
  if (!isBold || !(isPhaseTitle(line.text) || /^[^:]*priority[^\p{L}]*$/iu.test(line.text))) return line;
  return { ...line, kind: "heading", level: isPhaseTitle(line.text) ? 7 : 8, title: line.text };
}

function collectItems(lines: readonly Line[], warnings: string[]): { items: Item[]; outside: Line[] } {
  const topHeadings = lines.filter((line): line is Heading => line.kind === "heading" && line.level === 1);
  const documentTitle = topHeadings.length === 1 ? topHeadings[0] : undefined;
  const items: Item[] = [];
  const outside: Line[] = [];
  let headings: Heading[] = [];
  let open: Item | undefined;
  let priority: Priority | undefined;
  for (const line of lines.map(withBoldHeading)) {
    if (line.kind === "blank") {
      open?.body.push("");
      continue;
    }
    if (line.kind === "heading") {
      headings = [...headings.filter(({ level }) => level < line.level), line];
      priority = headings.map(({ title }) => priorityOfHeading(title)).findLast(Boolean);
      open = undefined;
      continue;
    }
    // A single space is a slip of the hand: Markdown needs two to nest.
    while (open && line.indent < open.line.indent + 2) open = open.parent;
    if (line.kind === "item") {
      const sections = open?.sections ?? (isPhaseTitle(line.title) ? [...headings, line] : headings);
      open = { line, tags: tagsOf(headings, documentTitle), sections, priority, parent: open, body: [] };
      items.push(open);
    } else if (open) open.body.push(" ".repeat(line.indent - open.line.indent) + line.text);
    else if (line.kind === "text") outside.push(line);
  }
  const leftOut = outside.map(({ number }) => number);
  if (leftOut.length > 0)
    warnings.push(`${places("line", leftOut)}: left out text that is not under a checkbox.`);
  return { items, outside };
}

function textOfBody(body: readonly string[], isExported: boolean): string {
  const margin = body.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const text = body
    .map((line) => line.slice(margin))
    .join("\n")
    .trim();
  return isExported ? unescapeText(text.replace(/^> ?/gm, "")) : text;
}

/** The box wins over an export's word, as someone may since have ticked or cleared it. */
function statusOf(isTicked: boolean, exported: Status | undefined): Status {
  if (isTicked) return exported === "cancelled" ? exported : "completed";
  return exported === "in_progress" ? exported : "pending";
}

/** A heading such as "Blocked" or "Someday" parks the boxes under it. "Review" more often names work to do. */
function parkingUnder(headings: readonly string[]): Parking | undefined {
  const heading = headings.findLast(
    (each) => statusMeaning(each) && !/^(code)?(review|revisi?on)$/.test(plainWord(each)),
  );
  return heading === undefined ? undefined : statusMeaning(heading)?.parked;
}

function readItem(item: Item, format: ChecklistFormat, warnings: string[]): ImportRecord {
  const { number, mark, title, isOptional } = item.line;
  const reader = new RecordReader(`line ${number}`, warnings);
  const exported = readFacts(title, reader);
  const facts = exported ?? readNumberedTitle(title, format);
  const isTicked = /[x✓✔✅☑]/i.test(mark);
  // In Kiro, [-] is in progress and [~] is queued.
  const isKiros = format === "kiro" && /[-~]/.test(mark);
  if (mark && !isTicked && !isKiros) {
    reader.warn(`the mark [${mark}] means different things in different tools, so the task is pending.`);
    reader.keep("Mark", `[${mark}]`);
  }
  // An export states every link that its tasks have.
  if (exported) item.sections = [];
  item.key = facts?.key ?? reader.where;
  const headings = item.tags.filter((tag) => format === "markdown" || !GENERIC_TITLE.test(plainWord(tag)));
  return reader.finish({
    title,
    ...facts,
    priority: facts?.priority ?? item.priority,
    key: item.key,
    description: textOfBody(item.body, exported !== undefined),
    status: statusOf(isTicked, isKiros && mark === "-" ? "in_progress" : facts?.status),
    parked: item.parent ? undefined : parkingUnder(item.tags),
    tags: [...(facts?.tags ?? []), ...(isOptional ? ["optional"] : []), ...headings],
    parent: item.parent?.key,
  });
}

/** Reads a checklist's lines. Without a `format`, the boxes' numbers tell Kiro's and spec-kit's plans from others. */
export function readMarkdown(
  lines: readonly string[],
  given?: ChecklistFormat,
): Reading & { format: ChecklistFormat } {
  const warnings: string[] = [];
  const { items: boxes, outside } = collectItems(scanLines(lines, warnings), warnings);
  const items = boxes.filter((item) => {
    if (!item.line.title && !item.body.some(Boolean))
      warnings.push(`line ${item.line.number}: left out an empty checkbox.`);
    return item.line.title || item.body.some(Boolean);
  });
  if (boxes.length === 0) throw noBoxes();
  const format = given ?? formatOfChecklist(items.map(({ line }) => line.title));
  const records = items.map((item) => readItem(item, format, warnings));
  if (format !== "markdown") {
    linkByNumber(records);
    linkPlan(records, outside, warnings);
  }
  const { parents, hints } = linkPhases(
    records.map((record, index) => ({ record, sections: items[index]?.sections ?? [] })),
  );
  if (format !== "markdown" && hints.length === 0)
    hints.push("The order of a plan's tasks is kept, but only a stated dependency blocks a task.");
  return { format, records: [...records, ...parents], warnings, hints };
}
