import fs from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { renameOverSync } from "./files/rename-over.js";
import { identify, isFromThisBoot, isRunning, type ProcessIdentity, pidScope } from "./process/liveness.js";
import { endProcessTree, sleep } from "./process/process-tree.js";

// Each process writes a file for its turn, and only then looks for others. So of two that try at once, at least one
// steps back. No two turns have one name, so clearing away a dead process's file can never remove a live one's.

/** A holder in another container or on another machine cannot be looked at. It is gone after this long with no progress. */
const ABANDONED_MS = 5 * 60_000;
/** A turn's file is empty only for the moment between its creation and its first write. */
const UNWRITTEN_MS = 10_000;

export interface Lock {
  /** With the folder, this is all that another process needs for `heldLock`. */
  turn: number;
  /** Shows those who wait that the holder is getting on. */
  progress(): void;
  /** Makes a process from `startProcess` the holder. Should it die, the next holder ends what it left running. */
  passTo(pid: number): void;
  release(): void;
}

export interface Waiting {
  /** How long to wait for a holder that shows no progress. By default, not at all. */
  patienceMs?: number;
  signal?: AbortSignal;
}

interface Holding {
  holder?: ProcessIdentity;
  isWorker?: boolean;
  host?: string;
  scope?: string;
}

type Turn = Holding & { file: string; touched: number; isUnwritten: boolean };

const turnFile = (folder: string, turn: number | string): string => join(folder, "turns", String(turn));

/** Undefined where the path has gone, as it does when another process releases the lock. */
function unlessGone<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Windows answers EPERM for a file that is being deleted.
    if (code === "ENOENT" || (code === "EPERM" && process.platform === "win32")) return undefined;
    throw error;
  }
}

function readTurn(file: string): Turn | undefined {
  return unlessGone(() => {
    const [touched, text] = [fs.statSync(file).mtimeMs, fs.readFileSync(file, "utf8")];
    const isUnwritten = !text.endsWith("}");
    return { ...(isUnwritten ? {} : JSON.parse(text)), file, touched, isUnwritten };
  });
}

const turnsIn = (folder: string): Turn[] =>
  (unlessGone(() => fs.readdirSync(join(folder, "turns"))) ?? []).flatMap(
    (name) => (/^\d+$/.test(name) && readTurn(turnFile(folder, name))) || [],
  );

const isHere = ({ host = hostname(), scope = pidScope() }: Holding): boolean =>
  host === hostname() && scope === pidScope();

async function isHeld(turn: Turn): Promise<boolean> {
  const { holder } = turn;
  const idleMs = Math.abs(Date.now() - turn.touched);
  if (!holder) return turn.isUnwritten && idleMs < UNWRITTEN_MS;
  if (!isHere(turn)) return idleMs < ABANDONED_MS && (turn.host !== hostname() || isFromThisBoot(holder));
  // The second look is for a holder that passed the lock on just before it ended.
  return (await isRunning(holder)) || (readTurn(turn.file) ?? turn).holder?.pid !== holder.pid;
}

async function firstHeld(turns: readonly Turn[]): Promise<Turn | undefined> {
  for (const turn of turns) if (await isHeld(turn)) return turn;
  return undefined;
}

async function endWorkers(turns: readonly Turn[]): Promise<void> {
  for (const turn of turns)
    if (turn.holder && turn.isWorker && isHere(turn)) await endProcessTree(turn.holder);
}

const heldBy = (pid: number, isWorker?: boolean): string =>
  JSON.stringify({ holder: identify(pid), isWorker, host: hostname(), scope: pidScope() } satisfies Holding);

/** The lock that this process has taken, or that was passed to it. */
export function heldLock(folder: string, turn: number): Lock {
  const file = turnFile(folder, turn);
  return {
    turn,
    progress: () => unlessGone(() => fs.utimesSync(file, new Date(), new Date())),
    passTo(pid) {
      fs.writeFileSync(`${file}.tmp`, heldBy(pid, true));
      renameOverSync(`${file}.tmp`, file);
    },
    release: () => fs.rmSync(file, { force: true, maxRetries: 5 }),
  };
}

async function tryLock(folder: string): Promise<Lock | undefined> {
  const lock = heldLock(folder, Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const file = turnFile(folder, lock.turn);
  try {
    fs.mkdirSync(join(folder, "turns"), { recursive: true, mode: 0o700 });
    fs.writeFileSync(file, heldBy(process.pid));
  } catch (error) {
    // `whileLocked` has just removed the folder.
    if ((error as NodeJS.ErrnoException).code === "ENOENT" && fs.existsSync(dirname(folder)))
      return undefined;
    throw error;
  }
  const others = turnsIn(folder).filter((turn) => turn.file !== file);
  if (await firstHeld(others)) return void lock.release();
  await endWorkers(others);
  for (const dead of others) fs.rmSync(dead.file, { force: true });
  return lock;
}

/** Ends the tree of the worker that has the lock. A process that took the lock for itself is left alone. */
export const stopWorker = (folder: string): Promise<void> => endWorkers(turnsIn(folder));

export const isLocked = async (folder: string): Promise<boolean> =>
  (await firstHeld(turnsIn(folder))) !== undefined;

/** Takes the lock that is kept in `folder`, which is made if need be. Undefined if a live process keeps it. */
export async function takeLock(folder: string, waiting: Waiting = {}): Promise<Lock | undefined> {
  const { patienceMs = 0, signal } = waiting;
  for (let lastProgress = Date.now(); ; await sleep(5 + Math.random() * 30)) {
    const held = await firstHeld(turnsIn(folder));
    const lock = held ? undefined : await tryLock(folder);
    if (lock) return lock;
    if (held && held.touched <= Date.now()) lastProgress = Math.max(lastProgress, held.touched);
    if (signal?.aborted || (held && Date.now() - lastProgress >= patienceMs)) return undefined;
  }
}

/** Runs `act` under a lock that leaves nothing behind, as one beside a user's file must. False if it stayed taken. */
export async function whileLocked(
  folder: string,
  waiting: Waiting,
  act: () => Promise<void>,
): Promise<boolean> {
  const lock = await takeLock(folder, waiting);
  if (!lock) return false;
  try {
    await act();
    return true;
  } finally {
    lock.release();
    // Either fails, as it should, where another process has begun its turn.
    await fs.promises
      .rmdir(join(folder, "turns"))
      .then(() => fs.promises.rmdir(folder))
      .catch(() => {});
  }
}
