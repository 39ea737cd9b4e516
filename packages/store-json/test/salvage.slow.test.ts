import { writeFileSync } from "node:fs";
import { TaskloomError } from "@taskloom/core";
import { formatListFile, readListFile } from "@taskloom/core/format";
import { salvageJsonFile } from "@taskloom/store-json";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, useJsonFile } from "./json-file.js";

const SOUND = fixture("version-1.json");
const { lists: WHOLE } = readListFile(JSON.parse(SOUND));

const titlesIn = (list) => list.tasks.map((task) => task.title);

test("a file cut anywhere gives every task that came before the cut, and keeps used ids used", async () => {
  const file = useJsonFile();
  for (let length = 0; length < SOUND.length; length += 23) {
    const text = SOUND.slice(0, length);
    writeFileSync(file.path, text);
    const lists = await salvageJsonFile(file.path);
    for (const [owner, { tasks, lastId }] of WHOLE) {
      const start = SOUND.indexOf(`"owner": "${owner}"`);
      for (const task of tasks) {
        const title = SOUND.indexOf(`"title": "${task.title}"`, start);
        if (length < SOUND.indexOf("\n", title)) continue;
        const whole = length > SOUND.indexOf("\n        }", title);
        expect(lists.get(owner).tasks).toContainEqual(
          whole ? task : expect.objectContaining({ id: task.id, title: task.title }),
        );
        expect(lists.get(owner).lastId).toBe(lastId);
      }
    }
  }
});

test("whatever is garbled, the result opens as a store, and only tasks near the damage suffer", async () => {
  const file = useJsonFile();
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]":,\\\n\0 x1'), maxLength: 8 });
  const property = fc.asyncProperty(fc.nat(SOUND.length), fc.nat(60), noise, async (start, length, put) => {
    writeFileSync(file.path, SOUND.slice(0, start) + put + SOUND.slice(start + length));
    const lists = await salvageJsonFile(file.path).catch((error) => {
      expect(error).toBeInstanceOf(TaskloomError);
      expect(error.message).toMatch(/Upgrade/);
      return WHOLE;
    });
    expect([...lists.values()].flatMap(titlesIn).length).toBeGreaterThanOrEqual(4);
    writeFileSync(file.path, formatListFile(lists));
    await (await file.open()).summary();
  });
  await fc.assert(property, { seed: 7, numRuns: 100 * Number(process.env.TASKLOOM_TEST_SCALE ?? 1) });
});
