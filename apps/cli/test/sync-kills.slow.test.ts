import { type CliRun, runCli } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { REF } from "../../../packages/sync/test/remote.js";
import { createTeam, type Member } from "../../../packages/sync/test/team.js";

const HOOK = new URL("kill-at.mjs", import.meta.url).href;
const TIMEOUT_MS = 600_000;

async function teamBy(transport: "path" | "http", store: "tasks.db" | "tasks.json") {
  const team = await createTeam(transport);
  const options = { store, cloneFlags: ["--config", "taskloom.autosync=false"] };
  const command = ({ root, storePath, name }: Member, args: string[], env = {}) =>
    runCli(team.sandbox, ["--json", "--store", storePath, ...args], {
      cwd: root,
      env: { TASKLOOM_ACTOR: name, ...env },
    });
  return {
    ...team,
    options,
    command,
    killed: (member: Member, stage: number, ...args: string[]) =>
      command(member, args, { NODE_OPTIONS: `--import=${HOOK}`, KILL_AT: String(stage) }),
  };
}

/** Tries stage after stage, until the command reaches its end. */
async function atEachStage(round: (stage: number) => Promise<CliRun>): Promise<void> {
  const stages = [];
  let run = await round(0);
  for (; run.code === null; run = await round(stages.length)) stages.push(/Killed (.*)/.exec(run.stderr)[1]);
  expect(run).toMatchObject({ code: 0 });
  expect(stages).toEqual(
    expect.arrayContaining(["after fetch", "after saving state.json", "during push", "after push"]),
  );
}

/** Ben's next sync has to mend everything, with no warning. */
async function expectRecovery(ana: Member, ben: Member, options = {}) {
  expect(await ben.sync(options)).toMatchObject({ warnings: [], conflicts: [] });
  await ana.sync();
  // Only its own clone has the whole path of the folder that a task was claimed in.
  expect(await ana.all()).toEqual((await ben.all()).map(ben.asSent));
  expect(await ben.status()).toMatchObject({ shared: true, waiting: 0 });
}

describe.skipIf(process.platform === "win32").each([
  ["path", "tasks.db"],
  ["http", "tasks.json"],
])("by %s, on %s", { timeout: TIMEOUT_MS }, (transport, store) => {
  test("a kill at each stage of an exchange loses and repeats nothing", async () => {
    const team = await teamBy(transport, store);
    const { ana, ben } = await team.pair(["One"], team.options);
    const notes = [];
    const note = ({ tasks, name }: Member) => {
      notes.push(`${name} ${notes.length}`);
      return tasks.update("T-001", { note: notes.at(-1) });
    };
    await atEachStage(async (stage) => {
      await note(ana);
      await ana.tasks.update("T-001", { title: `Ana's ${stage}` });
      await ana.sync();
      await note(ben);
      const id = await ben.add("Before the kill");
      const run = await team.killed(ben, stage, "sync");
      // Against a base that is out of date, these edits would look like conflicts.
      await ben.tasks.update(id, { title: "After the kill" });
      await ana.tasks.update("T-001", { title: `Ana's next ${stage}` });
      await ana.sync();
      await expectRecovery(ana, ben);
      expect(await ana.titles()).toEqual([`Ana's next ${stage}`, ...Array(stage + 1).fill("After the kill")]);
      expect((await ana.all()).flatMap((task) => task.notes.map(({ text }) => text))).toEqual(notes);
      return run;
    });
  });

  test("a kill at each stage of a claim leaves the task with one holder, or free", async () => {
    const team = await teamBy(transport, store);
    const { ana, ben } = await team.pair([], team.options);
    await atEachStage(async (stage) => {
      const taskId = await ana.add(`Task ${stage}`);
      await ana.sync();
      await ben.sync();
      const run = await team.killed(ben, stage, "claim", taskId);
      const isStored = (await ben.task(taskId)).assignee === "ben";
      await expectRecovery(ana, ben);
      const outcome = await ana.tasks.claim({ taskId }).catch((error) => error);
      expect(outcome).toMatchObject(isStored ? { reason: "held" } : { claimed: true });
      return run;
    });
  });

  test("a kill at each stage of publishing leaves a list that can be published and joined", async () => {
    const team = await teamBy(transport, store);
    await atEachStage(async (stage) => {
      await team.git(team.bare, "update-ref", "-d", REF);
      const [ana, ben] = [await team.member(`ana${stage}`), await team.member(`ben${stage}`, team.options)];
      await ben.add("Before the kill");
      const run = await team.killed(ben, stage, "sync");
      await ben.add("After the kill");
      await expectRecovery(ana, ben);
      expect([await ana.titles(), await ben.add("Next")]).toEqual([
        ["Before the kill", "After the kill"],
        "T-003",
      ]);
      return run;
    });
  });

  test("a kill at each stage of joining with --merge brings each task in once, with its links", async () => {
    const team = await teamBy(transport, store);
    const ana = await team.member("ana");
    await ana.add("Ana's");
    await ana.sync();
    await atEachStage(async (stage) => {
      const ben = await team.member(`ben${stage}`, team.options);
      await ben.add(`Child ${stage}`, { parentId: await ben.add(`Parent ${stage}`) });
      const run = await team.killed(ben, stage, "sync", "--merge");
      await expectRecovery(ana, ben, { merge: true });
      const all = await ana.all();
      expect(all).toHaveLength(2 * stage + 3);
      expect(all.slice(-2)).toMatchObject([
        { title: `Parent ${stage}` },
        { title: `Child ${stage}`, parentId: all.at(-2).id },
      ]);
      return run;
    });
  });

  test("processes that sync, add and claim in one clone at once all succeed", async () => {
    const team = await teamBy(transport, store);
    const { ana, ben } = await team.pair(["One", "Two"], team.options);
    await ana.tasks.update("T-001", { note: "From Ana" });
    await ana.sync();
    await ben.tasks.update("T-001", { note: "From Ben" });
    const commands = [["sync"], ["sync"], ["add", "Three"], ["add", "Four"], ["claim", "T-002"], ["sync"]];
    const runs = await Promise.all(commands.map((args) => team.command(ben, args)));
    expect(runs).toMatchObject(commands.map(() => ({ code: 0, stderr: "" })));
    await expectRecovery(ana, ben);
    expect((await ana.titles()).sort()).toEqual(["Four", "One", "Three", "Two"]);
    expect(await ana.notes("T-001")).toEqual(["From Ana", "From Ben"]);
    expect((await ana.task("T-002")).assignee).toBe("ben");
  });
});
