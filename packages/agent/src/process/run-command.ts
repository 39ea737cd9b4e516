import { once } from "node:events";
import { closeSync, fstatSync, mkdirSync, openSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import {
  endProcessTree,
  identify,
  type ProcessIdentity,
  redactSecrets,
  startProcess,
  waitForExit,
} from "@taskloom/system";
import { scratchIn } from "../project/folders.js";
import { readJson, writeJson } from "../state/json-file.js";

const KEPT_BYTES = 256 * 1024;
const LARGEST_LOG_BYTES = 1_000_000_000;

export interface Command {
  /** A line for the shell, which only the user's settings and detection supply; or a program and its arguments. */
  line: string | readonly [string, ...string[]];
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  /** For a command that writes to the user's checkout, and would leave it half done if it were stopped. */
  mustFinish?: boolean;
  /** Ends the command, and then makes the call throw. */
  signal?: AbortSignal;
  /** Is given all that the command printed, piece by piece and in order, once it has ended. */
  onOutput?: (text: string) => void;
}

export interface CommandResult {
  ok: boolean;
  exitCode: number | null;
  timedOut: boolean;
  /** The end of what it printed, as plain text with secrets blanked. */
  output: string;
}

type Running = ProcessIdentity & { mustFinish?: boolean };
const runningFile = (folder: string): string => join(folder, "command.json");

function endOfLog(log: number): string {
  const { size } = fstatSync(log);
  const bytes = Buffer.alloc(Math.min(size, KEPT_BYTES));
  return bytes.toString("utf8", 0, readSync(log, bytes, 0, bytes.length, size - bytes.length));
}

function readWholeLog(log: number, onText: (text: string) => void): void {
  const { size } = fstatSync(log);
  const [bytes, decoder] = [Buffer.alloc(KEPT_BYTES), new TextDecoder()];
  for (let position = 0; position < size; position += KEPT_BYTES) {
    const length = readSync(log, bytes, 0, KEPT_BYTES, position);
    onText(decoder.decode(bytes.subarray(0, length), { stream: true }));
  }
}

/** Runs a command of the run in `folder`, in a process group of its own that ends with it. */
export async function runCommand(folder: string, command: Command): Promise<CommandResult> {
  const { line, cwd, env, timeoutMs, mustFinish, signal, onOutput } = command;
  signal?.throwIfAborted();
  mkdirSync(scratchIn(folder), { recursive: true });
  // Output goes to a file, because a child that left the group could hold a pipe open for ever. Each command gets
  // a new file, because such a child could still be writing to the last one.
  const logFile = join(scratchIn(folder), `output-${process.pid}-${performance.now()}.log`);
  // On Windows, Git's shell cannot write to a file that was opened for appending.
  const log = openSync(logFile, process.platform === "win32" ? "w+" : "a+");
  const [program, ...args] = typeof line === "string" ? [line] : line;
  const child = startProcess(program, args, {
    cwd,
    env,
    shell: typeof line === "string",
    stdio: ["ignore", log, log],
  });
  const exit = once(child, "exit");
  const leader = identify(child.pid ?? (await exit)[0]);
  writeJson(runningFile(folder), { ...leader, mustFinish });

  let timedOut = false;
  const stop = (): void => {
    if (!timedOut) void endProcessTree(leader);
    timedOut = true;
  };
  const limit = setTimeout(stop, timeoutMs);
  const isFlooded = (): boolean => fstatSync(log).size > LARGEST_LOG_BYTES;
  const watch = setInterval(() => isFlooded() && stop(), 100);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  const [exitCode] = (await exit) as [number | null];
  signal?.removeEventListener("abort", stop);
  clearTimeout(limit);
  clearInterval(watch);
  if (!mustFinish) await endProcessTree(leader);
  rmSync(runningFile(folder));

  if (onOutput) readWholeLog(log, onOutput);
  const cause = timedOut && isFlooded() ? "\nThe command was stopped, since it printed more than 1 GB." : "";
  const text = stripVTControlCharacters(endOfLog(log)) + cause;
  closeSync(log);
  rmSync(logFile, { force: true });
  signal?.throwIfAborted();
  const output = redactSecrets(text.replace(/[^\P{Cc}\n\t]/gu, "")).trim();
  return { ok: exitCode === 0 && !timedOut, exitCode, timedOut, output };
}

/** Deals with the command that a killed worker left running. */
export async function endAbandonedCommand(folder: string, timeoutMs: number): Promise<void> {
  const running = readJson<Running>(runningFile(folder));
  if (!running) return;
  await (running.mustFinish ? waitForExit(running, timeoutMs) : endProcessTree(running));
  rmSync(runningFile(folder));
}

/** As much of the end of an output as a reply or a note can bear. */
export function tailOf(output: string, length = 3000): string {
  return (output.length > length ? `…${output.slice(-length)}` : output).toWellFormed();
}
