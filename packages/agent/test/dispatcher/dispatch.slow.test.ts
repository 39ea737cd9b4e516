// The dispatcher with editors of the test's own. Git, the judge, the sandbox and the landing are the real ones.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createTaskList } from "@taskloom/core";
import { describe, expect, test } from "vitest";
import { planWork, readAttemptLog, readAttempts, readDispatcherState } from "../../src/index.js";
import { saveWork } from "../../src/work/saved-work.js";
import { ADD, BROKEN, DOUBLE, DOUBLES, MATHS, nodeTest } from "../proof/project.js";
import { scripted, TARGET, useNight } from "./night.js";

const titled = (...titles: string[]) => titles.map((title) => ({ title, ref: title }));
const dataOf = (turn) => JSON.parse(turn.prompt.split(/<\/?task-data>/)[1]);
const repositoryOf = (night) => ({ root: night.dir, stateFolder: night.surroundings.stateFolder });

/** A promise that a test resolves, so that editors side by side keep an order with no sleeping. */
function gate() {
  let open = () => {};
  return Object.assign(new Promise<void>((resolve) => (open = resolve)), { open: () => open() });
}

describe("what lands", () => {
  test("a plan lands in order with its handovers, its parent closes, and the checkout is as it was", async () => {
    const night = useNight();
    await night.person.addMany([
      { ref: "goal", title: "goal", description: "Doubling, with a manual", mustPass: ["doubles"] },
      { ref: "code", title: "code", parentId: "goal" },
      { title: "manual", parentId: "goal", dependsOn: ["code"] },
    ]);
    const verdicts = [];
    const editor = scripted({
      async code({ write, call, log, spent, task }) {
        write({ "maths.js": BROKEN });
        verdicts.push(await call("complete_task", { task_id: task.id }));
        write({ "maths.js": DOUBLE, "double.test.js": DOUBLES });
        verdicts.push(await call("complete_task", { task_id: task.id, note: "Use double(n)." }));
        log("Wrote double\n");
        spent({ tokens: 1200, cost: 0.25 });
        verdicts.push(await readDispatcherState(repositoryOf(night)));
      },
    });
    const report = await night.work(editor, { jobs: 2, scope: { parent_id: "T-001" } });

    expect(verdicts).toMatchObject([
      {
        success: false,
        error: { reason: "not_proven", details: { failing: [expect.stringContaining("adds")] } },
      },
      { success: true, data: { status: "completed" } },
      { target: TARGET, agents: [{ agent: "scripted", task: "T-002", step: "editing" }], left: 3 },
    ]);
    expect(report).toMatchObject({ ended: "finished", allLanded: true, spend: { tokens: 1200, cost: 0.25 } });
    expect(report.landed.map(({ title, verdict }) => `${title} ${verdict}`)).toEqual([
      "code passed",
      "manual unverified",
      "goal unverified",
    ]);
    expect(editor.titles()).toEqual(["code", "manual"]);
    expect(dataOf(editor.turns[1])).toMatchObject({
      part_of: [{ description: "Doubling, with a manual" }],
      prerequisites: [{ id: "T-002", note: "Use double(n)." }],
      test_command: "node --test",
    });
    expect(night.subjects()).toEqual(["code", "manual"]);
    const task = await night.task(2);
    expect(task).toMatchObject({
      status: "completed",
      spend: { agent: "scripted", tokens: 1200, cost: 0.25 },
      work: { landed: { branch: TARGET, commit: night.git("rev-parse", `${TARGET}^`) } },
    });
    expect(await readAttemptLog(repositoryOf(night), task, 1)).toBe("Wrote double\n");
    expect([night.subjects("main"), night.git("status", "--porcelain")]).toEqual([[], ""]);
    expect(night.git("worktree", "list").split("\n")).toHaveLength(1);

    // Once its work has been squashed into the user's branch, the target starts again from there.
    night.git("merge", "--squash", TARGET);
    night.commit({}, "Squashed");
    await night.person.add({ title: "more", dependsOn: ["T-002"] });
    await night.work(editor);
    expect(night.subjects()).toEqual(["Squashed", "more"]);
  });

  test("a conflict comes back as markers, which cannot land, and a further attempt resolves it", async () => {
    const night = useNight({ ...MATHS, "list.txt": "one\n" });
    await night.person.addMany(titled("first", "second"));
    const [began, landed] = [gate(), gate()];
    const editor = scripted({
      async first({ write }) {
        await began;
        write({ "list.txt": "one\nfirst\n" });
      },
      async second({ write, read, number }) {
        began.open();
        await landed;
        if (number > 1) expect(read("list.txt")).toMatch(/^<{7}/m);
        write(
          [{ "list.txt": "one\nsecond\n" }, { "other.txt": "" }, { "list.txt": "one\nfirst\nsecond\n" }][
            number - 1
          ],
        );
        return { outcome: "finished", conversation: { id: "talk" } };
      },
    });
    const report = await night.work(editor, {
      jobs: 2,
      onEvent: ({ event }) => event === "landed" && landed.open(),
    });

    expect(report.allLanded).toBe(true);
    expect(night.git("show", `${TARGET}:list.txt`)).toBe("one\nfirst\nsecond");
    const second = editor.turns.filter(({ task }) => task.title === "second");
    expect(second.map(({ conversation }) => conversation?.id)).toEqual([undefined, "talk", "talk"]);
    expect(dataOf(second[1])).toMatchObject({
      conflicts: ["list.txt"],
      last_failure: { verdict: "conflict" },
    });
    expect(dataOf(second[2]).last_failure.why).toBe("Conflict markers are left in list.txt.");
    const attempts = await readAttempts(repositoryOf(night), await night.task(2));
    expect(attempts.map(({ outcome }) => outcome)).toEqual(["conflict", "rejected", "landed"]);
  });

  test("a target that a person moves keeps their commit, and the work is judged on top of it", async () => {
    const night = useNight();
    await night.person.addMany(titled("rename"));
    const editor = scripted({
      rename({ write, number }) {
        if (number > 1) return write({ "maths.js": `${DOUBLE}exports.twice = exports.double;\n` });
        write({ "maths.js": DOUBLE });
        night.commit({
          "size.test.js": nodeTest("odd", 'Object.keys(require("./maths.js")).length % 2 === 1'),
        });
      },
    });
    expect(await night.work(editor, { into: "main" })).toMatchObject({ allLanded: true });
    expect(dataOf(editor.turns[1]).last_failure.failing).toEqual([expect.stringContaining("odd")]);
    expect([night.subjects("main"), night.git("status", "--porcelain")]).toEqual([["By hand", "rename"], ""]);
  });

  test("a prerequisite that was completed elsewhere lands before its dependant is handed out", async () => {
    const night = useNight();
    await night.person.addMany([...titled("base"), { title: "top", dependsOn: ["base"] }]);
    night.commit({ "base.txt": "base\n" });
    const [base, tree] = night.git("rev-parse", "HEAD^", "HEAD^{tree}").split("\n");
    night.git("reset", "-q", "--hard", base);
    await night.person.complete(1, {
      work: await saveWork(repositoryOf(night), await night.task(1), { base, tree }),
    });
    await night.work(scripted({ top: ({ read, write }) => write({ "top.txt": `on ${read("base.txt")}` }) }));
    expect([night.subjects(), night.git("show", `${TARGET}:top.txt`)]).toEqual([["base", "top"], "on base"]);
  });

  test("a package that one task installs is there for the tasks beside it and after it, and on the next night", async () => {
    const manifest = (dependencies) => JSON.stringify({ dependencies });
    const night = useNight({ ...MATHS, ".gitignore": "node_modules\n", "package.json": manifest({}) });
    await night.person.addMany([...titled("install", "beside"), { title: "after", dependsOn: ["install"] }]);
    const landed = gate();
    const editor = scripted({
      install: ({ write }) =>
        write({
          "node_modules/one/index.js": "module.exports = 1;\n",
          "package.json": manifest({ one: "1" }),
          "one.test.js": nodeTest("one", 'require("one") === 1'),
        }),
      async beside({ write }) {
        await landed;
        write({ "beside.txt": "beside\n" });
      },
      after: ({ read, write }) => write({ "after.txt": read("node_modules/one/index.js") }),
    });
    const onEvent = ({ event }) => event === "landed" && landed.open();
    expect(await night.work(editor, { jobs: 2, attempts: 1, onEvent })).toMatchObject({ allLanded: true });
    expect(night.git("show", `${TARGET}:after.txt`)).toBe("module.exports = 1;");

    await night.person.add({ title: "later" });
    expect(await night.work(editor, { attempts: 1 })).toMatchObject({ allLanded: true });
    expect(existsSync(join(night.dir, "node_modules"))).toBe(false);
  });

  test("a new package outlasts a script that another task added to package.json meanwhile", async () => {
    const manifest = (scripts, dependencies) =>
      JSON.stringify({ scripts, name: "maths", private: true, dependencies }, null, 2);
    const night = useNight({ ...MATHS, ".gitignore": "node_modules\n", "package.json": manifest({}, {}) });
    await night.person.addMany([...titled("install", "script"), { title: "after", dependsOn: ["install"] }]);
    const landed = gate();
    const editor = scripted({
      script: ({ write }) => write({ "package.json": manifest({ start: "node ." }, {}) }),
      async install({ write }) {
        await landed;
        write({
          "node_modules/one/index.js": "module.exports = 1;\n",
          "package.json": manifest({}, { one: "1" }),
          "one.test.js": nodeTest("one", 'require("one") === 1'),
        });
      },
      after: ({ read, write }) => write({ "after.txt": read("node_modules/one/index.js") }),
    });
    const onEvent = ({ event }) => event === "landed" && landed.open();
    expect(await night.work(editor, { jobs: 2, attempts: 1, onEvent })).toMatchObject({ allLanded: true });
  });

  test("work that is green only with a patched package does not land", async () => {
    const night = useNight({
      ...MATHS,
      ".gitignore": "node_modules\n",
      "package.json": JSON.stringify({ dependencies: { one: "1" } }),
      "node_modules/one/index.js": "module.exports = 1;\n",
    });
    await night.person.addMany(titled("patch"));
    const editor = scripted({
      patch: ({ write }) =>
        write({
          "node_modules/one/index.js": "module.exports = 2;\n",
          "node_modules/one/more.js": "",
          "package.json": JSON.stringify({ description: "Two", dependencies: { one: "1" } }),
          "two.test.js": nodeTest("two", 'require("one") === 2'),
        }),
    });
    expect(await night.work(editor, { attempts: 1 })).toMatchObject({
      landed: [],
      waiting: [{ question: expect.stringContaining("two.test.js > two") }],
    });
  });

  test.each([
    ["a nearer node_modules", "lib/node_modules/one/index.js", "one"],
    ["an ignored vendor folder", "vendor/one.js", "../vendor/one.js"],
  ])("work that is green only with %s in its workspace does not land", async (_, path, specifier) => {
    const night = useNight({
      ...MATHS,
      ".gitignore": "node_modules\nvendor\n",
      "package.json": JSON.stringify({ dependencies: { one: "1" } }),
      "node_modules/one/index.js": "module.exports = 1;\n",
    });
    await night.person.addMany(titled("shadow"));
    const editor = scripted({
      shadow: ({ write }) =>
        write({
          [path]: "module.exports = 2;\n",
          "lib/two.js": `module.exports = require("${specifier}");\n`,
          "two.test.js": nodeTest("two", 'require("./lib/two.js") === 2'),
        }),
    });
    expect(await night.work(editor, { attempts: 1 })).toMatchObject({
      landed: [],
      waiting: [{ question: expect.stringContaining("two.test.js") }],
    });
  });

  test.each([
    ["build", "build/two.js", "build/"],
    ["*.gen.js", "two.gen.js", "two.gen.js"],
  ])(
    "a file of the work that git ignores as %s is named ahead of a long output",
    async (pattern, path, named) => {
      const night = useNight({ ...MATHS, ".gitignore": `${pattern}\n` });
      await night.person.addMany(titled("two"));
      const editor = scripted({
        two: ({ write }) =>
          write({
            [path]: "module.exports = 2;\n",
            "two.test.js": `console.log("noise\\n".repeat(500));\nrequire("./${path}");\n`,
          }),
      });
      const { waiting } = await night.work(editor, { attempts: 1 });
      const [, secondLine] = waiting[0].question.replace("```taskloom-output\n", "").split("\n");
      expect(secondLine).toContain(`they need ${named}, which git ignores`);
      expect(secondLine).not.toContain("taskloom.copy");
    },
  );

  test("an ignored file that an editor leaves changes no verdict, though an old failure names it", async () => {
    const night = useNight({
      ...MATHS,
      ".gitignore": "build\n",
      "old.test.js": nodeTest("is built", 'require("./build/out.js")'),
    });
    await night.person.addMany(titled("two"));
    const editor = scripted({
      two: ({ write }) =>
        write({
          "build/out.js": "module.exports = true;\n",
          "two.js": "module.exports = 2;\n",
          "two.test.js": nodeTest("two", 'require("./two.js") === 2'),
        }),
    });
    const { landed } = await night.work(editor, { attempts: 1 });
    expect(landed).toMatchObject([{ verdict: "no_new_failures" }]);
  });

  test("a change to an existing test waits for consent, and then lands with no further call of the editor", async () => {
    const night = useNight();
    await night.person.addMany(titled("subtract"));
    const changed = { "maths.js": BROKEN, "maths.test.js": MATHS["maths.test.js"].replace("5", "-1") };
    const editor = scripted({ subtract: ({ write }) => write(changed) });
    expect((await night.work(editor)).waiting).toMatchObject([{ task: "T-001", needs: "allow" }]);
    expect(night.subjects()).toEqual([]);
    await night.person.allow(1);
    expect(await night.work(editor)).toMatchObject({ allLanded: true });
    expect([night.subjects(), editor.turns.length]).toEqual([["subtract"], 1]);
  });
});

describe("people", () => {
  test("a question frees its place, and is taken up with its saved work once it is answered", async () => {
    const night = useNight();
    await night.person.addMany([{ title: "asks", priority: "high" }, { title: "other" }]);
    const editor = scripted({
      async asks({ write, read, call, number }) {
        if (number > 1) return write({ "colour.txt": `${read("colour.txt")}blue\n` });
        write({ "colour.txt": "The colour is " });
        await call("update_task", { task_id: "1", waiting_on: "Which colour?" });
      },
      async other({ write }) {
        expect(await night.task(1)).toMatchObject({
          waitingOn: "Which colour?",
          work: { files: ["colour.txt"] },
        });
        await night.person.answer(1, "Blue");
        write({ "other.txt": "" });
      },
    });
    expect(await night.work(editor)).toMatchObject({ allLanded: true });
    expect(dataOf(editor.turns[2]).answered).toEqual({ question: "Which colour?", answer: "Blue" });
    expect(night.git("show", `${TARGET}:colour.txt`)).toBe("The colour is blue");
    expect((await night.task(1)).attempts).toBeUndefined();
  });

  test("work for a task that a person cancels, takes, edits or adds a note to does not land as it is", async () => {
    const night = useNight();
    await night.person.addMany(titled("cancelled", "taken", "edited", "noted"));
    const meanwhile =
      (act, waits: boolean) =>
      async ({ write, number, task, stopped }) => {
        write({ [`${task.title}.txt`]: `turn ${number}\n` });
        if (number === 1) await act(task.id);
        if (number === 1 && waits) await stopped;
      };
    const editor = scripted({
      cancelled: meanwhile((id) => night.person.update(id, { status: "cancelled", force: true }), true),
      taken: meanwhile((id) => night.person.claim({ taskId: id, force: true }), false),
      edited: meanwhile((id) => night.person.update(id, { description: "Do it another way" }), true),
      noted: meanwhile((id) => night.person.update(id, { note: "Mind the gap" }), false),
    });
    const report = await night.work(editor, { jobs: 4 });

    expect(night.subjects().sort()).toEqual(["edited", "noted"]);
    expect(night.git("show", `${TARGET}:edited.txt`, `${TARGET}:noted.txt`)).toBe("turn 2\nturn 2");
    const again = editor.turns
      .filter(({ number }) => number === 2)
      .map(({ prompt }) => prompt)
      .join();
    expect(again).toContain("Do it another way");
    expect(again).toContain("Mind the gap");
    expect(await night.task(1)).toMatchObject({ status: "cancelled", work: { files: ["cancelled.txt"] } });
    expect(await night.task(2)).toMatchObject({ assignee: "lead", work: { files: ["taken.txt"] } });
    expect(report).toMatchObject({ allLanded: false, left: [{ task: "T-002", why: "held by lead" }] });
  });

  test("an agent reaches only its own task, and what it files waits for a person unless it blocks that task", async () => {
    const night = useNight();
    await night.person.addMany([
      { title: "own", tags: ["ui"] },
      { title: "theirs", waitingOn: "Why?" },
    ]);
    const refusals = [];
    const editor = scripted({
      async own({ call, write, number }) {
        if (number > 1) return write({ "own.txt": "" });
        for (const [tool, args] of [
          ...["claim_task", "complete_task", "delete_task", "allow_task", "record_work"].map((tool) => [
            tool,
            { task_id: "T-002" },
          ]),
          ["answer_task", { task_id: "T-002", answer: "Because" }],
          ["update_task", { id: 2, note: "Mine now" }],
          ["update_task", { task_id: "T-001", clear: ["must_pass"] }],
          ["update_task", { task_id: "T-001", status: "cancelled" }],
          ["add_task", { title: "In their way", blocks: "T-002" }],
          ["undo", {}],
          ["constructor", {}],
        ])
          refusals.push((await call(tool, args)).error?.reason);
        expect(await call("get_task", { task_id: "T-002" })).toMatchObject({ success: true });
        await call("add_task", { title: "idea", tags: ["ui"] });
        await call("add_tasks", { tasks: JSON.stringify([{ title: "blocker", blocks: ["T-001"] }]) });
      },
      async blocker({ call, write }) {
        await call("add_task", { title: "deeper", depends_on: ["T-004"] });
        write({ "blocker.txt": "" });
      },
    });
    const report = await night.work(editor, { scope: { tag: "ui" } });

    expect(refusals).toEqual(Array(12).fill("out_of_reach"));
    expect(editor.titles()).toEqual(["own", "blocker", "own"]);
    expect(report).toMatchObject({
      allLanded: true,
      waiting: [{ title: "idea", question: expect.stringContaining("T-001") }],
    });
    expect(await night.task(2)).toMatchObject({ version: 1, waitingOn: "Why?" });
  });

  test("a plan is filed under a parent that nobody can claim until a person allows it, and its edits are lost", async () => {
    const night = useNight();
    const editor = scripted({
      async plan({ call, write, read }) {
        expect(read("maths.js")).toBe(ADD);
        write({ "maths.js": BROKEN });
        await call("add_tasks", {
          tasks: [
            { ref: "a", title: "a", must_pass: ["doubles"] },
            { title: "b", depends_on: ["a"] },
          ],
        });
        await call("add_task", { title: "c" });
      },
    });
    const { parent, subtasks } = await planWork({
      ...night.surroundings,
      editor,
      goal: "# Doubling\nAnd more.",
    });

    expect(parent).toMatchObject({ title: "Doubling", request: { kind: "plan" } });
    expect(subtasks).toMatchObject([
      { must_pass: ["doubles"] },
      { depends_on: [subtasks[0].id] },
      { title: "c" },
    ]);
    expect([night.git("status", "--porcelain"), night.git("worktree", "list").split("\n").length]).toEqual([
      "",
      1,
    ]);
    const agent = createTaskList(night.store, { owner: "me", actor: "codex" });
    expect(await agent.claim()).toMatchObject({ claimed: false });
    await night.person.allow(parent.id);
    expect(await agent.claim()).toMatchObject({ task: { title: "a" } });

    const silent = scripted({ plan: () => ({ outcome: "finished", said: "What is doubling?" }) });
    await expect(planWork({ ...night.surroundings, editor: silent, goal: "Triple" })).rejects.toThrow(
      /filed no plan.*What is doubling/,
    );
    expect((await night.person.summary()).total).toBe(4);
  });
});

describe("programs", () => {
  test("a limit pauses one program and a failed sign-in drops another, and no attempt is used up", async () => {
    const night = useNight();
    await night.person.addMany([
      { title: "limited", assignedTo: "codex" },
      { title: "locked out", assignedTo: "gemini" },
      { title: "anyone's" },
    ]);
    let resets = 0;
    const codex = scripted(
      {
        limited({ write, read, number }) {
          if (number > 1) expect(Date.now()).toBeGreaterThanOrEqual(resets);
          write({ "half.txt": `${read("half.txt") ?? ""}half\n` });
          resets ||= Date.now() + 2000;
          return number > 1 ? undefined : { outcome: "limited", why: "429", until: resets };
        },
      },
      { name: "codex" },
    );
    const gemini = { name: "gemini", edit: async () => ({ outcome: "unusable", why: "It cannot sign in." }) };
    const report = await night.work([gemini, codex], { attempts: 1 });

    expect(night.subjects().sort()).toEqual(["anyone's", "limited"]);
    expect(night.git("show", `${TARGET}:half.txt`)).toBe("half\nhalf");
    expect(report).toMatchObject({
      dropped: [{ agent: "gemini", why: "It cannot sign in." }],
      waiting: [],
      left: [{ title: "locked out", why: "assigned to gemini" }],
    });
    expect([(await night.task(1)).attempts, (await night.task(2)).attempts]).toEqual([undefined, undefined]);
  });

  test("a task that one program has failed goes to another, and a crashed agent's half work does not land", async () => {
    const night = useNight();
    await night.person.addMany(titled("hard"));
    const crash = ({ write }) => {
      write({ "half.txt": "" });
      return { outcome: "failed", why: "It was killed." };
    };
    const [weak, strong] = [scripted({ hard: crash }, { name: "weak" }), scripted({}, { name: "strong" })];
    expect((await night.work([weak, strong])).landed).toMatchObject([{ agent: "strong" }]);
    expect(weak.turns).toHaveLength(1);
    expect(dataOf(strong.turns[0])).toMatchObject({
      changed_by_earlier_attempts: ["half.txt"],
      last_failure: { why: expect.stringContaining("It was killed.") },
    });
  });

  test("a spent budget lets finished work land, saves the work in hand, and starts no more", async () => {
    const night = useNight();
    await night.person.addMany(titled("dear", "slow", "never"));
    const began = gate();
    const editor = scripted(
      {
        async dear({ write, spent }) {
          await began;
          write({ "dear.txt": "" });
          spent({ cost: 2.5 });
        },
        async slow({ write, stopped }) {
          write({ "slow.txt": "" });
          began.open();
          await stopped;
        },
      },
      { reports: ["cost"] },
    );
    const report = await night.work(editor, { jobs: 2, budget: 2 });
    expect(report).toMatchObject({
      ended: "budget",
      landed: [{ title: "dear" }],
      leftTotal: 2,
      spend: { cost: 2.5 },
    });
    expect(editor.turns.map(({ maxCost }) => maxCost)).toEqual([1, 1]);
    expect(await night.task(2)).toMatchObject({ state: "ready", work: { files: ["slow.txt"] } });
  });

  test("nothing is started or changed without a test command, with a blind red baseline, or when it is declined", async () => {
    const night = useNight({ "notes.txt": "" });
    await night.person.addMany(titled("any"));
    const editor = scripted();
    await expect(night.work(editor, { settings: {} })).rejects.toMatchObject({ reason: "no_test_command" });
    await expect(night.work(editor, { settings: { verify: "exit 1" } })).rejects.toMatchObject({
      reason: "red_baseline",
    });
    await expect(night.work(editor, { dir: join(night.home) })).rejects.toThrow(/not in a git repository/);
    const confirm = async () => {
      await expect(night.work(editor)).rejects.toMatchObject({ reason: "already_working" });
      return false;
    };
    expect(await night.work(editor, { settings: { verify: "true" }, confirm })).toMatchObject({
      ended: "declined",
    });
    expect([editor.turns, night.git("branch", "--list"), await night.person.lastChange()]).toEqual([
      [],
      "* main",
      1,
    ]);
  });
});
