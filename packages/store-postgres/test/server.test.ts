import { readFileSync } from "node:fs";
import { createTaskList } from "@taskloom/core";
import { postgresDriver } from "@taskloom/store-postgres";
import {
  hasPostgres,
  isMissing,
  queryPostgres,
  startPostgres,
  type TestPostgres,
} from "@taskloom/test-support";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { failure } from "../../store-sql/test/failure.js";
import { expectVersion1 } from "../../store-sql/test/version-1.js";
import { open, titlesOf } from "./stores.js";

test("the driver takes both spellings of the URL", () => {
  const locations = ["postgres://h/d", "PostgreSQL://h/d", "mysql://h/d", "postgres.db"];
  expect(locations.map(postgresDriver.accepts)).toEqual([true, true, false, false]);
});

describe.skipIf(isMissing("PostgreSQL", hasPostgres()))("on PostgreSQL", () => {
  let server: TestPostgres;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.dispose());

  test("replicas start together on an empty database, whatever its defaults", async () => {
    const url = await server.createDatabase("TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'");
    await queryPostgres(
      url,
      `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_isolation = serializable`,
    );
    const add = async (index) =>
      (await open(url)).tasks.add({ title: "A", due: index ? undefined : "2030-01-01" });
    const added = await Promise.all(Array.from({ length: 6 }, (_, index) => add(index)));
    expect(new Set(added.map(({ task }) => task.id)).size).toBe(6);
    // An English collation would put the undated tasks' "~" before any digit.
    expect((await (await open(url)).tasks.list({ sort: "due" })).tasks[0].due).toBe("2030-01-01");
  });

  test("one login on two machines is two holders", async () => {
    const { store, tasks } = await open(await server.createDatabase());
    const [here, there] = ["desk", "laptop"].map((machine) =>
      createTaskList(store, {
        ...{ owner: "local", actor: "ubuntu" },
        workplace: { here: async () => ({ machine, worktree: "/app" }), hasEnded: async () => false },
      }),
    );
    await tasks.add({ title: "One" });
    const { change } = await here.claim();
    await expect(there.complete(1)).rejects.toThrow("claimed by ubuntu on desk");
    await expect(there.undo({ change })).rejects.toMatchObject({ reason: "undo_held" });
    expect([await there.expireLeases(), await here.renewLeases()]).toEqual([0, 1]);
    expect((await here.complete(1)).task.status).toBe("completed");
  });

  test("opens a database of format version 1 whole, and refuses a newer one", async () => {
    const url = await server.createDatabase();
    await queryPostgres(url, readFileSync(new URL("fixtures/version-1.sql", import.meta.url), "utf8"));
    const { store, tasks } = await open(url);
    await expectVersion1(store);
    await queryPostgres(url, "UPDATE taskloom.format SET version = 3");
    await expect(tasks.add({ title: "A" })).rejects.toMatchObject(
      failure("store_unusable", "has format version 3"),
    );
    await expect(open(url)).rejects.toMatchObject(failure("store_unusable", "has format version 3"));
  });

  test("one owner's slow reads hold up neither another owner nor their own writes", async () => {
    const { store, tasks } = await open(await server.createDatabase());
    const others = Promise.resolve().then(async () => {
      await createTaskList(store, { owner: "other", actor: "bob" }).list();
      return (await tasks.add({ title: "Passes" })).change;
    });
    // These begin first, and none ends before the others have.
    const reads = Array.from({ length: 25 }, () => store.read("local", () => others));
    expect(await Promise.all(reads)).toEqual(Array(25).fill(1));
  });

  test("statements are prepared once on a direct connection", async () => {
    const { tasks } = await open(await server.createDatabase());
    const query = vi.spyOn(pg.Client.prototype, "query");
    onTestFinished(() => query.mockRestore());
    await tasks.add({ title: "A" });
    expect(query).toHaveBeenCalledWith(
      expect.objectContaining({ name: expect.stringMatching(/^taskloom_/) }),
    );
  });

  test("one owner's waiting writes hold up no other owner", async () => {
    const url = await server.createDatabase();
    const [first, second] = [await open(url), await open(url)];
    let waiting = [];
    await first.store.write("local", async () => {
      waiting = Array.from({ length: 15 }, () => second.tasks.add({ title: "Waits" }));
      await createTaskList(second.store, { owner: "other", actor: "bob" }).add({ title: "Passes" });
      expect(await titlesOf(second.tasks)).toEqual([]);
    });
    expect((await Promise.all(waiting)).at(-1).change).toBe(15);
  });

  test("a common call takes few round trips", async () => {
    const { tasks } = await open(await server.createDatabase());
    await tasks.add({ title: "First" });
    const query = vi.spyOn(pg.Client.prototype, "query");
    onTestFinished(() => query.mockRestore());
    const tripsOf = async (call) => {
      query.mockClear();
      await call();
      return query.mock.calls.length;
    };
    expect(await tripsOf(() => tasks.addMany([{ title: "Second", tags: ["a", "b"] }]))).toBe(3);
    // A single task is also searched for, in case the list has it already.
    expect(await tripsOf(() => tasks.add({ title: "Third" }))).toBeLessThanOrEqual(6);
    expect(await tripsOf(() => tasks.list())).toBe(3);
    expect(await tripsOf(() => tasks.get(1))).toBe(4);
    expect(await tripsOf(() => tasks.claim())).toBeLessThanOrEqual(6);
  });
});
