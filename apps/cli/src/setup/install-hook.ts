import { TaskloomError } from "@taskloom/core";
import { replaceFile } from "@taskloom/system";
import { type Client, clientNamed } from "../clients/clients.js";
import type { Table } from "../config-file/syntax.js";
import { urlOf } from "../probe/open-entry.js";
import { hookCommand, worktreeHookCommand } from "./hook-command.js";
import { hookFileOf, readHookFile } from "./hook-file.js";
import { isTracked, setExcluded } from "./keep-out-of-git.js";
import type { SetupPlan } from "./plan-setup.js";

export type HookResult =
  | { status: "added" | "updated" | "unchanged"; file: string; command: string }
  | { status: "skipped"; why: string };

const skipped = (why: string): HookResult => ({ status: "skipped", why });

/** VS Code also runs Claude Code's hooks, and a second one would tell the model everything twice. */
async function claudeHookFile(project: string): Promise<string | undefined> {
  for (const scope of ["project", "user"] as const) {
    const file = hookFileOf(clientNamed("claude-code"), scope, project) ?? "";
    if ((await readHookFile(file).catch(() => undefined))?.command) return file;
  }
  return undefined;
}

/**
 * Has the client run `taskloom prime` when a session starts, and fill in `worktree` where it can. The entry works
 * without hooks, so an obstacle is a result.
 */
export async function installHook(
  client: Client,
  { scope, project }: SetupPlan,
  entry: Table,
): Promise<HookResult> {
  const file = hookFileOf(client, scope, project);
  if (!file)
    return skipped(`Taskloom knows of none for ${client.title}${client.hooks ? " outside a project" : ""}`);
  const planned = hookCommand(entry, urlOf(entry, client));
  if ("obstacle" in planned) return skipped(planned.obstacle);
  if (await isTracked(file)) return skipped(`git tracks ${file}, and the hook is for this machine alone`);
  try {
    const before = await readHookFile(file);
    const shared = client.name === "vscode" && !before.command && (await claudeHookFile(project));
    if (shared) return { status: "unchanged", file: shared, ...planned };
    const { isFlat, beforeTool } = client.hooks ?? {};
    // A client that calls a hosted list itself has no server on this machine to tell.
    const command = beforeTool && !urlOf(entry, client) && worktreeHookCommand(entry, beforeTool.mustAllow);
    const bytes = before.bytesWith(planned.command, {
      isFlat,
      beforeTool: command ? { event: beforeTool.event, command } : undefined,
    });
    if (bytes) await replaceFile(file, bytes);
    if (scope === "project") await setExcluded(project, file, true);
    return { status: !bytes ? "unchanged" : before.command ? "updated" : "added", file, ...planned };
  } catch (error) {
    const isAboutFile = error instanceof TaskloomError || (error as NodeJS.ErrnoException).syscall;
    if (!isAboutFile) throw error;
    return skipped((error as Error).message.replace(/\.$/, ""));
  }
}
