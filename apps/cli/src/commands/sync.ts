import { isProofOn, UsageError } from "@taskloom/config";
import { type SharingStatus, TaskloomError } from "@taskloom/core";
import type { RunOptions, SyncControl, SyncReport, TaskNews } from "@taskloom/sync";
import { onWire } from "@taskloom/tools";
import { type Command, Option } from "commander";
import { action, type Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { counted, figure, type Line, styled } from "../terminal/line.js";
import { stderr } from "../terminal/output.js";
import { examples } from "./examples.js";

type SyncFlags = Pick<RunOptions, "remote" | "ref" | "merge"> & {
  status?: true;
  off?: true;
  background?: true;
};

const TASKS_SHOWN = 10;

async function controlOf(context: Context, writes: boolean): Promise<SyncControl> {
  if (context.server) throw new UsageError(`This list is hosted at ${context.server}, so it needs no sync.`);
  const { store, location } = await context.localList({ writes });
  if (store.sync) return store.sync;
  const why = location.isFile
    ? `${context.settings.dir} is not in a git repository`
    : `only a SQLite or JSON store can be shared, and this list is in ${location.name}`;
  throw new TaskloomError("VALIDATION_ERROR", `The list cannot be shared through a git remote: ${why}.`, {
    reason: "no_remote",
  });
}

function newsLines(heading: string, news: readonly TaskNews[], total: number): Line[] {
  if (total === 0) return [];
  const shown = news.slice(0, TASKS_SHOWN);
  return [
    [styled("bold", `${heading} ${counted(total, "task")}`)],
    ...shown.map(
      ({ id, change, title = "" }): Line => [`  ${id}  `, styled("dim", change.padEnd(9)), `  ${title}`],
    ),
    ...(total > shown.length ? [[styled("dim", `  and ${figure(total - shown.length)} more`)]] : []),
  ];
}

function headline({ action, remote, ref, receivedTotal, sentTotal }: SyncReport): string {
  if (action === "published") return `Published the list to ${ref} on ${remote}.`;
  if (action === "joined") return `Joined the list at ${ref} on ${remote}.`;
  return receivedTotal + sentTotal > 0
    ? `Synced with ${remote}.`
    : `Up to date with ${remote}. Nothing came or went.`;
}

function reportLines(report: SyncReport): Line[] {
  const { renumbered, conflicts, backup } = report;
  return [
    headline(report),
    ...newsLines("Received", report.received, report.receivedTotal),
    ...newsLines("Sent", report.sent, report.sentTotal),
    ...(renumbered.length > 0 ? [[styled("bold", "This clone's own tasks have new ids")]] : []),
    ...renumbered.map(({ from, to }) => `  ${from} is now ${to}`),
    ...(backup ? [`The list as it was before is in ${backup}.`] : []),
    ...(conflicts.length > 0 ? [[styled("bold", "Kept as notes")]] : []),
    ...conflicts.map(({ id, note }): Line => [`  ${id}  `, styled("yellow", note)]),
    ...report.warnings.map((warning): Line => [styled("yellow", warning)]),
  ];
}

/** Shares the list, joins it or exchanges changes, and says what came and went. */
export async function runSync(
  context: Context,
  options: Pick<RunOptions, "remote" | "ref" | "merge"> = {},
): Promise<Outcome> {
  const sync = await controlOf(context, true);
  const { tasks, location } = await context.localList({ writes: true });
  // Proof that is on in this clone is asked of every clone that shares the list.
  if (await isProofOn({ flag: false, dir: context.settings.dir, repository: location.repository }))
    await tasks.needProof(true);
  const interactive = process.stdin.isTTY === true && stderr.isTerminal;
  stderr.status("Syncing…");
  const report = await sync.run({
    remote: options.remote,
    ref: options.ref,
    merge: options.merge,
    interactive,
    // Most CI clones never add a task, and each would use up a block.
    takeIds: !process.env.CI,
  });
  if (report.action !== "synced")
    report.warnings.push("Whoever can read this repository can read the list, with its notes.");
  return {
    data: onWire(report),
    lines: () => reportLines(report),
    hint: report.action === "published" ? "In another clone, `taskloom sync` joins it." : undefined,
  };
}

function statusOutcome(status: SharingStatus): Outcome {
  const where = status.shared ? [[styled("dim", `The list is at ${status.ref} on ${status.remote}.`)]] : [];
  const style = status.problem || status.backup ? "yellow" : undefined;
  return { data: onWire(status), lines: () => [[styled(style, status.message)], ...where] };
}

export function syncCommand(program: Command): void {
  const changing = ["remote", "ref", "merge"];
  program
    .command("sync")
    .description("Share the list through the git remote, and exchange changes")
    .option("--remote <name>", "A remote, or its address (default: origin)")
    .option("--ref <ref>", "Where the list is kept (default: refs/taskloom-sync/list)")
    .option("--merge", "Join, and give this clone's own tasks new ids")
    .addOption(
      new Option("--status", "Say how the list stands, without the network").conflicts([...changing, "off"]),
    )
    .addOption(new Option("--off", "Stop sharing; every task stays").conflicts(changing))
    .addOption(new Option("--background").hideHelp())
    .addHelpText("after", examples("sync", "sync --status", "sync --merge", "sync --ref refs/heads/taskloom"))
    .action(
      action(async (context, flags: SyncFlags) => {
        if (flags.background) return void (await (await context.localList()).store.finishInBackground());
        if (flags.status) return statusOutcome(await (await controlOf(context, false)).status());
        if (flags.off) return statusOutcome(await (await controlOf(context, true)).off());
        return runSync(context, flags);
      }),
    );
}
