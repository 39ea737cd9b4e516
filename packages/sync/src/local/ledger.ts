// What a clone must remember even when its state file is lost, or the remote's ref is published anew.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PurgedTask } from "@taskloom/core/sharing";
import { type Place, shortHash } from "./place.js";

/** The purged tasks of one shared list. */
export class Ledger {
  private readonly path: string;

  constructor(
    private readonly place: Place,
    list: string,
  ) {
    this.path = join(place.folder, `ledger-${shortHash(list)}`);
  }

  /** Each line ends in a semicolon, so that one which a crash cut short is passed over. */
  purges(): Map<number, PurgedTask> {
    const marks = [...this.text().matchAll(/^purged (\d+) (\S*);$/gm)].map(
      ([, id, createdAt]): PurgedTask => ({ id: Number(id), purged: true, ...(createdAt && { createdAt }) }),
    );
    return new Map(marks.map((mark) => [mark.id, mark]));
  }

  addPurges(tasks: readonly Pick<PurgedTask, "id" | "createdAt">[]): void {
    const known = new Set(tasks.length > 0 ? this.text().split("\n") : []);
    const lines = tasks.map(({ id, createdAt = "" }) => `purged ${id} ${createdAt};`);
    const added = lines.filter((line) => !known.has(line));
    if (added.length === 0) return;
    mkdirSync(this.place.folder, { recursive: true, mode: 0o700 });
    appendFileSync(this.path, `\n${added.join("\n")}`);
  }

  private text(): string {
    return existsSync(this.path) ? readFileSync(this.path, "utf8") : "";
  }
}
