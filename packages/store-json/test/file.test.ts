import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { createTaskList } from "@taskloom/core";
import { formatListFile } from "@taskloom/core/format";
import { openJsonStore } from "@taskloom/store-json";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fixture, titlesOf, useJsonFile } from "./json-file.js";

/** Lets a test count reads or stop the file system's clock, also in code that imports the function by name. */
function spyOnFs(name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

const SOUND = fixture("version-1.json");
const UPGRADED = SOUND.replace('"version": 1', '"version": 2');

test("a file of format version 1 opens whole, and would be written the same but for its version", async () => {
  const file = useJsonFile(SOUND);
  const [local, team] = [await file.open(), await file.open("team")];
  expect((await local.get(1)).task).toMatchObject({
    title: "Ship the release",
    description: 'Line one\nLine "two"',
    priority: "high",
    due: "2027-02-01",
    tags: ["release", "q1"],
    project: "web",
    subtaskCount: 2,
    openSubtasks: 1,
  });
  expect(await local.get(2)).toMatchObject({
    task: { status: "completed", parentId: "T-001", verification: { commit: "3f2a9c1" }, version: 3 },
    notes: [{ by: "builder", text: "Notes are in the wiki" }],
  });
  expect((await local.get(3)).task).toMatchObject({
    assignee: "builder",
    dependsOn: ["T-002"],
    blockedBy: [],
  });
  expect((await local.history({ after: 4, before: 7 })).map(({ edits, ...change }) => change)).toMatchObject([
    { action: "undo", undoes: 5 },
    { action: "update", forced: true, undoneBy: 6 },
  ]);
  expect((await team.get("9f3c2a1b")).task.title).toBe("Renovar el certificado");
  const lists = new Map([
    ["team", await team.export()],
    ["local", await local.export()],
  ]);
  expect(formatListFile(lists)).toBe(UPGRADED);
  expect((await local.undo({ taskId: 4 })).tasks[0].title).toBe("Drop the old flag");
});

test("an edit changes few lines", async () => {
  const file = useJsonFile(UPGRADED);
  await (await file.open()).update(1, { priority: "low" });
  const before = new Set(UPGRADED.split("\n").map((line) => line.replace(/,$/, "")));
  const added = file
    .text()
    .split("\n")
    .filter((line) => !before.has(line.replace(/,$/, "")));
  expect(added.map((line) => /"(\w+)"/.exec(line)[1])).toEqual([
    "last_change",
    "priority",
    "updated_at",
    "change",
  ]);
});

test("only a write makes the file, and its folders", async () => {
  const { sandbox, neighbours } = useJsonFile();
  const store = await openJsonStore(join(sandbox.dir, "a", "b", "tasks.json"));
  const tasks = createTaskList(store, { owner: "local", actor: "ann" });
  expect([await titlesOf(tasks), neighbours()]).toEqual([[], []]);
  await tasks.add({ title: "First" });
  expect(fs.readdirSync(join(sandbox.dir, "a", "b"))).toEqual(["tasks.json"]);
});

test("the last 1,000 changes are kept, and numbers go on", async () => {
  const json = JSON.parse(SOUND);
  const last = json.lists[0].history.at(-1);
  json.lists[0].history = Array.from({ length: 1000 }, (_, index) => ({ ...last, change: index + 1 }));
  const file = useJsonFile(JSON.stringify(json));
  const writer = await file.open();
  expect((await writer.add({ title: "One more" })).change).toBe(1001);
  for (const tasks of [writer, await file.open()])
    expect((await tasks.history({ order: "oldest", limit: 1 }))[0].number).toBe(2);
});

describe("by hand", () => {
  test("a task with only an id and a title works, and readiness follows an edited status", async () => {
    const file = useJsonFile(SOUND);
    const tasks = await file.open();
    await tasks.list();
    file.edit((text) =>
      text
        .replace('"tasks": [', '"tasks": [{ "id": 9, "title": "Typed in" },')
        .replace('"status": "completed"', '"status": "Open"'),
    );
    expect((await tasks.get(9)).task).toMatchObject({ status: "pending", priority: "medium" });
    expect((await tasks.get(3)).task.blockedBy).toEqual(["T-002"]);
    expect((await tasks.add({ title: "Next" })).task.id).toBe("T-010");
  });

  test("added keys survive writes at every level", async () => {
    const places = ['"format"', '"owner"', '"id"', '"by"', '"verdict"', '"change"', '"task_id"'];
    const added = (index) => `"mine${index}": { "__proto__": [${index}] }`;
    const file = useJsonFile(
      places.reduce((text, key, index) => text.replace(key, `${added(index)}, ${key}`), SOUND),
    );
    const writers = [await file.open(), await file.open()];
    for (const turn of [0, 1, 2, 3, 4])
      await writers[turn % 2].update(turn % 3 ? 1 : 2, { title: `Turn ${turn}`, note: "More" });
    for (const index of places.keys()) expect(file.text().split(added(index))).toHaveLength(2);
  });
});

describe("noticing another writer", () => {
  test("a write of the same size in the same tick is seen", async () => {
    const file = useJsonFile(SOUND);
    const stopped = fs.statSync(file.path, { bigint: true });
    const stat = spyOnFs("statSync").mockReturnValue(stopped);
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => vi.useRealTimers());
    const tasks = await file.open();
    await tasks.list();
    file.edit((text) => text.replace("Ship the", "Sink the"));
    vi.advanceTimersByTime(60_000);
    expect((await tasks.get(1)).task.title).toBe("Sink the release");
    expect(stat).toHaveBeenCalled();
  });

  test("a poll of a quiet file does not read it, and still sees the next write", async () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => vi.useRealTimers());
    const file = useJsonFile(SOUND);
    const tasks = await file.open();
    const readFileSync = spyOnFs("readFileSync");
    const last = await tasks.lastChange();
    vi.advanceTimersByTime(3000);
    await tasks.lastChange();
    expect(readFileSync).toHaveBeenCalledWith(file.path);
    readFileSync.mockClear();
    await tasks.lastChange();
    expect(readFileSync).not.toHaveBeenCalled();
    await (await file.open()).add({ title: "Another's" });
    expect(await tasks.lastChange()).toBe(last + 1);
  });
});

describe.skipIf(process.platform === "win32")("the file itself", () => {
  test.each([0o600, 0o664])("keeps the mode %i", async (mode) => {
    const file = useJsonFile(SOUND);
    fs.chmodSync(file.path, mode);
    await (await file.open()).add({ title: "New" });
    expect(fs.statSync(file.path).mode & 0o777).toBe(mode);
  });

  test("a symlink stays one, even before its target exists", async () => {
    const file = useJsonFile();
    fs.symlinkSync(join("shared", "real.json"), file.path);
    const tasks = await file.open();
    for (const title of ["One", "Two"]) await tasks.add({ title });
    expect(fs.lstatSync(file.path).isSymbolicLink()).toBe(true);
    expect(fs.readFileSync(join(file.sandbox.dir, "shared", "real.json"), "utf8")).toContain('"Two"');
  });

  test.each([
    ["EISDIR", (path) => fs.mkdirSync(path)],
    ["ELOOP", (path) => fs.symlinkSync(path, path)],
  ])("%s is an error that names it", async (code, make) => {
    const file = useJsonFile();
    make(file.path);
    await expect((await file.open()).add({ title: "New" })).rejects.toThrow(`${file.path} (${code})`);
  });
});

test.each([
  ["a BOM and CRLF", Buffer.from(`\ufeff${SOUND.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${SOUND}`, "utf16le")],
  ["no white space", JSON.stringify(JSON.parse(SOUND))],
])("saved with %s, it reads the same", async (_, content) => {
  const exported = async (each) => (await useJsonFile(each).open()).export();
  expect(await exported(content)).toEqual(await exported(SOUND));
});

test.each([
  ["It is empty", ""],
  ["It is cut short", SOUND.slice(0, 700)],
  ["not valid JSON, at line 7", SOUND.replace('"local",', '"local"')],
  ["not valid JSON, near line 8", SOUND.replace('"last_change": 8', '"last_change": NaN')],
  ["conflict markers, from line 2", SOUND.replace("\n", "\n<<<<<<< HEAD\n")],
  ["Line 12 is not UTF-8", Buffer.from(SOUND.replace("Ship", "Shíp"), "latin1")],
  ['lists[0].tasks[0].priority cannot be "urgent"', SOUND.replace('"high"', '"urgent"')],
  ["lists[0].tasks[3] has the id T-003", SOUND.replace('"id": "T-004"', '"id": "T-003"')],
  ["T-001 under itself", SOUND.replace('"project"', '"parent_id": "T-002", "project"')],
])("a damaged file is named and left alone until it is mended: %s", async (cause, content) => {
  const file = useJsonFile(content);
  const tasks = await file.open();
  for (const call of [() => tasks.list(), () => tasks.add({ title: "New" })]) {
    const { code, reason, details, message } = await call().catch((error) => error);
    expect([code, reason]).toEqual(["SERVER_ERROR", "store_damaged"]);
    expect(details).toEqual({ store: file.path, problem: expect.stringContaining(cause) });
    for (const part of [file.path, cause, "taskloom doctor --repair"]) expect(message).toContain(part);
  }
  expect([fs.readFileSync(file.path), file.neighbours()]).toEqual([Buffer.from(content), ["tasks.json"]]);
  file.edit(() => SOUND);
  expect(await titlesOf(tasks)).toHaveLength(3);
});
