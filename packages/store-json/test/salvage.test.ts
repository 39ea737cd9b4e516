import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { formatListFile, readListFile } from "@taskloom/core/format";
import { salvageJsonFile } from "@taskloom/store-json";
import { expect, test } from "vitest";
import { fixture, titlesOf, useJsonFile } from "./json-file.js";

const SOUND = fixture("version-1.json");
const { lists: WHOLE } = readListFile(JSON.parse(SOUND));

async function salvage(text) {
  const file = useJsonFile(text);
  const lists = await salvageJsonFile(file.path);
  expect(file.text()).toBe(text);
  return lists;
}

const titlesIn = (list) => list.tasks.map((task) => task.title);

test.each([
  ["nothing wrong", SOUND],
  ["a lost comma", SOUND.replace('"high",', '"high"')],
  ["a comma too many", SOUND.replace('"version": 1\n', '"version": 1,\n')],
  ["a lost brace", SOUND.replace("        },\n", "")],
  ["a lost bracket", SOUND.replace("      ],\n", "")],
  ["noise before and after", `\0\0 oops {\n${SOUND}}} more`],
  ["a misspelt key", SOUND.replace('"lists"', '"lsts"').replace('"tasks"', '"tsks"')],
  ["no format line", SOUND.replace('"format": "taskloom",', "")],
])("with %s, everything is recovered", async (_, text) => {
  expect(await salvage(text)).toEqual(WHOLE);
});

test("a value that breaks a rule is set aside, and a repeated id or a circle of parents is mended", async () => {
  const text = SOUND.replace('"priority": "high"', '"priority": "urgent", "parent_id": "T-002"').replace(
    '"id": "T-004"',
    '"id": "T-003"',
  );
  const { tasks } = (await salvage(text)).get("local");
  expect(tasks[0]).toMatchObject({ priority: "medium", extra: { priority: "urgent" } });
  expect(tasks.map(({ id, parentId }) => [id, parentId])).toEqual([
    [1, undefined],
    [2, 1],
    [3, 1],
    [5, undefined],
  ]);
});

test("tasks whose owner's line is lost do not go to another owner", async () => {
  const lists = await salvage(SOUND.replace('"owner": "team",', "#####"));
  expect(lists.get("local")).toEqual(WHOLE.get("local"));
  expect(lists.get("recovered-2")).toEqual(WHOLE.get("team"));
});

test("a real merge conflict keeps the tasks and notes of both branches", async () => {
  const file = useJsonFile();
  const { git, dir, env } = file.sandbox;
  const tasks = await file.open();
  const commit = () => [git("add", "."), git("commit", "-m", "Tasks")];
  git("init", "-b", "main");
  await tasks.add({ title: "Shared" });
  commit();
  git("checkout", "-b", "side");
  await tasks.addMany([
    { title: "Theirs", ref: "a" },
    { title: "After theirs", dependsOn: ["a"] },
  ]);
  await tasks.update(1, { note: "From the side" });
  commit();
  git("checkout", "main");
  await tasks.add({ title: "Ours" });
  await tasks.update(1, { note: "From main", priority: "high" });
  commit();
  expect(() =>
    execFileSync("git", ["-c", "merge.conflictStyle=diff3", "merge", "side"], { cwd: dir, env }),
  ).toThrow();
  await expect(tasks.list()).rejects.toThrow(/conflict markers/);

  writeFileSync(file.path, formatListFile(await salvageJsonFile(file.path)));
  expect(await titlesOf(tasks)).toEqual(["Shared", "Ours", "After theirs", "Theirs"]);
  expect((await tasks.get(3)).task.blockedBy).toEqual(["T-004"]);
  const { task, notes } = await tasks.get(1);
  expect([task.priority, ...notes.map((note) => note.text)]).toEqual(["high", "From the side", "From main"]);
});

test.each([
  '[{"id":1,"title":"One"},{"id":2,"title":"Two","notes":"cut he',
  '{"next_id":3,"tasks":[{"id":1,"title":"One"} {"id":2,"title":"Two"},{"id":3',
])("a damaged plain list gives its tasks: %s", async (text) => {
  expect(titlesIn((await salvage(text)).get("local"))).toEqual(["One", "Two"]);
});

test("a newer format is refused, even when damaged", async () => {
  await expect(salvage(SOUND.replace('"version": 1', '"version": 3').slice(0, 900))).rejects.toThrow(
    /Upgrade/,
  );
});

test("a conflict in a plain list keeps both tasks that were given one id", async () => {
  const text =
    '[{"id":1,"title":"One"},\n<<<<<<< HEAD\n{"id":2,"title":"Ours"}\n=======\n{"id":2,"title":"Theirs"}\n>>>>>>> side\n]';
  expect(titlesIn((await salvage(text)).get("local"))).toEqual(["One", "Ours", "Theirs"]);
});
