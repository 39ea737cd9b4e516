// The one way in which an agent's process is started, heard and ended.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { agentEnvironment, endProcessTree, identify, startProcess } from "@taskloom/system";
import type { Assignment } from "../dispatcher/editor.js";

const STDERR_KEPT = 2000;
const LAST_OUTPUT_MS = 500;

/**
 * Starts its arguments beside a watcher that reads from a pipe. The pipe closes when Taskloom dies, even by SIGKILL,
 * and the watcher then ends the group. So no agent goes on spending with nobody to take its work.
 */
const WITH_LIFELINE = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 </dev/null & ); exec "$@" 3<&-';

export type CommandLine = readonly [program: string, ...args: string[]];

export interface AgentProcess {
  name: string;
  /** A program with its arguments, or on Windows a line for the shell. */
  line: CommandLine | string;
  env?: NodeJS.ProcessEnv | undefined;
  /** Ends it once it has printed nothing for this long. */
  stallMs?: number;
  onOutput(text: string): void;
}

export interface AgentExit {
  /** Null where it was ended, or never started. */
  code: number | null;
  stalled: boolean;
  /** The end of what it printed there. */
  stderr: string;
}

/** Runs an agent in the workspace, with the prompt on its input, and leaves none of its processes behind. */
export async function runAgent(assignment: Assignment, agent: AgentProcess): Promise<AgentExit> {
  const { url, token } = await assignment.serve();
  const { signal } = assignment;
  const ours = { TASKLOOM_TASK: assignment.task?.id, TASKLOOM_URL: url, TASKLOOM_TOKEN: token };
  const words: CommandLine = typeof agent.line === "string" ? [agent.line] : agent.line;
  const [program, ...args] =
    process.platform === "win32" ? words : (["/bin/sh", "-c", WITH_LIFELINE, "taskloom", ...words] as const);
  const child = startProcess(program, args, {
    cwd: assignment.workspace,
    env: { ...agentEnvironment(), AI_AGENT: agent.name, PWD: assignment.workspace, ...agent.env, ...ours },
    shell: typeof agent.line === "string",
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  if (child.pid === undefined)
    return { code: null, stalled: false, stderr: String((await once(child, "error"))[0]) };

  const leader = identify(child.pid);
  const exit: AgentExit = { code: null, stalled: false, stderr: "" };
  const stop = (): void => void endProcessTree(leader);
  const stall = (): void => {
    exit.stalled = true;
    stop();
  };
  const silence = agent.stallMs === undefined ? undefined : setTimeout(stall, agent.stallMs);
  child.stdin?.on("error", () => {}).end(assignment.prompt);
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    silence?.refresh();
    agent.onOutput(text);
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    exit.stderr = (exit.stderr + text).slice(-STDERR_KEPT);
    assignment.log(text);
  });
  child.stdio[3]?.on("data", () => {}).on("error", () => {});
  const closed = once(child, "close");
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();

  [exit.code] = await once(child, "exit");
  signal.removeEventListener("abort", stop);
  clearTimeout(silence);
  await endProcessTree(leader);
  // A process that left the group could hold the pipes open for ever.
  await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  return exit;
}
