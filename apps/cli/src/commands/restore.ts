import { resolvePath, UsageError } from "@taskloom/config";
import { isTaskloomError, TaskloomError } from "@taskloom/core";
import type { Backup, RestoreReport } from "@taskloom/sync";
import { onWire } from "@taskloom/tools";
import { type Command, Option } from "commander";
import { action } from "../context/action.js";
import type { Context } from "../context/context.js";
import { confirm } from "../terminal/confirm.js";
import { counted, type Line, styled } from "../terminal/line.js";
import { stderr } from "../terminal/output.js";
import { setAside } from "../transfer/set-aside.js";
import { examples } from "./examples.js";

const NO_BACKUP = "There is no backup of this list.";

function backupLines(backups: readonly Backup[]): Line[] {
  if (backups.length === 0) return [NO_BACKUP];
  return backups.flatMap(({ savedAt, tasks, from, occasion, file }): Line[] => [
    `${savedAt.slice(0, 19).replace("T", " ")} UTC  ${counted(tasks, "task")}, from ${from}${occasion ? ` (${occasion.replace("-", " a ")})` : ""}`,
    [styled("dim", `  ${file}`)],
  ]);
}

type Report = RestoreReport & {
  /** Where a damaged store now is. */
  setAside?: string;
};

function effectOf({ file, restored, replaced, shared }: RestoreReport): string[] {
  return [
    `This would restore ${counted(restored, "task")} from ${file}.`,
    ...(replaced > 0 ? [`It replaces the ${counted(replaced, "task")} here, after saving a backup.`] : []),
    ...(shared ? ["The list is shared, so it goes back in every clone."] : []),
  ];
}

async function askFirst(effect: string[]): Promise<void> {
  if (!process.stdin.isTTY || !stderr.isTerminal)
    throw new UsageError(`${effect.join(" ")} There is no terminal to ask on. Pass --yes.`);
  stderr.print(effect);
  if (!(await confirm("Restore it?"))) throw new TaskloomError("CONFLICT", "Nothing was restored.");
}

async function restore(context: Context, file: string, mustAsk: boolean): Promise<Report> {
  const { tasks, store } = await context.localList({ writes: true });
  const { actor } = tasks;
  const plan = mustAsk ? await store.backups.restore(file, { actor, dryRun: true }) : undefined;
  if (plan?.changed) await askFirst(effectOf(plan));
  return plan?.changed === false ? plan : store.backups.restore(file, { actor });
}

/** A restore reads its backup before the store, so a store is set aside only for a backup that is sound. */
async function restoreOverDamage(context: Context, file: string, mustAsk: boolean): Promise<Report> {
  const { location, isFile } = (await context.localList()).location;
  try {
    return await restore(context, file, mustAsk);
  } catch (error) {
    if (!isFile || !isTaskloomError(error) || error.reason !== "store_damaged") throw error;
  }
  if (mustAsk) await askFirst([`${location} is damaged. This would set it aside, and restore from ${file}.`]);
  await context.close();
  const aside = setAside(location);
  return { ...(await restore(context, file, false)), changed: true, setAside: aside };
}

function reportLines({ file, restored, changed, saved, setAside, shared, warnings }: Report): Line[] {
  const kept = warnings.map((warning): Line => [styled("yellow", warning)]);
  if (!changed)
    return [`The list is already the same as ${file}${kept.length > 0 ? ", but for this:" : "."}`, ...kept];
  return [
    `Restored ${counted(restored, "task")} from ${file}.`,
    ...(saved ? [`The list as it was before is in ${saved}.`] : []),
    ...(setAside ? [`The damaged store is kept as ${setAside}. Restart any server that used it.`] : []),
    ...(shared ? ["The other clones get this with the next sync."] : []),
    ...kept,
  ];
}

export function restoreCommand(program: Command): void {
  program
    .command("restore")
    .description("Bring the list back from a backup, with its ids and history")
    .argument("[file]", "A backup or a JSON export (default: the latest backup)")
    .option("-y, --yes", "Do not ask first")
    .addOption(new Option("--list", "Show the backups, with the default first").conflicts("yes"))
    .addHelpText("after", examples("restore", "restore --list", "restore backup.json --yes"))
    .action(
      action(async (context, given: string | undefined, { yes, list }: { yes?: true; list?: true }) => {
        const { store } = await context.localList({ writes: !list });
        if (list) {
          const backups = await store.backups.list();
          return { data: { backups: backups.map(onWire) }, lines: () => backupLines(backups) };
        }
        const file =
          given === undefined ? (await store.backups.list())[0]?.file : resolvePath(process.cwd(), given);
        if (file === undefined)
          throw new TaskloomError("CONFLICT", `${NO_BACKUP} Name a file to restore from.`, {
            reason: "no_backup",
          });
        const report = await restoreOverDamage(context, file, !yes);
        return {
          data: onWire(report),
          lines: () => reportLines(report),
          hint: report.changed ? undefined : "`taskloom restore --list` shows earlier backups.",
        };
      }),
    );
}
