import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { lazyStore } from "@taskloom/config";
import { createTaskList } from "@taskloom/core";
import { isStandIn } from "@taskloom/core/sharing";
import { jsonDriver } from "@taskloom/store-json";
import { sqliteDriver } from "@taskloom/store-sqlite";
import { type SyncOptions, withSync } from "@taskloom/sync";
import { expect, onTestFinished, vi } from "vitest";
import { copyIdOf } from "../src/local/copy.js";
import { placeOf } from "../src/local/place.js";
import { Outward } from "../src/remote/outward.js";
import { createRemote, type TRANSPORTS } from "./remote.js";

interface MemberOptions extends Partial<SyncOptions> {
  store?: "tasks.db" | "tasks.json";
  cloneFlags?: string[];
  leaseMs?: number;
}

/** Long enough for a loaded machine. A test of a time limit sets its own. */
const PATIENT = { claim: 60_000, patience: 60_000, delay: 3_600_000 };

/** A remote, and people who each have a clone of it and a list in this process. Nothing syncs unless a test asks. */
export async function createTeam(transport: (typeof TRANSPORTS)[number] = "path") {
  const remote = await createRemote(transport);
  const { sandbox, git } = remote;
  for (const [name, value] of Object.entries({ ...sandbox.env, XDG_CONFIG_HOME: sandbox.home }))
    vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const backupFolder = join(sandbox.home, "backups");

  let losses = 0;

  function open(
    name: string,
    root: string,
    { store: file = "tasks.db", leaseMs, ...options }: MemberOptions = {},
  ) {
    const commonDir = join(root, ".git");
    const storePath = join(commonDir, "taskloom", file);
    const location = { location: storePath, name: storePath, isFile: true, reason: "repository" } as const;
    const plain = lazyStore(location, [sqliteDriver, jsonDriver]);
    const store = withSync(plain, {
      owner: "local",
      place: { root, commonDir, storePath },
      backups: { folder: backupFolder, name: "", automatic: false },
      autosync: async () => false,
      ...options,
      timing: { ...PATIENT, ...options.timing },
    });
    let closing: Promise<void> | undefined;
    const close = () => {
      closing ??= store.close();
      return closing;
    };
    sandbox.defer(close);
    const as = (actor: string, more = {}) =>
      createTaskList(store, { owner: "local", actor, leaseMs, ...more });
    const tasks = as(name);
    return {
      name,
      root,
      storePath,
      store,
      plain,
      tasks,
      as,
      close,
      sync: (chosen?) => store.sync.run(chosen),
      status: () => store.sync.status(),
      add: async (title: string, more = {}) => (await tasks.add({ title, ...more })).task.id,
      task: async (id: string) => (await tasks.get(id)).task,
      notes: async (id: string) => (await tasks.get(id, { full: true })).notes.map(({ text }) => text),
      all: async () => (await tasks.export()).tasks,
      titles: async () =>
        (await tasks.export()).tasks.filter((task) => !task.deletedAt).map((task) => task.title),
      asSent: new Outward({ commonDir }).asSent,
      /** The folder in which the clone keeps its state of sharing. */
      syncFolder: () =>
        join(
          dirname(storePath),
          readdirSync(dirname(storePath)).find((each) => each.startsWith("sync-")),
        ),
      setOnline: (isOnline: boolean) =>
        git(root, "remote", "set-url", "origin", isOnline ? remote.url : `${remote.url}.gone`),
    };
  }

  const member = async (name: string, options: MemberOptions = {}) =>
    open(name, await remote.clone(name, ...(options.cloneFlags ?? [])), options);

  return {
    ...remote,
    backupFolder,
    open,
    member,
    /** Copies a clone as `cp -r` would. An image is a copy that nothing on its own machine gives away. */
    copy(original, name: string, { asImage = false, ...options } = {}) {
      const root = join(sandbox.dir, name);
      cpSync(original.root, root, { recursive: true });
      const store = basename(original.storePath);
      const copy = open(name, root, { store, ...options });
      if (!asImage) return copy;
      const state = join(copy.syncFolder(), "state.json");
      const id = copyIdOf(placeOf({ root, commonDir: join(root, ".git"), storePath: copy.storePath }));
      writeFileSync(state, JSON.stringify({ ...JSON.parse(readFileSync(state, "utf8")), copy: id }));
      return copy;
    },
    /** Backs a clone up and deletes it. Then it clones again, and restores the backup. */
    async loseAndRestore(lost, options: MemberOptions = {}) {
      const more = { store: basename(lost.storePath), ...options };
      const backups = { folder: join(backupFolder, String(++losses)), name: "", automatic: true };
      await lost.close();
      const last = open(lost.name, lost.root, { ...more, backups });
      await last.all();
      await last.close();
      rmSync(lost.root, { recursive: true });
      const found = await member(lost.name, { ...more, backups: { ...backups, automatic: false } });
      await found.store.backups.restore((await found.store.backups.list())[0].file, { actor: lost.name });
      return found;
    },
    /** All the text in a repository's objects, whether or not a ref leads to it. */
    objectsIn: (gitDir: string) => git(gitDir, "--git-dir=.", "cat-file", "--batch-all-objects", "--batch"),
    /** Ana, on SQLite, has published these tasks, and Ben, on JSON, has joined. */
    async pair(titles: string[] = ["One"], options: MemberOptions = {}) {
      const [ana, ben] = [
        await member("ana", options),
        await member("ben", { store: "tasks.json", ...options }),
      ];
      for (const title of titles) await ana.add(title);
      await ana.sync();
      await ben.sync({ takeIds: true });
      return { ana, ben };
    },
  };
}

export type Member = Awaited<ReturnType<Awaited<ReturnType<typeof createTeam>>["member"]>>;

/** Syncs each in turn, twice. They must then hold the same tasks, and have nothing left to send. */
export async function expectAgreement(...members: Member[]) {
  for (const member of [...members, ...members]) await member.sync();
  const lists = await Promise.all(members.map((member) => member.all()));
  // The text of a task that was deleted before it was shared stays in its own clone.
  const unshared = new Set(
    lists.flat().flatMap((task) => (task.deletedAt && isStandIn(task) ? task.id : [])),
  );
  const [shown, ...others] = lists.map((list, index) =>
    list.map((task) => (unshared.has(task.id) ? [task.id, task.deletedAt] : members[index].asSent(task))),
  );
  for (const other of others) expect(other).toEqual(shown);
  for (const member of members) expect((await member.status()).waiting).toBe(0);
  expect(await members[0].sync()).toMatchObject({ receivedTotal: 0, sentTotal: 0 });
}

export const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.unreachable("It did not fail."),
    (error) => error,
  );
