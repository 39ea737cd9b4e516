import { delimiter, dirname } from "node:path";

const SECRET_NAME = /(^|_)(TOKEN|SECRET|CREDENTIALS?)(_|$)|(^|_)(KEY|PAT)$|APIKEY|PASSW(OR)?D|PASSPHRASE/i;
/** The password in `postgres://me:password@host` or in `…?password=password`. */
export const URL_PASSWORD = /(?<=:\/\/[^\s/:@]{0,200}:)[^\s/]{1,500}(?=@)|(?<=[?&;]password=)[^\s&;"']+/gi;
const OURS = /^(ANTHROPIC|TASKLOOM)_/i;
// Inherited from a git hook or a test runner, these would point a child at another repository or parent.
const MISLEADING = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)|NODE_TEST_CONTEXT)$/i;

function environmentWhere(keep: (name: string, value: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name, value = ""]) => keep(name, value)));
}

/** How this process spells PATH. On Windows it is often `Path`, and a second spelling would be ignored. */
export const pathVariable = (): string =>
  Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";

/**
 * The PATH for child processes. Desktop hosts often start a server with a PATH that lacks npm, which lies beside
 * Node. Node's folder goes last, because it is often /usr/bin, whose Python would hide the user's own.
 */
export function childPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return [...new Set([...folders, dirname(process.execPath)])].join(delimiter);
}

/** Windows looks for a program in the working folder first, where a cloned project could have put its own `git.exe`. */
export const trustedFolder = (): string | undefined =>
  process.platform === "win32" ? dirname(process.execPath) : undefined;

const environmentWithout = (...patterns: RegExp[]): NodeJS.ProcessEnv => ({
  ...environmentWhere((name) => !patterns.some((pattern) => pattern.test(name))),
  [pathVariable()]: childPath(),
});

/** For git, hooks and tests: nothing of Taskloom's, and nothing that is named like a secret. */
export const childEnvironment = (): NodeJS.ProcessEnv => environmentWithout(SECRET_NAME, OURS, MISLEADING);

/** For an agent program, which signs in with the user's own keys. Taskloom's variables would lead it to the whole list. */
export const agentEnvironment = (): NodeJS.ProcessEnv => environmentWithout(/^TASKLOOM_/i, MISLEADING);

/** For a git that talks to a remote. A credential helper is any program, and may read any of the user's secrets. */
export const remoteEnvironment = (): NodeJS.ProcessEnv => environmentWithout(OURS, MISLEADING);

/** For a project's own commands. Git keeps such variables, as it may need a proxy's password. */
export const withoutUrlPasswords = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([, value = ""]) => value.search(URL_PASSWORD) < 0));

/** The values of this process's secrets. Short ones and paths would be found in innocent text. */
export const ownSecrets = (): string[] =>
  Object.entries(process.env)
    .flatMap(([name, value = ""]) => (SECRET_NAME.test(name) ? [value] : (value.match(URL_PASSWORD) ?? [])))
    .filter((value) => value.length >= 16 && !/^[/~]/.test(value));

/** The worker keeps the keys that it needs, but gets the store's password from no variable that tests would see. */
export function workerEnvironment(storeLocation: string): NodeJS.ProcessEnv {
  const password = /(?:\/\/[^/:]*:(.+)@|[?&]password=([^&]+))/.exec(storeLocation)?.slice(1).find(Boolean);
  const holdsPassword = (value: string): boolean =>
    password !== undefined &&
    (value.includes(`:${password}@`) ||
      value.includes(`password=${password}`) ||
      (password.length > 8 && value === password));
  return environmentWhere((name, value) => SECRET_NAME.test(name) || !holdsPassword(value));
}
