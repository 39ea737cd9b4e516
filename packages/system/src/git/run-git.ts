import { isAbsolute, resolve as resolvePath } from "node:path";
import { childEnvironment, remoteEnvironment, trustedFolder } from "../process/environment.js";
import { identify } from "../process/liveness.js";
import { endProcessTree, startProcess } from "../process/process-tree.js";
import { hidingFromHooks, hooksOff, NO_MONITOR } from "./hooks.js";

const LARGEST_OUTPUT_BYTES = 256 * 1024 * 1024;
const STDERR_KEPT = 20_000;
const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS_REQUIRE: "never",
  SSH_ASKPASS: undefined,
};

export interface GitOptions {
  input?: string | Buffer;
  /** Variables to add. Hooks see them too. */
  env?: NodeJS.ProcessEnv;
  /** Each as `key=value`, over the user's own. */
  settings?: readonly string[];
  /** Lets the repository's hooks run, and lets git see their settings. */
  hooks?: boolean;
  /** The command talks to a remote. Git then gets the user's secret variables, and its hooks still do not. */
  remote?: boolean;
  /** Lets git ask for a password on the terminal. */
  mayPrompt?: boolean;
  /** Ends git after this long. */
  timeoutMs?: number;
  /** Ends git once it has printed no progress for this long. */
  silenceMs?: number;
  /** Ends git as if its time were up. */
  signal?: AbortSignal;
  /** Ends git once its output is larger than this. By default, 256 MiB. */
  maxBytes?: number;
  /** Called whenever git prints progress. */
  onProgress?(): void;
}

export interface GitResult {
  /** -1 where git did not exit by itself, and `stopped` then says why. */
  exitCode: number;
  stopped?: "not_started" | "timed_out" | "too_much_output" | "killed";
  readonly stdout: string;
  /** The same output, for what may not be text. */
  bytes: Buffer;
  /** The end of what git said, or else why it was stopped. */
  stderr: string;
}

/** The variables that git is started with. */
export const gitEnvironment = ({ remote, mayPrompt, env }: GitOptions = {}): NodeJS.ProcessEnv => ({
  ...(remote ? remoteEnvironment() : childEnvironment()),
  // Or else `git status` would rewrite the user's index.
  GIT_OPTIONAL_LOCKS: "0",
  ...(!mayPrompt && NO_PROMPTS),
  ...env,
});

function launch(cwd: string, args: readonly string[], options: GitOptions): Promise<GitResult> {
  const { input, timeoutMs, silenceMs, signal, maxBytes = LARGEST_OUTPUT_BYTES } = options;
  const settings = ["core.longpaths=true", ...(options.settings ?? [])].flatMap((each) => ["-c", each]);
  // In a session of its own, ssh has no terminal to ask on. Any other git stays in our tree, and ends with it.
  const tree = options.remote && !options.mayPrompt ? {} : { detached: false };
  const child = startProcess("git", ["-C", resolvePath(cwd), ...settings, ...args], {
    cwd: trustedFolder(),
    env: gitEnvironment(options),
    ...tree,
  });
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let [size, stderr] = [0, ""];
    let stopped: GitResult["stopped"];

    function finish(exitCode: number): void {
      for (const timer of [limit, silence]) clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      const bytes = Buffer.concat(chunks);
      resolve({
        exitCode,
        stopped,
        bytes,
        get stdout() {
          return bytes.toString();
        },
        stderr: stderr || (stopped ? `git was stopped (${stopped.replaceAll("_", " ")}).` : ""),
      });
    }
    function stop(cause: GitResult["stopped"]): void {
      if (stopped) return;
      stopped = cause;
      const isAlive = child.exitCode === null && child.signalCode === null;
      if (child.pid && isAlive) void endProcessTree(identify(child.pid));
      // A helper that git started may hold these open.
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
    }
    const giveUp = (): void => stop("timed_out");
    const [limit, silence] = [timeoutMs, silenceMs].map((ms) =>
      ms === undefined ? ms : setTimeout(giveUp, ms),
    );
    if (signal?.aborted) giveUp();
    else signal?.addEventListener("abort", giveUp);

    child.stdout?.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) stop("too_much_output");
      else chunks.push(chunk);
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
      silence?.refresh();
      options.onProgress?.();
    });
    child.on("close", (code) => {
      if (code === null) stopped ??= "killed";
      finish(stopped ? -1 : Number(code));
    });
    child.on("error", (error) => {
      [stopped, stderr] = ["not_started", error.message];
      finish(-1);
    });
    child.stdin?.on("error", () => {}).end(input);
  });
}

/**
 * A clone, fetch or push within this machine starts a second git in the source's `.git`. Some versions, such as 2.39.5,
 * refuse that folder although `safe.directory` names its worktree, in which git has already agreed to work.
 */
function trustingLocalSide([command = "", ...rest]: readonly string[]): string[] {
  const side = { clone: "upload-pack", fetch: "upload-pack", push: "receive-pack" }[command];
  const namesFolder = rest.some((arg) => arg === "." || isAbsolute(arg));
  return side && namesFolder
    ? [command, `--${side}=git -c 'safe.directory=*' ${side}`, ...rest]
    : [command, ...rest];
}

/** Runs the user's own git, with no shell and by default no hooks. It never throws: a failure is a result. */
export async function runGit(
  cwd: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<GitResult> {
  const { hooks, remote, env, settings = [] } = options;
  const ask = async (...question: string[]): Promise<string> =>
    (await launch(question[0] === "version" ? "/" : cwd, question, { env, settings })).stdout;
  const run = (more: string[]): Promise<GitResult> =>
    launch(cwd, remote ? args : trustingLocalSide(args), { ...options, settings: [...settings, ...more] });
  if (!hooks) return run(await hooksOff(ask));
  if (!remote) return run([]);
  const shown = gitEnvironment({ env });
  // Git's own variables stay, since the hook of Git LFS talks to the remote too.
  const hidden = Object.keys(remoteEnvironment()).filter(
    (name) => !(name in shown || /^G(IT|CM)_/.test(name)),
  );
  return hidden.length > 0 ? hidingFromHooks(hidden, cwd, ask, run) : run([]);
}

/** The settings under which git runs no hook, for a git that is started in another way. */
export const hooksOffIn = (cwd: string): Promise<string[]> =>
  hooksOff(async (...question) => (await launch(cwd, question, {})).stdout);

/** For a question that changes nothing, and whose answer may be no: undefined where git fails. */
export async function askGit(cwd: string, args: readonly string[]): Promise<string | undefined> {
  const { exitCode, stdout } = await runGit(cwd, args, { hooks: true, settings: [NO_MONITOR] });
  return exitCode === 0 ? stdout.replace(/\n$/, "") : undefined;
}
