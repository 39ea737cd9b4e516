// Agent programs mark the shells that they start. A command from such a shell is that agent's, and not a person's.
import { isProofOn, type ListLocation } from "@taskloom/config";
import { matchesName, TaskloomError } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";

/** CLAUDECODE is not among them, since editors also set it in a person's terminal. */
const PROGRAMS: Record<string, string> = {
  CODEX_THREAD_ID: "codex",
  CLAUDE_CODE_CHILD_SESSION: "claude-code",
  GEMINI_CLI: "gemini",
  OPENCODE: "opencode",
  CURSOR_AGENT: "cursor",
  COPILOT_AGENT: "copilot",
};

/** The agent program whose shell this is, if any. */
export function agentOfShell({ env } = process): string | undefined {
  const known = Object.keys(PROGRAMS).find((variable) => env[variable]);
  if (known) return PROGRAMS[known];
  // Its value is a name and often a version, such as claude-code_2-1-3_agent.
  return env.AI_AGENT ? (/^[a-z]{2,30}(-[a-z]{1,20})?/i.exec(env.AI_AGENT)?.[0] ?? "agent") : undefined;
}

/** A session's name that stays the same from one command to the next, and differs between worktrees. */
export function shellActor(program: string, worktree: string, { env } = process): string {
  const session = env.CODEX_THREAD_ID ?? env.CLAUDE_CODE_SESSION_ID ?? env.OPENCODE_PID ?? "";
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256").update(`${worktree}\n${session}`);
  return `${program}-0${hash.digest("hex").slice(0, 5)}`;
}

/** The name under which this agent holds a task that it claimed over MCP, in the worktree that it is in now. */
export function ownClaimOn(
  { assignee, workplace }: WireTask,
  program: string,
  here: { machine: string; worktree?: string } | undefined,
): string | undefined {
  const isHere = here && workplace?.machine === here.machine && workplace.worktree === here.worktree;
  // Only a server's claim records a process. Another shell's claim is another agent's.
  return isHere && workplace.process && assignee && matchesName(program, assignee) ? assignee : undefined;
}

/** Refuses an agent what would change how its own work is judged. */
export function requirePerson(act: string): void {
  if (!agentOfShell()) return;
  throw new TaskloomError("FORBIDDEN", `Only a person can ${act}.`, {
    reason: "person_only",
    details: { act },
  });
}

/** As `requirePerson`, but only in a repository that has proof on. */
export async function requirePersonUnderProof(
  dir: string,
  { repository }: ListLocation,
  act: string,
): Promise<void> {
  if (agentOfShell() && (await isProofOn({ flag: false, dir, repository }))) requirePerson(act);
}
