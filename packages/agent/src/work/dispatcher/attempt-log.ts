// What each attempt at a task did and came to. It stays on this machine: the list has only the sums and the last failure.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { redactSecrets } from "@taskloom/system";
import { readJson, writeJson } from "../../state/json-file.js";
import { attemptsFolderOf, type Repository } from "./folders.js";
import type { Usage } from "./spend.js";

const LARGEST_LOG_CHARACTERS = 4_000_000;
const LONGEST_HELD_BACK = 64_000;

export type AttemptOutcome =
  | "running"
  /** The judge accepted the work. With `landed`, it is on the target too. */
  | "accepted"
  | "landed"
  /** The attempt was used up, and `failure` says why. */
  | "rejected"
  | "conflict"
  | "unchanged"
  | "timed_out"
  /** It waits for an answer, for consent or for another task. */
  | "asked"
  | "blocked"
  /** It was cut short through no fault of the task: a limit, a failed sign-in, the budget, Ctrl-C or a person's edit. */
  | "stopped";

export interface AttemptFailure {
  verdict: string;
  why: string;
  failing?: string[];
}

export interface Attempt extends Usage {
  /** Counts from 1, for each task. */
  number: number;
  agent: string;
  startedAt: string;
  endedAt?: string;
  outcome: AttemptOutcome;
  failure?: AttemptFailure;
  /** The agent's last words. */
  said?: string;
}

/** Two lists of one repository both have a T-001, so the time of creation is part of the name. */
export interface AttemptedTask {
  id: string;
  createdAt: string;
}

export interface OpenAttempt {
  number: number;
  /** Adds to the log, which can be read meanwhile. */
  write(text: string): void;
  end(result: Omit<Attempt, "number" | "agent" | "startedAt">): void;
}

const folderOf = async (repository: Repository, { id, createdAt }: AttemptedTask): Promise<string> =>
  join(await attemptsFolderOf(repository), `${id.replace(/[^\w-]/g, "")}-${Date.parse(createdAt)}`);

const numbersIn = (folder: string): number[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\d+\.log$/.test(name))
    .map((name) => Number.parseInt(name, 10))
    .sort((a, b) => a - b);

/** Creating the log file takes the number, so two processes never share one. */
function takeNumber(folder: string): number {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let number = (numbersIn(folder).at(-1) ?? 0) + 1; ; number++) {
    try {
      writeFileSync(join(folder, `${number}.log`), "", { flag: "wx", mode: 0o600 });
      return number;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** Text that is safe to keep and to show: no terminal escapes, and secrets blanked. */
export const blanked = (text: string): string =>
  redactSecrets(stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "")).toWellFormed();

/** Output comes in pieces, and a secret is known only when it is whole. So a half line, or half a key, is held back. */
function logWriter(file: string): { write(text: string): void; flush(): void } {
  let [held, written] = ["", 0];
  const flush = (length = held.length): void => {
    const text = held.slice(0, length);
    held = held.slice(length);
    if (text === "" || written > LARGEST_LOG_CHARACTERS) return;
    written += text.length;
    const cut = written > LARGEST_LOG_CHARACTERS ? "\n[The rest is left out: the log is full.]\n" : "";
    appendFileSync(file, blanked(text) + cut);
  };
  return {
    flush,
    write(text) {
      held += text;
      const isInKey = held.lastIndexOf("-----BEGIN") > held.lastIndexOf("-----END");
      if (held.length > LONGEST_HELD_BACK) flush();
      else if (!isInKey) flush(held.lastIndexOf("\n") + 1);
    },
  };
}

export async function openAttempt(
  repository: Repository,
  task: AttemptedTask,
  agent: string,
  startedAt = new Date().toISOString(),
): Promise<OpenAttempt> {
  const folder = await folderOf(repository, task);
  const number = takeNumber(folder);
  const log = logWriter(join(folder, `${number}.log`));
  const save = (rest: Omit<Attempt, "number" | "agent" | "startedAt">): void =>
    writeJson(join(folder, `${number}.json`), { number, agent, startedAt, ...rest });
  save({ outcome: "running" });
  return {
    number,
    write: log.write,
    end({ failure, said, ...rest }) {
      log.flush();
      save({
        endedAt: new Date().toISOString(),
        ...rest,
        failure: failure && { ...failure, why: blanked(failure.why) },
        said: said && blanked(said),
      });
    },
  };
}

/** Records an attempt that is over, such as a verdict of `complete_task`. Gives its number. */
export async function recordAttempt(
  repository: Repository,
  task: AttemptedTask,
  { agent, startedAt, log = "", ...result }: Omit<Attempt, "number"> & { log?: string },
): Promise<number> {
  const attempt = await openAttempt(repository, task, agent, startedAt);
  attempt.write(log);
  attempt.end(result);
  return attempt.number;
}

/** The attempts that were made on this machine, oldest first. */
export async function readAttempts(repository: Repository, task: AttemptedTask): Promise<Attempt[]> {
  const folder = await folderOf(repository, task);
  return numbersIn(folder).flatMap((number) => readJson<Attempt>(join(folder, `${number}.json`)) ?? []);
}

/** What the agent said and did, with secrets blanked. Undefined where there is no such attempt. */
export async function readAttemptLog(
  repository: Repository,
  task: AttemptedTask,
  number: number,
): Promise<string | undefined> {
  const folder = await folderOf(repository, task);
  return numbersIn(folder).includes(number) ? readFileSync(join(folder, `${number}.log`), "utf8") : undefined;
}

/** Ends the attempts that a killed dispatcher left running. */
export async function endKilledAttempts(repository: Repository, task: AttemptedTask): Promise<void> {
  const folder = await folderOf(repository, task);
  for (const attempt of await readAttempts(repository, task))
    if (attempt.outcome === "running")
      writeJson(join(folder, `${attempt.number}.json`), { ...attempt, outcome: "stopped" });
}
