import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { LIMITS } from "@taskloom/core";
import { formatListFile, streamListFile } from "@taskloom/core/format";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { outdated } from "../src/backups/backup-files.js";
import { readBackup } from "../src/backups/read-backup.js";
import { readInSteps } from "../src/backups/read-in-steps.js";
import { createTeam, expectAgreement, failureOf } from "./team.js";

async function backedUpTeam(store = "tasks.db") {
  const team = await createTeam();
  const options = { store, backups: { folder: team.backupFolder, name: "", automatic: true } };
  const latest = async (member) => (await member.store.backups.list())[0].file;
  return {
    ...team,
    options,
    latest,
    member: (name: string, more = {}) => team.member(name, { ...options, ...more }),
    /** Ends the member's process, and starts another. */
    async restart(member) {
      await member.close();
      return team.open(member.name, member.root, options);
    },
    async lose(member) {
      await member.close();
      rmSync(member.root, { recursive: true });
    },
    restore: async (member, file?: string) =>
      member.store.backups.restore(file ?? (await latest(member)), { actor: "me" }),
    allText: () =>
      readdirSync(team.backupFolder, { recursive: true, encoding: "utf8" })
        .map((name) => join(team.backupFolder, name))
        .flatMap((path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : []))
        .join(),
  };
}

async function fill({ add, tasks }) {
  await add("Parent");
  await add("Child", { parentId: "T-001" });
  await add("Dropped");
  await tasks.update("T-002", { note: "Halfway" });
  await tasks.delete("T-003");
  return tasks.export();
}

describe.each(["tasks.db", "tasks.json"])("on %s", (store) => {
  test("a new clone is told of the lost one's backup, which comes back with its ids and history", async () => {
    const team = await backedUpTeam(store);
    const lost = await team.member("work");
    const before = await fill(lost);
    await team.lose(lost);

    const again = await team.member("work", { cloneFlags: ["--depth=1"] });
    const { sync } = await again.tasks.summary();
    expect(sync).toMatchObject({ shared: false, backup: { tasks: 2, from: lost.root } });
    expect(sync.message).toContain("taskloom restore");
    expect(await team.restore(again)).toMatchObject({ restored: 2, replaced: 0, changed: true });
    const after = await again.tasks.export();
    expect(after.tasks).toEqual(before.tasks);
    expect(after.history.slice(0, -1)).toEqual(before.history);
    expect(await again.add("Next")).toBe("T-004");
    expect((await again.tasks.summary()).sync).toBeUndefined();
  });

  test("over another list in use, restore saves that first, and its own backups push out none of the lost list's", async () => {
    const team = await backedUpTeam(store);
    const lost = await team.member("work");
    const before = await fill(lost);
    await team.lose(lost);
    let again = await team.member("work");
    await again.add("Added too soon");
    for (const note of "abcde") {
      await again.tasks.update("T-001", { note });
      again = await team.restart(again);
    }

    const { saved } = await team.restore(again);
    expect(await again.all()).toEqual(before.tasks);
    const history = await again.tasks.history({ taskId: "T-001" });
    expect(JSON.stringify(history)).not.toContain("too soon");
    expect(
      (await again.tasks.export()).history.flatMap(({ edits }) => edits[0]?.notesAdded ?? []),
    ).toHaveLength(1);
    expect(await again.tasks.summary()).toMatchObject({ total: 2, ready: 1 });
    await team.restore(again, saved);
    expect(await again.titles()).toEqual(["Added too soon"]);
  });

  test("over the same list, restore goes back as one change that can be undone, and reuses no id", async () => {
    const team = await backedUpTeam(store);
    let ana = await team.member("ana");
    await fill(ana);
    ana = await team.restart(ana);
    expect(await team.restore(ana)).toMatchObject({ changed: false });
    const file = await team.latest(ana);
    await ana.tasks.delete("T-001", { force: true });
    await ana.add("Later");
    await team.restore(ana, file);
    expect(await ana.titles()).toEqual(["Parent", "Child"]);
    await ana.as("me").undo();
    expect(await ana.titles()).toEqual(["Later"]);
    expect(await ana.add("Next")).toBe("T-005");
  });
});

test("another repository, or a list emptied on purpose, is offered no backup", async () => {
  const team = await backedUpTeam();
  let ana = await team.member("ana");
  await ana.add("One");
  ana = await team.restart(ana);
  await team.git(team.sandbox.dir, "init", "-q", "other");
  const other = team.open("other", join(team.sandbox.dir, "other"), team.options);
  expect(await other.store.backups.list()).toEqual([]);
  await ana.tasks.delete("T-001");
  await ana.tasks.purge();
  expect(await (await team.restart(ana)).status()).not.toHaveProperty("backup");
});

test("a running process backs up by itself, and says so when it cannot", async () => {
  const team = await backedUpTeam();
  const errors = [];
  const ana = await team.member("ana", {
    timing: { delay: 10, backupGap: 30 },
    onError: (error) => errors.push(error),
  });
  writeFileSync(team.backupFolder, "A file is in the way");
  await ana.add("First");
  await expect
    .poll(async () => (await ana.status()).problem?.reason, { timeout: 30_000 })
    .toBe("backup_failed");
  rmSync(team.backupFolder);
  await ana.add("Second");
  await expect.poll(async () => (await ana.store.backups.list())[0]?.tasks, { timeout: 30_000 }).toBe(2);
  await ana.close();
  expect(errors).toHaveLength(1);
  expect(await team.open("ana", ana.root, team.options).status()).not.toHaveProperty("problem");
});

test("a backup that is read in steps is the list at one moment, whatever is written between them", async () => {
  const { ana, ben } = await (await createTeam()).pair();
  await ben.tasks.addMany(Array.from({ length: 120 }, (_, index) => ({ title: `Task ${index}` })));
  await expectAgreement(ben, ana);
  const source = { store: ana.plain, owner: "local", spoolPath: join(ana.root, "spool") };
  const textOf = async (list) =>
    `${list.live} ${await readText(Readable.from(streamListFile("local", list)))}`;
  for (const write of [
    () => ana.tasks.update("T-001", { note: "Late", dependsOn: ["T-220"] }),
    () => ana.add("Between two blocks"),
    () => ben.add("Past the end").then(() => expectAgreement(ben, ana)),
    () => ana.tasks.undo(),
    () => ana.tasks.delete("T-220", { force: true }).then(() => ana.tasks.purge()),
  ]) {
    let steps = 0;
    const pause = async () => void (++steps === 4 && (await write()));
    await readInSteps({ ...source, pause }, async (list) => {
      const now = await ana.tasks.export();
      await ana.tasks.update("T-101", { note: "Too late" });
      const live = now.tasks.filter((task) => !task.deletedAt).length;
      expect(await textOf(list)).toBe(`${live} ${formatListFile(new Map([["local", now]]))}`);
    });
  }
  await readInSteps({ ...source, pause: async () => {} }, async (list) => {
    await ana.tasks.undo();
    expect((await readText(Readable.from(streamListFile("local", list)))).match(/undone_by/g)).toHaveLength(
      1,
    );
  });
  expect(existsSync(source.spoolPath)).toBe(false);
});

test("a purge reaches every backup: a lost clone's, one made before a merge, and another clone's once it syncs", async () => {
  const team = await backedUpTeam();
  const ana = await team.member("ana");
  await ana.add("Kept");
  await ana.sync();
  const lost = await team.member("ben");
  await lost.add("The password is swordfish");
  await lost.add("Depends on it", { dependsOn: ["T-001"] });
  await lost.sync({ merge: true });
  await team.lose(lost);
  await ana.sync();
  const benRoot = await team.clone("far");
  const farFolder = join(team.sandbox.home, "far");
  const farOptions = { backups: { folder: farFolder, name: "", automatic: true } };
  const first = team.open("far", benRoot, farOptions);
  await first.sync();
  await first.close();
  const far = team.open("far", benRoot, farOptions);
  expect(team.allText()).toContain("swordfish");

  await ana.tasks.delete("T-101");
  await ana.tasks.purge();
  expect(team.allText()).not.toContain("swordfish");
  expect(team.allText()).toContain("Depends on it");
  await ana.sync();
  expect(readFileSync(await team.latest(far), "utf8")).toContain("swordfish");
  await far.sync();
  expect(readFileSync(await team.latest(far), "utf8")).not.toContain("swordfish");
});

test("a backup past the limit for imports is purged and restored like any other", async () => {
  const team = await backedUpTeam();
  let lost = await team.member("work");
  const description = "x".repeat(LIMITS.description);
  await lost.add("The password is swordfish");
  for (let batch = 0; batch < 3; batch++)
    await lost.tasks.addMany(Array.from({ length: 710 }, () => ({ title: "Pasted log", description })));
  lost = await team.restart(lost);
  const file = await team.latest(lost);
  expect(statSync(file).size).toBeGreaterThan(LIMITS.importBytes);
  expect(readFileSync(file).includes("swordfish")).toBe(true);

  await lost.tasks.delete("T-001");
  await lost.tasks.purge();
  const scrubbed = await team.latest(lost);
  expect(readFileSync(scrubbed).includes("swordfish")).toBe(false);
  await team.lose(lost);

  const again = await team.member("work");
  expect(await team.restore(again, scrubbed)).toMatchObject({ restored: 2130, changed: true });
  expect((await again.tasks.get("T-2131")).task.description).toBe(description);
}, 180_000);

test("a lost clone's unsent tasks keep their ids when its backup is restored and joins", async () => {
  const team = await backedUpTeam();
  const { ana, ben } = await team.pair(["One"], team.options);
  await ben.add("Never sent");
  await team.lose(ben);
  await ana.tasks.update("T-001", { title: "Renamed" });
  await ana.sync();
  const again = await team.member("ben");
  expect((await team.restore(again)).warnings).toEqual([expect.stringContaining("taskloom sync")]);
  await expectAgreement(again, ana);
  expect((await ana.all()).map(({ id, title, notes }) => [id, title, notes])).toEqual([
    [1, "Renamed", []],
    [101, "Never sent", []],
  ]);
});

test("a file that cannot be restored changes nothing, and the error names the cause", async () => {
  const team = await backedUpTeam();
  const { ana } = await team.pair(["One"], team.options);
  const other = await team.member("other");
  const text = formatListFile(new Map([["someone", await fill(other)]]));
  const file = join(team.sandbox.dir, "backup.json");
  const refusal = async (contents?: string | Buffer) => {
    if (contents !== undefined) writeFileSync(file, contents);
    return (await failureOf(team.restore(ana, file))).message;
  };
  expect(await refusal()).toContain("no such file");
  expect(await refusal(text.slice(0, 300))).toContain("not whole JSON");
  expect(await refusal('[{ "title": "Plain" }]')).toContain("taskloom import");
  expect(await refusal(text.replace(/"version": \d/, '"version": 99'))).toContain("Upgrade");
  expect(await refusal(Buffer.from(text.replace("Parent", "Par\xe9nt"), "latin1"))).toMatch(
    /line 12 is not valid UTF-8/,
  );
  expect(await refusal(text)).toContain("another list than this shared one");
  expect(await ana.titles()).toEqual(["One"]);
  expect(existsSync(team.backupFolder)).toBe(false);

  await ana.store.sync.off();
  writeFileSync(file, `\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await team.restore(ana, file);
  expect(await ana.titles()).toEqual(["Parent", "Child"]);
  expect(await failureOf(ana.sync())).toMatchObject({ reason: "needs_merge" });
});

test("a copied clone has backups of its own, and a moved one keeps its folder", async () => {
  const team = await backedUpTeam();
  let original = await team.member("work");
  await original.add("Common");
  await original.close();
  const copyRoot = `${original.root}-copy`;
  cpSync(original.root, copyRoot, { recursive: true, preserveTimestamps: true });
  original = team.open("work", original.root, team.options);
  await original.add("Only in the original");
  original = await team.restart(original);
  let copy = team.open("copy", copyRoot, team.options);
  for (const title of "abc") {
    await copy.add(title);
    copy = await team.restart(copy);
  }
  const titlesIn = async (member) =>
    (await readBackup(await team.latest(member), "local")).tasks.map(({ title }) => title);
  expect(await titlesIn(copy)).toEqual(["Common", "a", "b", "c"]);
  await team.lose(copy);
  expect(await titlesIn(original)).toEqual(["Common", "Only in the original"]);

  const folder = dirname(await team.latest(original));
  await original.close();
  renameSync(original.root, `${original.root}-moved`);
  const moved = team.open("work", `${original.root}-moved`, team.options);
  await moved.add("After the move");
  expect(dirname(await team.latest(await team.restart(moved)))).toBe(folder);
});

describe("throwaway clones leave a few folders", () => {
  const clonesIn = (team) =>
    readdirSync(team.backupFolder)
      .map((name) => name.split("-")[0])
      .sort();

  test("and lose nothing that was never sent", async () => {
    const team = await backedUpTeam();
    const useAndLose = async (name: string, titles: string[]) => {
      const clone = await team.member(name);
      await clone.tasks.addMany(titles.map((title) => ({ title })));
      await team.lose(clone);
    };
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - 48 * 3_600_000 });
    onTestFinished(() => void vi.useRealTimers());
    let desk = await team.member("desk");
    await desk.add("Two days ago");
    desk = await team.restart(desk);
    vi.useRealTimers();
    await desk.add("Today");
    await team.lose(desk);
    await useAndLose("large", ["One", "Two", "Three"]);
    const runs = Array.from({ length: 9 }, (_, run) => `Run ${run}`);
    for (const title of runs) await useAndLose("ci", [title]);
    expect(clonesIn(team)).toEqual([...Array(5).fill("ci"), "deleted", "desk", "large"]);
    const backups = await (await team.member("new")).store.backups.list();
    const lists = await Promise.all(backups.map(({ file }) => readBackup(file, "local")));
    expect(lists.map(({ tasks }) => tasks[0].title)).toEqual(expect.arrayContaining(runs));
  });

  test("and a gathered backup brings its unsent tasks to the shared list, under their ids", async () => {
    const team = await backedUpTeam();
    const ana = await team.member("ana");
    await ana.sync();
    for (let run = 0; run < 7; run++) {
      const clone = await team.member("ci");
      await clone.sync();
      await clone.add(`Run ${run}`);
      await team.lose(clone);
    }
    const found = await team.member("found");
    const gathered = (await found.store.backups.list()).filter(({ from }) => from === "a deleted clone");
    await team.restore(found, gathered.at(-1).file);
    await expectAgreement(found, ana);
    expect(await ana.task("T-101")).toMatchObject({ title: "Run 0" });
  });

  test("and none for changes that a later command sent", async () => {
    const team = await backedUpTeam();
    for (let run = 0; run < 6; run++) {
      let clone = await team.member("sent");
      await clone.sync();
      await clone.add("Sent");
      clone = await team.restart(clone);
      await clone.sync();
      await team.lose(clone);
    }
    expect(clonesIn(team)).toEqual(["sent", "sent", "sent"]);
  });

  test("and none for a cache that the next run goes on from", async () => {
    const team = await backedUpTeam();
    let last = await team.member("cache");
    for (let run = 0; run < 8; run++) {
      await last.add(`Run ${run}`);
      await last.close();
      const next = team.copy(last, `cache-${run}`, team.options);
      await team.lose(last);
      last = next;
    }
    expect(clonesIn(team)).toEqual(Array(5).fill("cache"));
  });
});

describe("a large list's backup", () => {
  async function largeList() {
    const team = await backedUpTeam();
    let ana = await team.member("ana");
    await ana.add("The password is swordfish");
    await ana.tasks.addMany(Array.from({ length: 600 }, (_, index) => ({ title: `Task ${index}` })));
    const { change } = await ana.tasks.update(5, { title: "Renamed" });
    ana = await team.restart(ana);
    /** Checks that the backup after this write is the list, and says whether it holds only changes. */
    async function savesChanges(write) {
      await write(ana.tasks);
      ana = await team.restart(ana);
      const file = await team.latest(ana);
      expect(await readBackup(file, "local")).toEqual(await ana.tasks.export());
      return basename(file).includes("since");
    }
    return { team, change, savesChanges, member: () => ana };
  }

  test("holds only what changed, and gives back the whole list after any kind of write", async () => {
    const { team, change, savesChanges, member } = await largeList();
    expect(await savesChanges((tasks) => tasks.update(7, { note: "x" }))).toBe(true);
    expect(statSync(await team.latest(member())).size).toBeLessThan(1500);
    for (const write of [
      (tasks) => tasks.add({ title: "Below", parentId: 9, dependsOn: [10] }),
      (tasks) => tasks.claim({ taskId: 20 }).then(() => tasks.expireLeases()),
      (tasks) => tasks.undo({ change }),
      (tasks) => tasks.delete(10),
      (tasks) => tasks.complete(30),
    ])
      expect(await savesChanges(write)).toBe(true);
    const before = await member().all();
    await team.lose(member());
    const again = await team.member("ana");
    await team.restore(again);
    expect(await again.all()).toEqual(before);
  });

  test("is whole again after many edits, an import, or a task that history does not name", async () => {
    const { team, savesChanges, member } = await largeList();
    const many = Array.from({ length: 100 }, (_, index) => index + 2);
    expect(await savesChanges((tasks) => tasks.updateMany(many, { priority: "low" }))).toBe(false);
    expect(await savesChanges((tasks) => tasks.import([{ where: "", title: "Brought in" }]))).toBe(false);
    await member().sync();
    const ben = await team.member("ben", { backups: { ...team.options.backups, automatic: false } });
    await ben.sync();
    const id = await ben.add("Dropped later");
    await ben.sync();
    await ben.tasks.delete(id);
    await ben.sync();
    expect(await savesChanges(() => member().sync())).toBe(false);
    await ben.tasks.update(3, { note: "From Ben" });
    await ben.sync();
    expect(await savesChanges(() => member().sync())).toBe(true);
  });

  test("loses a purged task, and names the backup that it lacks", async () => {
    const { team, savesChanges, member } = await largeList();
    await savesChanges((tasks) => tasks.update(7, { dependsOn: [1] }));
    const alone = join(team.sandbox.dir, "alone.json");
    cpSync(await team.latest(member()), alone);
    expect((await failureOf(team.restore(member(), alone))).message).toContain("not in its folder");

    await savesChanges((tasks) => tasks.delete(1));
    expect(await savesChanges((tasks) => tasks.purge())).toBe(false);
    expect(team.allText()).not.toContain("swordfish");
    for (const { file } of await member().store.backups.list())
      expect((await readBackup(file, "local")).tasks).toHaveLength(600);
  });
});

test("a backup that format version 2 wrote is found from a new clone, and comes back whole", async () => {
  const team = await backedUpTeam();
  cpSync(new URL("fixtures/version-2-backups", import.meta.url), team.backupFolder, { recursive: true });
  await team.git(team.sandbox.dir, "init", "-q", "shop");
  const root = join(team.sandbox.dir, "shop");
  await team.git(root, "remote", "add", "origin", "git@example.com:team/shop");
  const clone = team.open("shop", root, team.options);
  const saved = JSON.parse(readFileSync(await team.latest(clone), "utf8")).lists[0];
  expect(await team.restore(clone)).toMatchObject({ restored: 3, warnings: [] });
  const [now] = JSON.parse(formatListFile(new Map([["local", await clone.tasks.export()]]))).lists;
  expect([now.tasks, now.history.slice(0, -1)]).toEqual([saved.tasks, saved.history]);
});

test("old backups thin out to the last three, three hours and three days", () => {
  const times = [
    "09T12:50",
    "09T12:40",
    "09T12:30",
    "09T12:20",
    "09T11:50",
    "09T11:10",
    "09T08:00",
    "09T07:00",
  ];
  const backups = [...times, "07T18:00", "07T17:00", "02T10:00", "01T10:00"].map((time) => ({
    savedAt: `2027-01-${time}`,
  }));
  expect(outdated(backups).map(({ savedAt }) => savedAt.slice(8))).toEqual([
    "09T12:20",
    "09T11:10",
    "09T07:00",
    "07T17:00",
    "01T10:00",
  ]);
});
