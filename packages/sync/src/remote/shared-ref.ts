import { formatTaskId, type TaskloomError } from "@taskloom/core";
import { readSharedTask, type SharedTask } from "@taskloom/core/sharing";
import { decodeText } from "@taskloom/system";
import { messageOf, syncError } from "../errors.js";
import type { GitObject, GitObjects } from "../git/objects.js";
import { FETCHED_REF } from "../git/private-repository.js";
import type { Transport } from "../git/transport.js";
import type { Place } from "../local/place.js";
import {
  FORMAT,
  FORMAT_VERSION,
  HEADER_PATH,
  type Header,
  idAt,
  LARGEST_NEXT_ID,
  pathOfTask,
} from "./layout.js";
import { Outward } from "./outward.js";

/** The remote's latest commit. */
export interface Head {
  commit: string;
  header: Header;
}

export interface TaskFile {
  oid: string;
  task: SharedTask;
  /** How long its lease had to run when it was sent. */
  leaseLeftMs?: number;
}

/** Up to this many files are found by their paths. For more, git is faster if the tree is listed once. */
const FEW_FILES = 50;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const LONGEST_LEASE_MS = 10 * 365 * 86_400_000;

const latestHeads = new WeakMap<Place, Head>();

/** The list as the commits of one ref hold it. All that it reads is checked, as a file from anyone would be. */
export class SharedRef {
  /** Such as "refs/taskloom-sync/list on origin". */
  readonly name: string;
  readonly outward: Outward;
  /** Every object that each path has had, up to a commit. */
  private past: { commit: string; oids: Map<string, string[]> } | undefined;

  constructor(
    readonly transport: Transport,
    readonly objects: GitObjects,
  ) {
    this.outward = new Outward(objects.repository.place);
    this.name = `${transport.address.ref} on ${transport.name}`;
  }

  /** Undefined if the remote has no such ref. */
  async fetch(): Promise<Head | undefined> {
    if (!(await this.transport.fetch())) return undefined;
    const { repository } = this.objects;
    const known = latestHeads.get(repository.place);
    if (known && repository.hasFetched(known.commit)) return known;
    const [commit, header] = await this.objects.read([FETCHED_REF, `${FETCHED_REF}:${HEADER_PATH}`]);
    if (commit?.type === "commit" && header)
      return this.remember({ commit: commit.oid, header: this.readHeader(header) });
    throw syncError(
      "damaged_ref",
      `${this.name} is not a Taskloom list: it has no ${HEADER_PATH}. Nothing was changed. Mend it, or choose another with --ref.`,
    );
  }

  /** Saves the next fetch a run of git, if the remote is then at this commit. */
  remember(head: Head): Head {
    latestHeads.set(this.objects.repository.place, head);
    return head;
  }

  /** Whether the private repository has this commit. */
  async has(commit: string): Promise<boolean> {
    return (await this.objects.read([commit]))[0]?.type === "commit";
  }

  /** The name of each task's file, which changes with its text. */
  async fileIds(commit: string): Promise<Map<number, string>> {
    const oids = new Map<number, string>();
    for (const [path, oid] of await this.objects.files(commit)) {
      const id = idAt(path);
      if (id !== undefined) oids.set(id, oid);
    }
    return oids;
  }

  /** The size of each task's file, in bytes. */
  async sizes(commit: string): Promise<Map<number, number>> {
    const oids = await this.fileIds(commit);
    const sizes = await this.objects.sizes([...oids.values()]);
    return new Map([...oids.keys()].map((id, index) => [id, sizes[index] ?? 0]));
  }

  async changedIds(from: string, to: string): Promise<number[]> {
    return from === to ? [] : (await this.objects.changedPaths(from, to)).flatMap((path) => idAt(path) ?? []);
  }

  /** Those of these tasks that the commit has. */
  async *eachTask(commit: string, ids: readonly number[]): AsyncGenerator<TaskFile> {
    const files = ids.length > FEW_FILES ? await this.objects.files(commit) : undefined;
    const named = ids.flatMap((id): [number, string][] => {
      const name = files ? files.get(pathOfTask(id)) : `${commit}:${pathOfTask(id)}`;
      return name ? [[id, name]] : [];
    });
    for await (const [id, file] of this.objects.readEach(named)) yield this.readTask(id, file);
  }

  async tasks(commit: string, ids: readonly number[]): Promise<Map<number, TaskFile>> {
    const tasks = new Map<number, TaskFile>();
    for await (const file of this.eachTask(commit, ids)) tasks.set(file.task.id, file);
    return tasks;
  }

  /** Every version of these tasks up to the commit, oldest first. */
  async versions(commit: string, ids: readonly number[]): Promise<Map<number, TaskFile[]>> {
    const versions = new Map(ids.map((id): [number, TaskFile[]] => [id, []]));
    if (ids.length === 0) return versions;
    if (this.past?.commit !== commit) {
      const oids = new Map<string, string[]>();
      for (const [oid, path] of await this.objects.everHeld(commit))
        oids.set(path, [oid, ...(oids.get(path) ?? [])]);
      this.past = { commit, oids };
    }
    const { oids } = this.past;
    const named = ids.flatMap((id) =>
      (oids.get(pathOfTask(id)) ?? []).map((oid): [number, string] => [id, oid]),
    );
    for await (const [id, file] of this.objects.readEach(named)) {
      try {
        versions.get(id)?.push(this.readTask(id, file));
      } catch {
        // A version that was damaged, and mended since, was never any clone's.
      }
    }
    return versions;
  }

  /** Version 2 sent paths and commands whole. They are read as they would be sent now, so that they differ in nothing. */
  private readTask(id: number, file: GitObject): TaskFile {
    return this.parse(pathOfTask(id), file, (json) => {
      const { lease_left_ms: left, ...rest } = Object(json);
      const task = this.outward.asSent(readSharedTask(left === undefined ? json : rest));
      if (task.id !== id) throw new Error(`It holds ${formatTaskId(task.id)}.`);
      const isTime = typeof left === "number" && left >= 0 && left <= LONGEST_LEASE_MS;
      return { oid: file.oid, task, ...(isTime && { leaseLeftMs: left }) };
    });
  }

  private readHeader(file: GitObject): Header {
    const json = this.parse(HEADER_PATH, file, (value): Record<string, unknown> => Object(value));
    const { format, version, list, next_id: nextId, needs_proof: proof, continues, ...unknown } = json;
    if (format === FORMAT && typeof version === "number" && version > FORMAT_VERSION) {
      throw syncError(
        "newer_format",
        `${this.name} is in format version ${version}, and this Taskloom reads up to version ${FORMAT_VERSION}. Nothing was changed. Upgrade Taskloom.`,
      );
    }
    if (format !== FORMAT || version !== FORMAT_VERSION)
      throw this.damaged(HEADER_PATH, `It must have "format": "${FORMAT}" and "version": ${FORMAT_VERSION}.`);
    if (typeof list !== "string" || !list) throw this.damaged(HEADER_PATH, 'It has no "list".');
    if (typeof nextId !== "number" || !Number.isInteger(nextId) || nextId < 1 || nextId > LARGEST_NEXT_ID)
      throw this.damaged(HEADER_PATH, `"next_id" must be a whole number from 1 to ${LARGEST_NEXT_ID}.`);
    const { needed, at } = Object(proof);
    if (proof !== undefined && (typeof needed !== "boolean" || !ISO_TIME.test(at)))
      throw this.damaged(HEADER_PATH, '"needs_proof" must have "needed", true or false, and the time "at".');
    const isCommit = typeof continues === "string" && /^[\da-f]{40,64}$/.test(continues);
    return {
      list,
      nextId,
      unknown,
      ...(proof !== undefined && { proof: { needed, at } }),
      ...(isCommit && { continues }),
    };
  }

  private parse<T>(path: string, file: GitObject, read: (json: unknown) => T): T {
    try {
      return read(JSON.parse(decodeText(file.bytes)));
    } catch (error) {
      throw this.damaged(path, messageOf(error).replace(/\p{C}/gu, " ").replace(/\.?$/, "."));
    }
  }

  private damaged(path: string, problem: string): TaskloomError {
    return syncError(
      "damaged_ref",
      `${this.name} is damaged, at ${path}: ${problem} Nothing was changed here. Mend that file, or revert the commit that broke it.`,
      { path },
    );
  }
}
