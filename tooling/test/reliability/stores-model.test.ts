import assert from "node:assert/strict";
import { join } from "node:path";
import { createMemoryStore } from "@taskloom/core";
import { openJsonStore } from "@taskloom/store-json";
import { openPostgresStore } from "@taskloom/store-postgres";
import { openSqliteStore } from "@taskloom/store-sqlite";
import { hasPostgres, isMissing, startPostgres, useSandbox } from "@taskloom/test-support";
import fc from "fast-check";
import { test } from "vitest";
import { openJournalStore } from "../../../examples/journal-store.js";
import { runs } from "./model/settings.js";
import { METHODS, OWNERS, Player, stepsOf } from "./model/steps.js";

/** Ann has one handle and the others a second, so that each must see what the other wrote. */
async function checkAgainstMemory(count, handlesFor) {
  let run = 0;
  const property = fc.asyncProperty(stepsOf(METHODS, OWNERS), async (steps) => {
    const [memory, handles] = [createMemoryStore(), await handlesFor(++run)];
    const model = new Player(() => memory);
    const real = new Player((actor) => handles[actor === "ann" ? 0 : 1], `${run}-`);
    for (const step of steps) {
      const expected = await model.play(step);
      assert.deepEqual(await real.play(step), expected);
      if (expected.reply?.change)
        assert.deepEqual(await real.stored(step.owner), await model.stored(step.owner));
    }
    for (const owner of OWNERS) {
      assert.deepEqual(await real.as(owner).export(), await model.as(owner).export());
      assert.deepEqual(await real.stored(owner), await model.stored(owner));
    }
  });
  await fc.assert(property, runs(count));
}

async function twoHandles(sandbox, open) {
  const handles = [await open(), await open()];
  for (const handle of handles) sandbox.defer(() => handle.close());
  return handles;
}

test("the JSON store replies as the memory store does", async () => {
  const sandbox = useSandbox();
  await checkAgainstMemory(25, (run) =>
    twoHandles(sandbox, () => openJsonStore(join(sandbox.dir, `${run}.json`))),
  );
});

test("the manual's example store replies as the memory store does", async () => {
  const sandbox = useSandbox();
  await checkAgainstMemory(10, async (run) => {
    const store = await openJournalStore(join(sandbox.dir, `${run}.jsonl`));
    sandbox.defer(() => store.close());
    return [store, store];
  });
});

test("the SQLite store replies as the memory store does", async () => {
  const sandbox = useSandbox();
  const handles = await twoHandles(sandbox, () => openSqliteStore(join(sandbox.dir, "tasks.db")));
  await checkAgainstMemory(30, () => handles);
});

test.skipIf(isMissing("PostgreSQL", hasPostgres()))(
  "the PostgreSQL store replies as the memory store does",
  async () => {
    const [sandbox, server] = [useSandbox(), await startPostgres()];
    sandbox.defer(() => server.dispose());
    const url = await server.createDatabase();
    const handles = await twoHandles(sandbox, () => openPostgresStore(url));
    await checkAgainstMemory(12, () => handles);
  },
);
