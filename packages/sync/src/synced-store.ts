import type { SharingStatus, TaskStore } from "@taskloom/core";
import type { Backup } from "./backups/backup-files.js";
import type { SyncReport } from "./exchange/report.js";
import type { ListPlace } from "./local/place.js";

/** Every wait and interval, in milliseconds. */
export interface Timing {
  /** How long a claim, or the last push of a process, waits for a remote that says nothing. */
  claim: number;
  /** The same for any other sync. */
  patience: number;
  /** The least time between two background pushes of one clone. */
  pushGap: number;
  /** How often the background looks for other clones' changes. */
  poll: number;
  /** How long the background lets a burst of writes go on before it acts. */
  delay: number;
  /** The least time between two backups by a process that keeps running. */
  backupGap: number;
}

/** Says where a store lies, and how its process lives. */
export interface SyncOptions {
  /** Whose list `sync` and `backups` act on. A store shares the list of one owner. */
  owner: string;
  /** The store's file and its repository. Without it, the list cannot be shared. */
  place?: ListPlace | undefined;
  backups: {
    /** Holds the backups of all of the user's lists. */
    folder: string;
    /** Tells this list from any other of its repository, in every clone. */
    name: string;
    /** Whether backups are made unasked. One is always made before a restore or a merge. */
    automatic: boolean;
  };
  /** Joins the list on this remote, or publishes it there, before the first call. */
  join?: { remote: string; ref?: string | undefined } | undefined;
  /** Receives changes, and never pushes. */
  readOnly?: boolean | undefined;
  /** Asked before each background sync. */
  autosync?: (() => Promise<boolean>) | undefined;
  /**
   * For a process that ends after one command: Node's arguments for a program that calls `finishInBackground`. `close`
   * starts that and does not wait. Without it, the work is done on timers, and the rest of it in `close`.
   */
  helper?: readonly string[] | undefined;
  /** Told once of each new failure in the background. */
  onError?: ((error: unknown) => void) | undefined;
  timing?: Partial<Timing> | undefined;
}

/** What the user may choose for one sync. The remote and the ref are remembered. */
export interface RunOptions {
  remote?: string | undefined;
  ref?: string | undefined;
  /** Gives new ids to this clone's own tasks where they clash with the shared list's, after a backup. */
  merge?: boolean | undefined;
  /** A person is at the terminal, so git may ask for a password. */
  interactive?: boolean | undefined;
  /** Takes a block of ids now, so that tasks can be added offline. Otherwise the first new task takes it. */
  takeIds?: boolean | undefined;
}

/** Turns sharing on and off, and syncs on request. */
export interface SyncControl {
  /**
   * Publishes the list or joins the one on the remote, and turns sharing on. After that, it exchanges changes.
   *
   * @throws A `TaskloomError` with a `SyncReason` whenever the remote did not take the changes.
   */
  run(options?: RunOptions): Promise<SyncReport>;
  /** Tells how the list stands, without the network. */
  status(): Promise<SharingStatus>;
  /** Stops sharing, and changes no task here or on the remote. */
  off(): Promise<SharingStatus>;
  /** Asks the default remote whether it has a list. `hasList` is absent if it did not answer. Undefined with no remote. */
  probe(): Promise<{ remote: string; ref: string; hasList?: boolean } | undefined>;
}

/** Finds and restores the list's backups. */
export interface BackupControl {
  /** The backups of this repository's list, from any of its clones, with the one to restore first. */
  list(): Promise<Backup[]>;
  /**
   * Makes the list what it is in a backup or a JSON export, with the same ids. A list that is in use is saved first.
   *
   * @throws A `TaskloomError` if the file cannot be read, or would give a shared list's ids to other tasks.
   */
  restore(file: string, options: { actor: string; dryRun?: boolean }): Promise<RestoreReport>;
}

/** A store whose list can be shared, and is backed up. */
export interface SyncedStore extends TaskStore {
  /** Absent where the store is no file of a git repository's. */
  readonly sync?: SyncControl;
  readonly backups: BackupControl;
  /** Does what a process that had a `helper` left undone. */
  finishInBackground(): Promise<void>;
}

/** What a restore did, or would do. */
export interface RestoreReport {
  file: string;
  /** How many tasks the backup has, without deleted ones. */
  restored: number;
  /** How many the list had. */
  replaced: number;
  /** False if the list was the same as the backup already. */
  changed: boolean;
  /** Whether the restore reaches other clones, with the next sync. */
  shared: boolean;
  /** The backup that was made of the list in use. */
  saved?: string;
  warnings: string[];
}
