import type { LandedTask, LandingReport } from "@taskloom/agent";
import { readApiUrl } from "@taskloom/config";
import { onWire } from "@taskloom/tools";
import type { Command } from "commander";
import { action } from "../context/action.js";
import { withProject } from "../context/with-project.js";
import { joined, wrapped } from "../terminal/layout.js";
import { counted, type Line, type Style, styled } from "../terminal/line.js";
import { stdout } from "../terminal/output.js";
import { examples } from "./examples.js";
import { optionalIds, requiredId } from "./id-argument.js";

const LONGEST_JSON_DIFF = 4 * 1024 * 1024;

interface LandOptions {
  into?: string;
  push?: true;
  pullRequest?: true;
  pullRequestApi?: string;
  dryRun?: true;
}

const isIn = ({ outcome }: LandedTask): boolean => outcome === "landed" || outcome === "already_landed";

function taskLines(task: LandedTask, dryRun: boolean, width: number): Line[] {
  const { id, title, outcome, commit, verdict, cause } = task;
  const isReopened = outcome === "conflict" || outcome === "failed";
  const [word, style]: [string, Style] = isIn(task)
    ? [outcome === "already_landed" ? "Was there" : dryRun ? "Would land" : "Landed", "green"]
    : isReopened
      ? [dryRun ? "Would fail" : "Reopened", "red"]
      : ["Left", "yellow"];
  const wantsReview = isIn(task) && (verdict === "unverified" || verdict === "overridden");
  return [
    joined([
      [styled(style, word.padEnd(10))],
      [styled("bold", id)],
      title,
      commit && [styled("dim", commit.slice(0, 7))],
      wantsReview && [styled("yellow", `${verdict}: review it`)],
    ]),
    ...(cause ? wrapped("  ", cause, width) : []),
  ];
}

function reportLines(
  { tasks, branch, remote, tested, pullRequest }: LandingReport,
  dryRun: boolean,
  width: number,
): Line[] {
  const where = remote ? `${branch} on ${remote}` : branch;
  const count = `${tasks.filter(isIn).length} of ${counted(tasks.length, "task")}`;
  const total = dryRun
    ? `${count} would land on ${where}. Nothing was changed.`
    : `${count} landed on ${where}.`;
  return [
    ...tasks.flatMap((task) => taskLines(task, dryRun, width)),
    ...(tested ? wrapped("Tests: ", `${tested.verdict}. ${tested.summary}`, width) : []),
    tasks.length > 0
      ? total
      : "No completed task has work that waits to land. Work is saved while proof is on.",
    ...(pullRequest?.url ? [`Pull request: ${pullRequest.url}`] : []),
    ...(pullRequest?.notice ? wrapped("", pullRequest.notice, width) : []),
  ];
}

export function landCommand(program: Command): void {
  program
    .command("land")
    .description("Test completed tasks' work together, and commit it to a branch")
    .addArgument(optionalIds("By default, all that have not landed"))
    .option("--into <branch>", "The branch, which is made if need be (default: the current one)")
    .option("--push", "Land on the remote's branch")
    .option("--pull-request", "Push a branch of its own, and open a pull request")
    .option("--pull-request-api <url>", "A proxy for GitHub's or Azure's API; it gets the token")
    .option("--dry-run", "Test, and change nothing")
    .addHelpText("after", examples("land", "land 7 8 --into release", "land --pull-request"))
    .action(
      action(async (context, ids: string[], options: LandOptions) => {
        const { dryRun = false } = options;
        const api = context.values.text("pull-request-api");
        const choices = { ...options, ids, pullRequestApi: api && readApiUrl(api) };
        const report = await withProject(context, { writes: !dryRun }, ({ landTasks }, project, progress) =>
          landTasks(project, context.call, choices, progress),
        );
        return {
          data: { ...onWire(report), ...(dryRun && { dry_run: true }) },
          failed: !report.tasks.every(isIn),
          lines: (width) => reportLines(report, dryRun, width),
        };
      }),
    );
}

export function revertCommand(program: Command): void {
  program
    .command("revert")
    .description("Take a landed task's work back out, and reopen the task")
    .addArgument(requiredId())
    .option("--note <text>", "Why, for whoever takes the task next")
    .option(
      "--into <branch>",
      "The branch (default: the current one if it has the work, else where it landed)",
    )
    .option("--push", "Revert on the remote's branch")
    .addHelpText("after", examples("revert 7 --note 'It rounds the wrong way'"))
    .action(
      action(async (context, id: string, options: Pick<LandOptions, "into" | "push"> & { note?: string }) => {
        const { task, builtOnIt, ...where } = await withProject(
          context,
          { writes: true },
          ({ revertTask }, project, progress) => revertTask(project, context.call, id, options, progress),
        );
        return {
          data: { ...where, task, built_on_it: builtOnIt },
          lines: () => [
            `Reverted ${task.id} on ${where.branch} in ${where.commit.slice(0, 7)}, and reopened it.`,
            ...(builtOnIt.length > 0 ? [`Built on it: ${builtOnIt.join(", ")}.`] : []),
          ],
        };
      }),
    );
}

const DIFF_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan", d: "bold" };

export function diffCommand(program: Command): void {
  program
    .command("diff")
    .description("Show a task's work")
    .addArgument(requiredId())
    .option("--stat", "Only the files, and how much each changed")
    .addHelpText("after", examples("diff 7", "diff 7 --stat"))
    .action(
      action(async (context, id: string, { stat }: { stat?: true }) => {
        const maxBytes = context.json ? LONGEST_JSON_DIFF : undefined;
        const { task, bytes, isCut, base, commit } = await withProject(
          context,
          {},
          async (agent, { root }) => {
            const task = await agent.workedTask(context.call, id);
            return { task, ...(await agent.diffOfWork(root, task.work, { stat, maxBytes })) };
          },
        );
        // `git apply` needs the very bytes. A terminal gets them as text that can do nothing to it.
        if (!context.json && !stdout.isTerminal) return void process.stdout.write(bytes);
        const diff = bytes.toString();
        const lineOf = (text: string): Line => [
          styled(stat ? undefined : DIFF_STYLES[text[0] ?? ""], text.replaceAll("\t", "    ")),
        ];
        return {
          data: { task_id: task.id, base, commit, diff, ...(isCut && { truncated: true }) },
          lines: () => diff.trimEnd().split(/\r?\n/).map(lineOf),
        };
      }),
    );
}
