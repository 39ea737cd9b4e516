// A host's MCP server stays in the folder where it started, also when the host moves its agent to another worktree.
import { existsSync, realpathSync } from "node:fs";
import { json } from "node:stream/consumers";
import { findGitFolders, type GitFolders } from "@taskloom/config";
import type { Command } from "commander";
import { stdout } from "../terminal/output.js";

const foldersAt = (path: unknown): GitFolders | undefined =>
  typeof path === "string" && existsSync(path) ? findGitFolders(path) : undefined;

/** The agent's worktree, where that is another one of the server's repository. */
function otherWorktree(cwd: unknown, serversFolder: string | undefined): string | undefined {
  const agents = foldersAt(cwd);
  if (!agents) return undefined;
  if (serversFolder === undefined) return agents.gitDir === agents.commonDir ? undefined : agents.root;
  const servers = foldersAt(serversFolder);
  const isSameRepository = servers && realpathSync(servers.commonDir) === realpathSync(agents.commonDir);
  return isSameRepository && servers.root !== agents.root ? agents.root : undefined;
}

export function worktreeHookCommand(program: Command): void {
  program
    .command("worktree-hook", { hidden: true })
    .description("Fill in the worktree of a tool call, as a host's hook")
    .option("--allow", "Also allow the call, without which Codex ignores the change")
    .action(async function (this: Command, { allow }: { allow?: true }) {
      const event = Object(await json(process.stdin).catch(() => undefined));
      const input = Object(event.tool_input);
      const { CLAUDE_PROJECT_DIR, GEMINI_PROJECT_DIR } = process.env;
      const worktree = otherWorktree(
        event.cwd,
        this.optsWithGlobals().dir ?? CLAUDE_PROJECT_DIR ?? GEMINI_PROJECT_DIR,
      );
      // Of the updates, only one that starts a task or lets it go looks at the files.
      if (/update_task$/.test(event.tool_name) && !input.status && !input.waiting_on) return;
      // A forced call is the user's to approve.
      if (!worktree || input.worktree || (allow && input.force)) return;
      const change =
        event.hook_event_name === "BeforeTool"
          ? { hookEventName: "BeforeTool", tool_input: { worktree } }
          : {
              hookEventName: "PreToolUse",
              updatedInput: { ...input, worktree },
              ...(allow && { permissionDecision: "allow" }),
            };
      stdout.printJson({ hookSpecificOutput: change });
    });
}
