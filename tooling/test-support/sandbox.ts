import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPO_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * The PATH of every sandbox, and so the one to use when asking whether a program is installed. Node's folder comes
 * last: it is often /usr/bin, whose Python would hide the one that the developer chose.
 */
export const SANDBOX_PATH = [process.env.PATH, dirname(process.execPath)].join(delimiter);

/** The built entry of an app, in this checkout or another. */
export const binOf = (app: "mcp-stdio" | "mcp-http" | "cli", root = REPO_ROOT): string =>
  join(root, "apps", app, "dist", "main.js");

let bubblewrapStarts: boolean | undefined;

/** Whether Taskloom's own sandbox, in which it runs a project's commands, starts on this machine. */
export function hasBubblewrap(): boolean {
  const args = ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"];
  bubblewrapStarts ??= spawnSync("bwrap", args, { env: { PATH: SANDBOX_PATH } }).status === 0;
  return bubblewrapStarts;
}

/** A throw-away folder, and an environment in which a child can reach nothing of the real user's. */
export interface Sandbox {
  /** An empty folder to work in, with a space and an accent in its path. */
  dir: string;
  home: string;
  env: Record<string, string>;
  /** Runs git in `dir` and gives its trimmed output. */
  git(...args: string[]): string;
  /** Takes `home` out of reach of the project's commands, as it is for a user. */
  useDefaultConfinement(): void;
  /** Runs before the folder is removed, last added first. */
  defer(cleanUp: () => unknown): void;
  dispose(): Promise<void>;
}

export function createSandbox(): Sandbox {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "taskloom-test-")));
  const [dir, home] = [join(root, "my projéct"), join(root, "home")];
  for (const folder of [dir, home]) mkdirSync(folder);
  // A project's commands run in Taskloom's real sandbox wherever one starts. Tests watch them through files in `home`.
  const gitSettings = join(root, "gitconfig");
  writeFileSync(
    gitSettings,
    `[taskloom]\n${hasBubblewrap() ? `allowPath = ${JSON.stringify(home)}` : "sandbox = off"}\n`,
  );
  const env = {
    PATH: SANDBOX_PATH,
    ...(process.env.SystemRoot ? { SystemRoot: process.env.SystemRoot } : {}),
    HOME: home,
    USERPROFILE: home,
    APPDATA: join(home, "AppData", "Roaming"),
    LOCALAPPDATA: join(home, "AppData", "Local"),
    GIT_CONFIG_SYSTEM: gitSettings,
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.invalid",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.invalid",
  };
  const cleanUps: (() => unknown)[] = [];
  return {
    dir,
    home,
    env,
    git: (...args) => execFileSync("git", args, { cwd: dir, env, encoding: "utf8", stdio: "pipe" }).trim(),
    useDefaultConfinement: () =>
      writeFileSync(gitSettings, hasBubblewrap() ? "" : "[taskloom]\nsandbox = off\n"),
    defer: (cleanUp) => void cleanUps.unshift(cleanUp),
    async dispose() {
      for (const cleanUp of cleanUps) await cleanUp();
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
