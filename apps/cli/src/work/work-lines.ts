// How the dispatcher's preview, events, live state and report read on a terminal.
import type { AgentState, DispatcherState, Preview, Usage, WorkEvent, WorkReport } from "@taskloom/agent";
import { fields, fitted, joined, padded, widest, wrapped } from "../terminal/layout.js";
import { counted, figure, type Line, type Style, styled } from "../terminal/line.js";
import { duration, spendText, usageWords } from "../views/spend.js";

const [SHOWN, QUESTION_LINES] = [20, 4];

const firstLine = (text: string): string => text.split("\n", 1)[0] ?? "";
const clock = (at: string): string => new Date(at).toTimeString().slice(0, 8);

const more = (shown: number, total: number): Line[] =>
  total > shown ? [[styled("dim", `  and ${figure(total - shown)} more`)]] : [];

export function previewLines(preview: Preview, limits: Usage, width: number): Line[] {
  const { agents, jobs, attempts, target, remote, madeFrom, commit, failingBefore, ready, readyTotal } =
    preview;
  const start = madeFrom ? `, made from ${madeFrom} at ${commit.slice(0, 7)}` : ` at ${commit.slice(0, 7)}`;
  const red =
    failingBefore.length > 0
      ? ` (${counted(failingBefore.length, "test")} red already: ${failingBefore.slice(0, 3).join(", ")})`
      : "";
  const facts = fields(
    [
      ["Agents", `${agents.join(", ")}: ${jobs} at a time, ${counted(attempts, "attempt")} for a task`],
      ["Lands on", `${target}${start}${remote ? `, pushed to ${remote}` : ""}`],
      ["Tests", preview.testCommand + red],
      ["Stops at", usageWords(limits).join(" or ")],
      ["Tasks", `${figure(preview.unfinished)} unfinished, of which ${figure(readyTotal)} can start now`],
    ],
    width,
  );
  return [
    ...facts,
    ...ready.map(({ task, title }) => fitted(["    ", styled("cyan", task), `  ${title}`], width)),
    ...more(ready.length, readyTotal),
    ...preview.warnings.flatMap((warning) => wrapped("  ", warning, width, "yellow")),
  ];
}

function wordsOf(event: WorkEvent): [style: Style | undefined, subject: string, text: string] {
  switch (event.event) {
    case "started":
      return [undefined, event.task, `${event.title} (${event.agent}, attempt ${event.attempt})`];
    case "failed":
      return ["red", event.task, firstLine(event.why)];
    case "landed":
      return [
        "green",
        event.task,
        `${event.title} (${event.commit?.slice(0, 7) ?? "its subtasks have landed"}, ${event.verdict})`,
      ];
    case "waiting":
      return ["yellow", event.task, firstLine(event.question)];
    case "released":
      return ["dim", event.task, event.why];
    case "paused":
      return ["yellow", event.agent, `until ${clock(event.until)}. ${event.why}`];
    case "dropped":
      return ["red", event.agent, event.why];
  }
}

export function eventLine(event: WorkEvent, width: number): Line {
  const [style, subject, text] = wordsOf(event);
  return fitted(
    joined([
      [styled("dim", clock(event.at))],
      [styled(style, event.event.padEnd(8))],
      [styled("cyan", subject)],
      text,
    ]),
    width,
  );
}

export function liveLines(state: DispatcherState, width: number, rows: number): Line[] {
  const { agents, queue, queueTotal, landed, waiting, left, spend } = state;
  const since = (at: string): string => duration((Date.now() - Date.parse(at)) / 1000);
  const nameWidth = widest(agents.map(({ agent }) => agent));
  const agentLine = ({ agent, task, title, step, activity, since: at }: AgentState): Line =>
    joined([
      padded(agent, nameWidth),
      [styled("cyan", task)],
      `${step.padEnd(9)} ${since(at).padStart(7)}`,
      fitted(title, 32),
      activity && [styled("dim", activity)],
    ]);
  const limit = usageWords({ tokens: spend.maxTokens, cost: spend.budget }).join(" or ");
  const progress = [
    `${landed} of ${landed + left} landed on ${state.target}`,
    waiting > 0 && `${waiting} for a person`,
    since(state.startedAt),
    ...usageWords(spend),
    limit && `stops at ${limit}`,
  ];
  const shown = agents.slice(0, Math.max(rows - 6 - state.paused.length, 1));
  return [
    "",
    ...shown.map(agentLine),
    ...more(shown.length, agents.length),
    ...state.paused.map(({ agent, until, why }) => [
      styled("yellow", `${agent} is ${until ? `paused until ${clock(until)}` : "dropped"}: ${why}`),
    ]),
    ...(queueTotal > 0
      ? [[styled("dim", `Queue (${queueTotal}): ${queue.map(({ task }) => task).join(" ")}`)]]
      : []),
    [styled("bold", progress.filter(Boolean).join(", "))],
  ].map((line) => fitted(line, width - 1));
}

const ENDINGS: Partial<Record<WorkReport["ended"], string>> = {
  interrupted: "It was stopped. The work in hand is saved.",
  budget: "The budget is spent. The work in hand is saved.",
  no_agent: "No agent is left that can work.",
};

/** A branch's name may hold what a shell would run. */
const inShell = (word: string): string =>
  /^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function nextCommand(report: WorkReport, isOwnBranch: boolean): string | undefined {
  const [first] = report.waiting;
  if (first)
    return first.needs === "allow" ? `taskloom allow ${first.task}` : `taskloom answer ${first.task} "…"`;
  if (report.ended !== "finished") return "the same taskloom work again";
  if (report.landed.length > 0 && isOwnBranch && !report.pullRequest?.url)
    return `git merge ${inShell(report.target)}`;
  return report.leftTotal > 0 ? "taskloom list" : undefined;
}

export function reportLines(report: WorkReport, next: string | undefined, width: number): Line[] {
  const { landed, waiting, left, pullRequest, spend } = report;
  const row = (task: string, ...rest: (Line | undefined | false)[]): Line =>
    fitted(["  ", ...joined([[styled("cyan", task)], ...rest])], width);
  const group = <Item>(
    heading: string,
    items: readonly Item[],
    total: number,
    lines: (item: Item) => Line[],
  ): Line[] =>
    total === 0
      ? []
      : [
          "",
          [styled("bold", `${heading} (${figure(total)})`)],
          ...items.slice(0, SHOWN).flatMap(lines),
          ...more(Math.min(items.length, SHOWN), total),
        ];
  const unverified = landed.filter(({ commit, verdict }) => commit && verdict === "unverified");
  const stopped = report.error?.message ?? ENDINGS[report.ended];
  return [
    ...group(`Landed on ${report.target}`, landed, landed.length, ({ task, title, commit }) => [
      row(task, [styled("dim", commit?.slice(0, 7) ?? "closed ")], title),
    ]),
    ...group("Unverified, so review these", unverified, unverified.length, ({ task, title }) => [
      row(task, title),
    ]),
    ...group(
      "Waiting for a person",
      waiting,
      report.waitingTotal,
      ({ task, title, question, for: person }) => [
        row(task, title, person && `(for ${person})`),
        ...wrapped("    ", question, width, "yellow").slice(0, QUESTION_LINES),
      ],
    ),
    ...group("Not done", left, report.leftTotal, ({ task, title, why }) => [
      row(task, title, [styled("dim", why)]),
    ]),
    "",
    ...(stopped ? wrapped("", stopped, width, "red") : []),
    ...fields(
      [
        ["Landed", landed.length === 0 && "nothing"],
        ...report.dropped.map(({ agent, why }) => ["Dropped", `${agent}: ${why}`, "red"] as const),
        ["Spent", spendText(spend)],
        ["Pull request", [pullRequest?.url, pullRequest?.notice].filter(Boolean).join("\n")],
        ["Next", next],
      ],
      width,
    ),
  ];
}
