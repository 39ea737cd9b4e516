// What a clone must remember even when its state file is lost, or the remote's ref is published anew.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PurgedTask } from "@taskloom/core/sharing";
import type { Block } from "./ids.js";
import { type Place, shortHash } from "./place.js";

/** The blocks of ids that this clone took from one shared list, and that list's purged tasks. */
export class Ledger {
  private readonly path: string;

  constructor(
    private readonly place: Place,
    list: string,
  ) {
    this.path = join(place.folder, `ledger-${shortHash(list)}`);
  }

  blocks(): Block[] {
    return this.entries("block").map(([from, to]): Block => [Number(from), Number(to)]);
  }

  purges(): Map<number, PurgedTask> {
    const marks = this.entries("purged").map(
      ([id, createdAt]): PurgedTask => ({ id: Number(id), purged: true, ...(createdAt && { createdAt }) }),
    );
    return new Map(marks.map((mark) => [mark.id, mark]));
  }

  addBlocks(blocks: readonly Block[]): void {
    this.append(blocks.map(([from, to]) => `block ${from} ${to}`));
  }

  addPurges(tasks: readonly Pick<PurgedTask, "id" | "createdAt">[]): void {
    this.append(tasks.map(({ id, createdAt = "" }) => `purged ${id} ${createdAt}`));
  }

  private lines(): string[] {
    return existsSync(this.path) ? readFileSync(this.path, "utf8").split("\n") : [];
  }

  /** Each line ends in a semicolon, so that one which a crash cut short is passed over. */
  private entries(kind: string): string[][] {
    const whole = this.lines().filter((line) => line.startsWith(`${kind} `) && line.endsWith(";"));
    return whole.map((line) => line.slice(kind.length + 1, -1).split(" "));
  }

  private append(entries: readonly string[]): void {
    const known = new Set(entries.length > 0 ? this.lines() : []);
    const added = entries.map((entry) => `${entry};`).filter((line) => !known.has(line));
    if (added.length === 0) return;
    mkdirSync(this.place.folder, { recursive: true, mode: 0o700 });
    appendFileSync(this.path, `\n${added.join("\n")}`);
  }
}
