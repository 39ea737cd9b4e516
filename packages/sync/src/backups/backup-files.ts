import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Address } from "../git/transport.js";
import type { Block } from "../local/ids.js";
import type { Identity } from "./identity.js";

/** Why a backup was made, where it was not just the list's latest state. */
export type Occasion = "before-restore" | "before-merge";

/** One backup: a JSON export of a list, or the changes since one. */
export interface Backup {
  file: string;
  savedAt: string;
  /** How many tasks it has, without deleted ones. */
  tasks: number;
  /** The folder of the clone that made it. */
  from: string;
  occasion?: Occasion;
  wasShared: boolean;
  /** For a file that holds only changes: when the whole backup beside it, which they build on, was saved. */
  since?: string;
}

/** Describes the backups in one folder, which are all of one store's list. */
export interface About {
  owner: string;
  name: string;
  from: string;
  repository?: Identity;
  /** The file in the clone that names this folder for as long as the list is there. */
  pointer: string;
  /** When the first backup was made. */
  startedAt?: string;
  /** The folder holds the last backup of each of many deleted clones. */
  isGathered?: true;
  /** The shared list that it was a clone of and where that is, the ids that were its own, and the tasks that it knew as purged. */
  shared?: {
    list: string;
    address?: Address;
    blocks: Block[];
    purged?: { id: number; createdAt?: string }[];
  };
}

export const ABOUT_FILE = "about.json";

const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z`;
const NAME = new RegExp(
  String.raw`^(${TIME})-(\d+)-tasks(?:-(before-restore|before-merge)|-since-(${TIME}))?\.json$`,
);

const toName = (time: string): string => time.replace(/[:.]/g, "-");
const toTime = (name: string): string => name.replace(/T(\d\d)-(\d\d)-(\d\d)-/, "T$1:$2:$3.");

export function backupName(backup: Pick<Backup, "savedAt" | "tasks" | "occasion" | "since">): string {
  const { savedAt, tasks, occasion, since } = backup;
  const kind = since ? `since-${toName(since)}` : occasion;
  return `${toName(savedAt)}-${tasks}-tasks${kind ? `-${kind}` : ""}.json`;
}

/** The backups in one folder, newest first. Another process may have removed the folder. */
export function backupsIn(folder: string, about: Pick<About, "from" | "shared">): Backup[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, time, tasks, occasion, since] = NAME.exec(name) ?? [];
      if (!time) return [];
      return {
        file: join(folder, name),
        savedAt: toTime(time),
        tasks: Number(tasks),
        from: about.from,
        ...(occasion && { occasion: occasion as Occasion }),
        wasShared: about.shared !== undefined,
        ...(since && { since: toTime(since) }),
      };
    });
}

/** The file of the whole backup that was saved in this folder at this time. */
export const wholeBackupAt = (folder: string, time: string): string | undefined =>
  backupsIn(folder, { from: "" }).find(({ savedAt, since }) => savedAt === time && !since)?.file;

/**
 * Keeps the newest three, the last of each of three hours and of three days, three made for an occasion, and those
 * that any of these builds on.
 */
export function outdated(newestFirst: readonly Backup[]): Backup[] {
  const regular = newestFirst.filter(({ occasion }) => !occasion);
  const lastOfEach = (length: number): Backup[] =>
    regular.filter(
      ({ savedAt }, index) => savedAt.slice(0, length) !== regular[index - 1]?.savedAt.slice(0, length),
    );
  const groups = [
    regular,
    lastOfEach("YYYY-MM-DDThh".length),
    lastOfEach("YYYY-MM-DD".length),
    newestFirst.filter(({ occasion }) => occasion),
  ];
  const kept = new Set(
    groups.flatMap((group) => group.slice(0, 3)).flatMap(({ savedAt, since }) => [savedAt, since]),
  );
  return newestFirst.filter(({ savedAt }) => !kept.has(savedAt));
}

/** When a series began. Earlier releases did not note that, so their oldest backup stands for it. */
export const startOf = (folder: string, about: About): string | undefined =>
  about.startedAt ?? backupsIn(folder, about).at(-1)?.savedAt;
