import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TaskloomError, TaskStore } from "@taskloom/core";
import { takeLock } from "@taskloom/system";
import { problemOf, syncError } from "../errors.js";
import { GitObjects } from "../git/objects.js";
import { PrivateRepository } from "../git/private-repository.js";
import { type Address, Transport } from "../git/transport.js";
import { Ledger } from "../local/ledger.js";
import type { Place } from "../local/place.js";
import { NO_PROGRESS, type StateFile, type SyncState } from "../local/state.js";
import { SharedRef } from "../remote/shared-ref.js";
import { emptyReport, type SyncReport } from "./report.js";

/** One clone's list. `store` is the store below the sharing decorator. */
export interface Clone {
  store: TaskStore;
  place: Place;
  stateFile: StateFile;
  /** Ends every git that waits for the remote, when the process has to go. */
  signal: AbortSignal;
  /** Saves the list before its tasks are renumbered, and gives the backup's path. */
  saveBackup(owner: string): Promise<string | undefined>;
}

export interface SessionOptions {
  /** How long the remote, or another process's sync, may show no progress. */
  patienceMs: number;
  /** How long that other sync may, if longer. */
  lockPatienceMs?: number;
  /** Lets git ask for a password, and gives the user this long to type it. */
  promptMs?: number;
  /** Set where the user asked for this sync, which may turn sharing on or move it. */
  asked?: { owner: string; address(last?: Address): Promise<Address> };
}

/** How long a clone keeps losing the race to push before it gives up. */
const LONGEST_RACE_MS = 120_000;
/** One push of a large list can take longer than that by itself. */
const FEWEST_TRIES = 4;
/** A push that keeps failing while the ref stays as it is lost no race. Once or twice, the winner may still be writing. */
const TRIES_AT_ONE_COMMIT = 3;

const lockFolder = (place: Place): string => join(place.folder, "lock");

/** What the holder of the sync lock works with. */
export class Session {
  readonly store: TaskStore;
  readonly place: Place;
  readonly report: SyncReport;
  /** The latest of the report's warnings that the status should show. */
  warning: { reason: string; message: string } | undefined;
  private readonly started = performance.now();
  private readonly rejections: { parent: string | undefined; refusal: TaskloomError }[] = [];

  constructor(
    private readonly clone: Clone,
    public state: SyncState,
    readonly ref: SharedRef,
    readonly wasAsked: boolean,
  ) {
    this.store = clone.store;
    this.place = clone.place;
    this.report = emptyReport(ref.transport.name, state.ref);
  }

  /** For what can be worked out again after a crash. It is written with the next `save`. */
  note(patch: Partial<SyncState>): void {
    this.state = { ...this.state, ...patch };
  }

  async save(patch: Partial<SyncState>): Promise<void> {
    this.note(patch);
    await this.clone.stateFile.write(this.state);
  }

  get ledger(): Ledger {
    return new Ledger(this.place, this.state.list ?? "");
  }

  saveBackup(): Promise<string | undefined> {
    return this.clone.saveBackup(this.state.owner);
  }

  warn(reason: string, message: string): void {
    this.warning = { reason, message };
    this.report.warnings.push(message);
  }

  /** Pauses after a push on top of `parent` was rejected. The next fetch shows whether another clone was first. */
  async afterRejection(parent: string | undefined, refusal: TaskloomError): Promise<void> {
    this.rejections.push({ parent, refusal });
    await sleep(Math.random() * Math.min(25 * 2 ** this.rejections.length, 400));
  }

  /** Throws if pushing on top of the commit that was just fetched is of no use. */
  refuseIfStuck(commit: string | undefined): void {
    const here = this.rejections.filter(({ parent }) => parent === commit);
    if (here.length >= TRIES_AT_ONE_COMMIT) throw here.at(-1)?.refusal;
    if (this.rejections.length >= FEWEST_TRIES && performance.now() - this.started > LONGEST_RACE_MS)
      throw syncError("remote_busy", `Other clones kept pushing to ${this.ref.name} first. Try again.`);
  }

  /** Once the remote has dropped its old commits, this clone must not keep their text either. */
  async dropOldCommits(): Promise<void> {
    const { hasOldCommits, base } = this.state;
    if (!hasOldCommits || !base) return;
    await this.ref.objects.repository.keepOnly(base);
    await this.save({ hasOldCommits: undefined });
  }
}

async function startingState(last: SyncState | undefined, { asked }: SessionOptions): Promise<SyncState> {
  if (!asked) {
    if (last?.on) return last;
    throw syncError("not_shared", "This list is not shared. `taskloom sync` shares it.");
  }
  if (last?.on && last.owner !== asked.owner) {
    throw syncError(
      "other_owner",
      `This store shares the list of ${JSON.stringify(last.owner)}, and can share only one. Pass that as --user, or run \`taskloom sync --off\` first.`,
    );
  }
  const own = last?.owner === asked.owner ? last : undefined;
  const { remote, ref } = await asked.address(own?.remote ? own : undefined);
  return { ...NO_PROGRESS, on: false, ...own, owner: asked.owner, remote, ref };
}

/** Runs `work` while no other process syncs this clone. */
export async function withSyncLock<T>(
  place: Place,
  patienceMs: number,
  work: (onProgress: () => void) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const lock = await takeLock(lockFolder(place), { patienceMs, signal });
  if (!lock)
    throw syncError("sync_running", "Another sync of this clone is still waiting for the remote. Try again.");
  try {
    return await work(lock.progress);
  } finally {
    lock.release();
  }
}

/** Takes the lock, and records for `status` how the work ended. */
export function inSession<T>(clone: Clone, options: SessionOptions, work: (session: Session) => Promise<T>) {
  const { place, stateFile } = clone;
  const { patienceMs, promptMs, asked } = options;
  // Someone who typed the command can wait for a background sync to time out.
  return withSyncLock(
    place,
    options.lockPatienceMs ?? (asked ? 2 * patienceMs : patienceMs),
    async (onProgress): Promise<T> => {
      const state = await startingState(stateFile.read({ fresh: true }), options);
      const repository = await PrivateRepository.open(place, onProgress);
      const objects = new GitObjects(repository);
      const transport = new Transport(repository, state, {
        silenceMs: promptMs ?? patienceMs,
        mayPrompt: promptMs !== undefined,
        signal: clone.signal,
      });
      const session = new Session(clone, state, new SharedRef(transport, objects), asked !== undefined);
      try {
        const result = await work(session);
        await session.save({ triedAt: new Date().toISOString() });
        await session.dropOldCommits();
        return result;
      } catch (error) {
        // What was saved stands, and the rest is dropped: a mistyped --remote must not replace one that works.
        const saved = stateFile.read({ fresh: true });
        const isSameRemote = saved?.remote === state.remote && saved.ref === state.ref;
        if (saved?.on && isSameRemote) await stateFile.write(withProblem(saved, error));
        throw error;
      }
    },
    clone.signal,
  );
}

export function withProblem(state: SyncState, error: unknown): SyncState {
  const problem = problemOf(error);
  return { ...state, triedAt: problem.at, problem };
}
