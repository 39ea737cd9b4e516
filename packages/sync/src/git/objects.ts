import { createHash } from "node:crypto";
import type { Place } from "../local/place.js";
import { OUTGOING_REF, type PrivateRepository } from "./private-repository.js";
import { gitLines } from "./run-git.js";

export interface GitObject {
  oid: string;
  type: string;
  bytes: Buffer;
}

/** About this much text is read from git, or handed to it, at a time. */
export const PAGE_BYTES = 16 * 1024 * 1024;
/** This many tasks of the largest size still fit in one reply of git's, so their sizes need not be asked for. */
const FEW_OBJECTS = 8;
const NO_IDENTITY = "Taskloom <taskloom@localhost>";

const identities = new WeakMap<Place, Promise<string>>();

const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** Reads and writes the private repository's objects. */
export class GitObjects {
  private readonly algorithm: string;
  private listed: { commit: string; files: Promise<Map<string, string>> } | undefined;

  constructor(readonly repository: PrivateRepository) {
    this.algorithm = repository.setting(/^extensions\.objectformat$/) ?? "sha1";
  }

  /** The name that git gives a file with this text. */
  blobId(text: string): string {
    return createHash(this.algorithm)
      .update(`blob ${Buffer.byteLength(text)}\0`)
      .update(text)
      .digest("hex");
  }

  /** One result for each name, undefined where there is no such object. */
  async read(names: readonly string[]): Promise<(GitObject | undefined)[]> {
    if (names.length === 0) return [];
    const output = await this.ask("--batch", names);
    let position = 0;
    return names.map(() => {
      const lineEnd = output.indexOf("\n", position);
      const [oid = "", type = "", size] = output.toString("latin1", position, lineEnd).split(" ");
      position = lineEnd + 1;
      if (size === undefined) return undefined;
      const bytes = output.subarray(position, position + Number(size));
      position += bytes.length + 1;
      return { oid, type, bytes };
    });
  }

  /** The size of each object in bytes, or 0 where there is none. */
  async sizes(names: readonly string[]): Promise<number[]> {
    const lines = (await this.ask("--batch-check=%(objectsize)", names)).toString().split("\n");
    return names.map((_, index) => Number(lines[index]) || 0);
  }

  /** Each of these objects that exists, with its key. Only one page of them is in memory at a time. */
  async *readEach<Key>(named: readonly [Key, name: string][]): AsyncGenerator<[Key, GitObject]> {
    const names = named.map(([, name]) => name);
    const sizes = names.length > FEW_OBJECTS ? await this.sizes(names) : [];
    for (let start = 0, end = 0; start < names.length; start = end) {
      for (let bytes = 0; end < names.length && bytes < PAGE_BYTES; end++) bytes += sizes[end] ?? 0;
      const objects = await this.read(names.slice(start, end));
      for (const [index, [key]] of named.slice(start, end).entries()) {
        const object = objects[index];
        if (object) yield [key, object];
      }
    }
  }

  /** Each file of a commit by its path, with its object's name. */
  files(commit: string): Promise<Map<string, string>> {
    if (this.listed?.commit !== commit) this.listed = { commit, files: this.list(commit) };
    return this.listed.files;
  }

  async changedPaths(from: string, to: string): Promise<string[]> {
    const args = ["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to];
    return (await this.repository.output(args)).toString().split("\0").filter(Boolean);
  }

  /** Undefined if the commits are unrelated, or one of them is no longer in the repository. */
  async commonAncestor(a: string, b: string): Promise<string | undefined> {
    return a === b ? a : (await this.repository.lines(["merge-base", a, b]))[0];
  }

  /** The path of every object in a commit and its ancestors, by the object's name, newest first. */
  async everHeld(commit: string): Promise<Map<string, string>> {
    const lines = await this.repository.lines(["rev-list", "--objects", commit]);
    return new Map(lines.map((line) => line.split(" ", 2) as [string, string]));
  }

  /** The lines of the messages after `from`, up to `to`, oldest commit first. */
  messages(from: string, to: string): Promise<string[]> {
    return this.repository.lines(["rev-list", "--reverse", "--format=%B", `${from}..${to}`]);
  }

  private ask(mode: string, names: readonly string[]): Promise<Buffer> {
    return this.repository.output(["cat-file", mode, "--buffer"], { input: `${names.join("\n")}\n` });
  }

  private async list(commit: string): Promise<Map<string, string>> {
    const output = await this.repository.output(["ls-tree", "-r", "-z", "--full-tree", commit]);
    const entries = output.toString().split("\0").filter(Boolean);
    return new Map(
      entries.map((entry) => {
        const tab = entry.indexOf("\t");
        return [entry.slice(tab + 1), entry.slice(entry.lastIndexOf(" ", tab) + 1, tab)];
      }),
    );
  }
}

/** A commit in the making. Its files go to git a page at a time, so it may be of any size. */
export class NewCommit {
  private readonly entries: string[] = [];
  private page = new Map<string, string>();
  private pageLength = 0;

  constructor(private readonly objects: GitObjects) {}

  async add(path: string, text: string): Promise<void> {
    this.page.set(path, text);
    this.pageLength += text.length;
    if (this.pageLength < PAGE_BYTES) return;
    await this.fastImport([...this.page.values()].map((each) => `blob\n${data(each)}`));
    for (const [name, each] of this.page)
      this.entries.push(`M 100644 ${this.objects.blobId(each)} ${name}\n`);
    [this.page, this.pageLength] = [new Map(), 0];
  }

  /** Gives the commit's name. */
  async finish(parent: string | undefined, message: string): Promise<string> {
    const committer = `${await this.identity()} ${Math.floor(Date.now() / 1000)} +0000`;
    const output = await this.fastImport([
      `commit ${OUTGOING_REF}\nmark :1\ncommitter ${committer}\n`,
      data(message),
      parent ? `from ${parent}\n` : "",
      this.entries.join(""),
      ...[...this.page].map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
      "\nget-mark :1\n",
    ]);
    return output.toString().trim();
  }

  private identity(): Promise<string> {
    const { place } = this.objects.repository;
    const identity =
      identities.get(place) ??
      gitLines(place.root, ["var", "GIT_COMMITTER_IDENT"]).then(
        ([line]) => line?.replace(/ \d+ [+-]\d+$/, "") ?? NO_IDENTITY,
      );
    identities.set(place, identity);
    return identity;
  }

  private fastImport(commands: readonly string[]): Promise<Buffer> {
    const input = `${commands.join("")}done\n`;
    return this.objects.repository.output(["fast-import", "--quiet", "--force", "--done"], { input });
  }
}
