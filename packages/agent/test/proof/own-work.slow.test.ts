import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { ADD, BROKEN, DOUBLE, DOUBLES, MATHS, nodeTest, useProject, writeFiles } from "./project.js";

const DOUBLING = { "maths.js": DOUBLE, "double.test.js": DOUBLES };
const feature = (name) => ({
  [`${name}.js`]: `exports.name = () => "${name}";\n`,
  [`${name}.test.js`]: nodeTest(name, `require("./${name}.js").name() === "${name}"`),
});

/** A project in which agents can have worktrees of their own. */
function useTeam(files = MATHS) {
  const project = useProject(files);
  const worktree = (name, dir = join(project.home, name)) => {
    project.git("worktree", "add", "-q", "-b", name, dir, "main");
    return dir;
  };
  const at = (dir, actor) => ({
    ...project.agentIn(dir, actor),
    dir,
    write: (more) => writeFiles(dir, more),
    read: (path) => readFileSync(join(dir, path), "utf8"),
    git: (...args) => project.git("-C", dir, ...args),
    run: (command) => execSync(command, { cwd: dir, env: project.env, stdio: "pipe" }),
  });
  const taskOf = async (id) => (await project.person.get(id)).task;
  return { project, worktree, taskOf, at, agent: (name) => at(worktree(name), name) };
}

describe("a task's own work", () => {
  test("is not the uncommitted work of the task before it, and the commit that is named has it", async () => {
    const { project, taskOf } = useTeam();
    await project.begin();
    project.write(DOUBLING);
    const first = await project.done();
    expect(first.verdict).toBe("passed");
    expect(project.git("show", `${first.commit}:maths.js`)).toBe(DOUBLE.trim());

    expect(await project.done(await project.begin())).toMatchObject({ verdict: "unverified" });
    const unclaimed = (await project.tasks.add({ title: "Never claimed" })).task.id;
    expect(await project.done(unclaimed)).toMatchObject({ verdict: "unverified" });
    const works = await Promise.all([1, 2, 3].map(async (id) => (await taskOf(id)).work?.files));
    expect(works).toEqual([["double.test.js", "maths.js"], undefined, undefined]);
    expect(project.git("status", "--porcelain")).toMatch(/^ ?M maths.js\n\?\? double.test.js$/);
  });

  test.each(["uncommitted", "committed"])(
    "leaves out another task's %s red edits, and names it",
    async (state) => {
      const { project, taskOf } = useTeam();
      await project.begin();
      project[state === "committed" ? "commit" : "write"]({ "maths.js": BROKEN });
      await project.tasks.update(1, { waitingOn: "Is minus right?" });
      await project.begin();
      project.write(feature("a"));

      expect(await project.done("T-002")).toMatchObject({
        verdict: "passed",
        summary: expect.stringContaining("unfinished work of T-001 was left out"),
      });
      expect((await taskOf(2)).work.files).toEqual(["a.js", "a.test.js"]);
      await project.person.answer(1, "Go on");
      expect((await project.tasks.claim({ taskId: 1 })).missingWork).toBeUndefined();
      expect(await project.done()).toMatchObject({
        verdict: "failed",
        failing: [expect.stringContaining("adds")],
      });
      expect((await taskOf(1)).work.files).toEqual(["maths.js"]);
    },
  );

  test("is told from that of a task that is held beside it, and never keeps a secret that lay about", async () => {
    const { project, taskOf } = useTeam();
    project.write({
      id_rsa: "-----BEGIN OPENSSH PRIVATE KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQ\n",
    });
    await project.begin();
    project.write(feature("a"));
    await project.tasks.add({ title: "Beside it", description: "Like a.js." });
    const claimed = await project.tasks.claim();
    expect(claimed.overlaps).toEqual([{ taskId: "T-001", files: ["a.js"] }]);
    project.write(feature("b"));
    await project.tasks.completeMany([2, 1]);

    const works = [(await taskOf(1)).work, (await taskOf(2)).work];
    expect(works.map(({ files }) => files)).toEqual([
      ["a.js", "a.test.js"],
      ["b.js", "b.test.js"],
    ]);
    expect(project.git("rev-list", "--objects", "--all")).not.toContain("id_rsa");

    await project.begin();
    project.write({ "key.txt": readFileSync(join(project.dir, "id_rsa"), "utf8") });
    for (const _hold of [1, 2]) {
      expect((await project.done("T-003")).verdict).toBe("refused");
      await project.tasks.update(3, { status: "pending" });
      await project.tasks.claim({ taskId: 3 });
    }
    expect(project.git("rev-list", "--objects", "--all")).not.toMatch(/id_rsa|key.txt/);
  });

  test("is told from the user's uncommitted files also after git gc, and no ref leads to those", async () => {
    const { project, taskOf } = useTeam();
    project.write({ "notes/diary.txt": "Dear diary\n", ".gitignore": `${MATHS[".gitignore"]}diary.bak\n` });
    await project.begin();
    project.git("gc", "-q", "--prune=now");
    project.write(DOUBLING);
    expect((await project.done()).verdict).toBe("passed");
    expect((await taskOf(1)).work).toMatchObject({
      base: project.git("rev-parse", "HEAD"),
      files: ["double.test.js", "maths.js"],
    });
    expect(project.git("log", "--all", "-p")).not.toContain("diary");
  });

  test("is still judged where the commit of its claim has been amended and pruned", async () => {
    const { project } = useTeam();
    project.git("commit", "-q", "--allow-empty", "-m", "To be amended");
    await sleep(1000);
    await project.begin();
    project.write({ "maths.js": BROKEN });
    project.git("commit", "-qa", "--amend", "-m", "Amended");
    project.git("reflog", "expire", "--expire=now", "--all");
    project.git("gc", "-q", "--prune=now");
    expect((await project.done()).verdict).toBe("failed");
  });

  test.runIf(process.platform === "linux")("has files with any name, also one that is no UTF-8", async () => {
    const { project, taskOf } = useTeam();
    await project.begin();
    writeFileSync(Buffer.concat([Buffer.from(join(project.dir, "caf")), Buffer.of(0xe9)]), "a");
    project.write({ '"new\nline"': "b", "é/-x": "c" });
    await project.tasks.update(1, { status: "pending" });
    const { commit, base } = (await taskOf(1)).work;
    expect(project.git("diff", "--name-only", base, commit).split("\n")).toEqual([
      '"\\"new\\nline\\""',
      '"caf\\351"',
      '"\\303\\251/-x"',
    ]);
  });

  test("does not undo what was uncommitted at the claim and has been put away since", async () => {
    const { project, taskOf } = useTeam();
    project.write(DOUBLING);
    await project.begin();
    project.git("checkout", ".");
    project.git("clean", "-fq");
    project.write({ "notes.txt": "Read me\n" });
    await project.tasks.update(1, { status: "pending" });
    expect((await taskOf(1)).work.files).toEqual(["notes.txt"]);
  });

  test("fails where merging two green tasks turns a test red", async () => {
    const { agent } = useTeam({ ...MATHS, "old.js": "exports.one = () => 1;\n" });
    const [ann, bob, cy] = ["ann", "bob", "cy"].map(agent);
    for (const [who, files] of [
      [ann, { "old.js": "exports.uno = () => 1;\n" }],
      [bob, { "old.test.js": nodeTest("is one", 'require("./old.js").one() === 1') }],
    ]) {
      who.write(files);
      who.git("add", "-A");
      who.git("commit", "-qm", "Green alone");
    }
    await cy.begin();
    cy.git("merge", "-q", "--no-edit", "ann", "bob");
    expect(await cy.done()).toMatchObject({
      verdict: "failed",
      failing: [expect.stringContaining("is one")],
    });
  });

  test("is what is judged when somebody else completes it, whatever their own files hold", async () => {
    const { project, agent, taskOf } = useTeam();
    const ann = agent("ann");
    await ann.begin();
    ann.write({ "maths.js": BROKEN });
    expect((await ann.done()).verdict).toBe("failed");
    await ann.tasks.update(1, { status: "pending" });
    rmSync(ann.dir, { recursive: true });
    project.git("worktree", "prune");
    project.git("gc", "-q", "--prune=now");
    project.write(feature("unrelated"));

    expect(await project.done()).toMatchObject({
      verdict: "failed",
      why: expect.stringContaining("saved work"),
    });
    expect(await taskOf(1)).toMatchObject({
      attempts: 2,
      work: { files: ["maths.js"] },
      lastFailure: { holders: 1 },
    });
    const { ids } = await project.tasks.addMany(["A", "B", "C"].map((title) => ({ title })));
    const { tasks } = await project.tasks.completeMany(ids);
    expect(tasks.map(({ verification, work }) => [verification.verdict, work])).toEqual(
      Array(3).fill(["unverified", undefined]),
    );
  });

  test("takes in a person's mending of its own files where it was left, and none of their other edits", async () => {
    const { project, at, taskOf } = useTeam();
    await project.begin();
    project.write({ "maths.js": BROKEN });
    await project.tasks.update(1, { status: "pending" });
    const maria = at(project.dir, "maria");
    maria.write({ "maths.js": DOUBLE, "notes.txt": "Unrelated\n" });
    await maria.done();
    expect(await taskOf(1)).toMatchObject({ status: "completed", work: { files: ["maths.js"] } });
  });

  test("is looked for in the worktree that a host has moved the agent to", async () => {
    const { project, worktree } = useTeam();
    await project.begin();
    const moved = worktree("x", join(project.dir, ".claude", "worktrees", "x"));
    writeFiles(moved, { "maths.js": BROKEN });

    expect(await project.done()).toMatchObject({ reason: "not_proven", worktrees: [moved] });
    await expect(project.tasks.complete(1, { worktree: project.home })).rejects.toThrow(
      "is not a worktree of",
    );
    await expect(project.tasks.complete(1, { worktree: moved })).rejects.toMatchObject({
      details: { verdict: "failed" },
    });
    writeFiles(moved, DOUBLING);
    const { task } = await project.tasks.complete(1, { worktree: moved });
    expect([task.verification.verdict, task.completedIn.branch]).toEqual(["passed", "x"]);

    await project.tasks.add({ title: "Claimed there" });
    expect((await project.tasks.claim({ worktree: moved })).task.workplace.worktree).toBe(moved);
    writeFiles(moved, { "maths.js": BROKEN });
    expect((await project.done("T-002")).verdict).toBe("failed");
  });

  test("is not lost where the agent was moved after its claim, and let the task go from the server's folder", async () => {
    const { project, worktree } = useTeam();
    await project.begin();
    const moved = worktree("x");
    writeFiles(moved, { "maths.js": BROKEN });
    expect((await project.tasks.update(1, { status: "pending" })).warning).toContain(moved);
    expect(await project.done()).toMatchObject({ reason: "not_proven", worktrees: [moved] });
    await project.tasks.claim({ worktree: moved });
    expect(await project.done()).toMatchObject({ verdict: "failed" });
  });

  test("is none once it has been taken back out, so that rejected work is never left to land", async () => {
    const { project, taskOf } = useTeam();
    await project.begin();
    project.write({ "maths.js": BROKEN });
    await project.done();
    project.write({ "maths.js": ADD });
    expect([(await project.done()).verdict, (await taskOf(1)).work]).toEqual(["unverified", undefined]);
  });
});

describe("handing work over", () => {
  test("a claim gives the commands that bring what it builds on, and they work beside uncommitted edits", async () => {
    const filler = "\n".repeat(8);
    const { agent, project, taskOf } = useTeam({ ...MATHS, "maths.js": filler + ADD });
    const [ann, bob] = ["ann", "bob"].map(agent);
    await project.tasks.addMany([
      { ref: "a", title: "Double" },
      { ref: "b", title: "Double again", dependsOn: ["a"] },
      { title: "Last", dependsOn: ["b"] },
    ]);
    await ann.tasks.claim();
    ann.write({ ...DOUBLING, "maths.js": filler + DOUBLE });
    await ann.done();
    expect((await ann.tasks.claim()).missingWork).toBeUndefined();
    ann.write({ "maths.js": filler + DOUBLE.replace("n * 2", "n + n") });
    await ann.done("T-002");

    bob.write({ "maths.js": `// Mine\n${filler}${ADD}` });
    const { missingWork } = await bob.tasks.claim();
    expect(missingWork.map(({ taskId }) => taskId)).toEqual(["T-001", "T-002"]);
    for (const { command } of missingWork) bob.run(command);
    expect(bob.read("maths.js")).toMatch(/^\/\/ Mine\n[\s\S]*n \+ n/);
    expect((await bob.tasks.claim({ taskId: 3 })).missingWork).toBeUndefined();
    bob.write({ "maths.js": bob.read("maths.js").replace("n + n", "2 * n") });
    await bob.done("T-003");
    const { work } = await taskOf(3);
    expect(bob.git("diff", "--numstat", work.base, work.commit)).toBe("1\t1\tmaths.js");
  });

  test("a killed holder's files are saved as another takes over, and count even if they are not brought", async () => {
    const { agent, taskOf } = useTeam();
    const [ann, bob] = ["ann", "bob"].map(agent);
    await ann.begin();
    ann.write(feature("a"));
    await ann.tasks.expireLeases();

    const { missingWork, task } = await bob.tasks.claim();
    expect([missingWork[0].taskId, task.work.files]).toEqual(["T-001", ["a.js", "a.test.js"]]);
    bob.write(feature("b"));
    expect((await bob.done()).verdict).toBe("passed");
    expect((await taskOf(1)).work.files).toEqual(["a.js", "a.test.js", "b.js", "b.test.js"]);
    expect(existsSync(join(bob.dir, "a.js"))).toBe(false);
  });

  test("red edits that were left behind excuse nothing once their task is done elsewhere, and give way to its work", async () => {
    const { agent, taskOf } = useTeam();
    const [ann, bob] = ["ann", "bob"].map(agent);
    await ann.begin();
    ann.write({ "maths.js": BROKEN });
    await ann.tasks.update(1, { status: "pending" });
    bob.run((await bob.tasks.claim()).missingWork[0].command);
    bob.write(DOUBLING);
    await bob.done();

    await ann.begin();
    ann.write(feature("a"));
    expect(await ann.done("T-002")).toMatchObject({
      verdict: "passed",
      summary: expect.stringContaining("T-001"),
    });
    await ann.tasks.add({ title: "On top", dependsOn: [1] });
    ann.run((await ann.tasks.claim()).missingWork[0].command);
    expect(ann.read("maths.js")).toBe(DOUBLE);
    await ann.done("T-003");
    expect((await taskOf(3)).work).toBeUndefined();
  });

  test("work that conflicts with the branch comes with markers, and is saved on top of that branch", async () => {
    const { agent, project, taskOf } = useTeam({ ...MATHS, "notes.txt": "old\n" });
    const ann = agent("ann");
    await ann.begin();
    ann.write({ "notes.txt": "ann\n" });
    await ann.tasks.update(1, { status: "pending" });
    project.commit({ "notes.txt": "main\n" });

    const bob = agent("bob");
    const [{ command, conflicts }] = (await bob.tasks.claim()).missingWork;
    expect([conflicts, (await bob.done()).verdict]).toEqual([["notes.txt"], "refused"]);
    bob.run(command);
    expect(bob.read("notes.txt")).toMatch(/^<{7} .*\nmain\n={7}\nann\n/);
    bob.write({ "notes.txt": "main\nann\n" });
    await bob.tasks.update(1, { status: "pending" });
    const { work } = await taskOf(1);
    expect([work.base, bob.git("show", `${work.commit}:notes.txt`)]).toEqual([
      project.git("rev-parse", "main"),
      "main\nann",
    ]);
  });

  test("work goes to another clone only under taskloom.pushWork, and until then a bare claim passes it over", async () => {
    const { project, at } = useTeam();
    const [remote, clone] = ["remote.git", "clone"].map((name) => join(project.home, name));
    project.git("clone", "-q", "--bare", ".", remote);
    project.git("remote", "add", "origin", remote);
    project.git("clone", "-q", remote, clone);
    const bob = at(clone, "bob");
    await project.begin();
    project.write(feature("a"));
    await project.done();
    await project.tasks.addMany([{ title: "On top", dependsOn: [1], priority: "high" }, { title: "Free" }]);

    expect(await bob.tasks.claim()).toMatchObject({
      task: { id: "T-003" },
      passedOver: [{ taskId: "T-002", needs: "T-001" }],
    });
    expect(await bob.tasks.claim()).toMatchObject({ claimed: false, reserved: 0, passedOverTotal: 1 });
    expect(project.git("ls-remote", "origin")).not.toContain("taskloom");

    project.git("config", "taskloom.pushWork", "true");
    const other = await project.begin();
    project.write({ "notes.txt": "Half done\n" });
    expect((await project.tasks.update(other, { waitingOn: "Go on?" })).task.work.pushed).toBe(true);
    bob.run((await bob.tasks.claim()).missingWork[0].command);
    expect(bob.read("a.js")).toBe(feature("a")["a.js"]);
  });
});
