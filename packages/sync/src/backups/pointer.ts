import { existsSync } from "node:fs";
import { join } from "node:path";
import type { TaskStore } from "@taskloom/core";
import type { Problem } from "../errors.js";
import { copyIdOf } from "../local/copy.js";
import type { Mark } from "../local/marks.js";
import { type Place, shortHash } from "../local/place.js";
import { readSmallFile, writeSmallFile } from "../local/small-file.js";
import { ABOUT_FILE, type About } from "./backup-files.js";
import type { Pace } from "./pace.js";

/** A store, and where its backups go. */
export interface BackupSite {
  /** The store below all decorators. */
  store: TaskStore;
  place: Place | undefined;
  folder: string;
  name: string;
  pace: Pace;
}

/** The latest backup that holds all of the list. */
export interface WholeBackup {
  savedAt: string;
  lastChange: number;
  /** With the deleted ones. */
  tasks: number;
}

export interface PointerData {
  /** The clone that wrote this. In a copy of that clone it does not count, or both would write to one series. */
  copy?: string;
  whole?: WholeBackup;
  /** The folder of this list's own backups. A new clone, or a new store, starts another, so the old ones stay. */
  series?: string;
  /** The latest change in the latest backup. */
  mark?: Mark;
  problem?: Problem;
}

/** Holds what a store remembers of its backups: inside its repository, if it has one. */
export const stateFolderOf = ({ place, folder, name }: BackupSite): string =>
  place?.folder ?? join(folder, `.state-${shortHash(name)}`);

/** What one list remembers of its backups. */
export class Pointer {
  readonly path: string;

  constructor(
    private readonly site: BackupSite,
    owner: string,
  ) {
    this.path = join(stateFolderOf(site), `backup-${shortHash(owner)}.json`);
  }

  read(): PointerData {
    const data = readSmallFile<PointerData>(this.path);
    return data && this.isOwn(data) ? data : {};
  }

  update(patch: PointerData): void {
    try {
      writeSmallFile(this.path, {
        ...this.read(),
        ...patch,
        copy: this.site.place && copyIdOf(this.site.place),
      });
    } catch {
      // The next backup then starts a new series.
    }
  }

  private isOwn({ copy, series = "" }: PointerData): boolean {
    const { place, folder } = this.site;
    if (!place) return true;
    if (copy) return copy === copyIdOf(place);
    // Earlier releases named no copy. Their series is the clone's that wrote to it last, if that clone is still there.
    const writer = readSmallFile<About>(join(folder, series, ABOUT_FILE))?.pointer ?? this.path;
    return writer === this.path || !existsSync(writer);
  }
}
