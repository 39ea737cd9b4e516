import { writeFileSync } from "node:fs";
import { writeExport } from "@taskloom/importers";
import { describe, expect, test } from "vitest";
import { imported, newList, saved } from "./importing.js";

/** A list, and one file that is written anew before each import. */
function source(name = "list") {
  const [list, path] = [newList(), saved("", name)];
  const bring = (content: unknown, update = true) => {
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
    return imported(path, { update }, list);
  };
  return { list, bring, task: async (id: string | number) => (await list.get(id)).task };
}

const issue = (number: number, more = {}) => ({
  number,
  title: `Issue ${number}`,
  state: "OPEN",
  body: "",
  labels: [],
  ...more,
});
const labels = (...names: string[]) => ({ labels: names.map((name) => ({ name })) });

test("the source's edits arrive, once, and a plain import then knows the retitled task", async () => {
  const { bring, task } = source();
  await bring([issue(1, { body: "Old" }), issue(2), issue(3)], false);
  const later = [
    issue(1, { title: "Retitled", comments: [{ body: "Seen" }] }),
    issue(2, { state: "CLOSED" }),
    issue(3),
    issue(4),
  ];
  expect(await bring(later)).toMatchObject({
    imported: 1,
    updated: 2,
    skipped: 1,
    warnings: [],
    updates: [
      { id: "T-001", refreshed: ["title", "description", "notes"] },
      { id: "T-002", refreshed: ["status"] },
    ],
  });
  expect(await task(1)).toMatchObject({ title: "Retitled", noteCount: 1 });
  expect((await task(1)).description).toBeUndefined();
  expect((await task(2)).completedAt).toBeUndefined();
  const again = await bring(later);
  expect([again.updated, again.skipped, again.change]).toEqual([0, 4, undefined]);
  expect(await bring(later, false)).toMatchObject({ imported: 0 });
});

test("edits made here are kept, and reported where the source changed the task too", async () => {
  const { list, bring, task } = source();
  await bring([issue(1, labels("a", "b")), issue(2), issue(3)]);
  await list.update(1, { priority: "high", addTags: ["mine"] });
  await list.update(2, { title: "Mine" });
  await list.complete(3);
  const later = [issue(1, labels("b", "c")), issue(2, { title: "Theirs" }), issue(3)];
  const report = await bring(later);
  expect(report.updates).toMatchObject([
    { id: "T-001", refreshed: ["tags"], kept: ["priority", "tags"], conflicts: [] },
    { id: "T-002", refreshed: [], conflicts: ["title"] },
  ]);
  const conflict = 'item 2: T-002 was also edited here, and keeps its title. The source has "Theirs".';
  expect(report.warnings).toEqual([expect.stringMatching(/^item 1: T-001 was also edited here/), conflict]);
  expect(await task(1)).toMatchObject({ priority: "high", tags: ["b", "mine", "c"] });
  expect([(await task(2)).title, (await task(3)).status]).toEqual(["Mine", "completed"]);
  expect((await bring(later)).warnings).toEqual([conflict]);
  await list.update(2, { title: "Theirs" });
  expect((await bring(later)).warnings).toEqual([]);
});

test("the source neither takes a task from its holder, nor completes one that has tests to pass", async () => {
  const { list, bring, task } = source();
  await bring([issue(1), issue(2)]);
  await list.claim({ taskId: 1 });
  await list.update(2, { mustPass: ["adds up"] });
  expect((await bring([1, 2].map((number) => issue(number, { state: "CLOSED" })))).warnings).toEqual([
    expect.stringContaining("T-001 was also edited here, and keeps its status"),
    expect.stringContaining("T-002 has tests to pass"),
  ]);
  expect([(await task(1)).assignee, (await task(2)).status]).toEqual(["test", "pending"]);
});

test("an update can be undone, and made again", async () => {
  const { list, bring, task } = source();
  await bring([issue(1)]);
  const later = [issue(1, { title: "Retitled", state: "CLOSED", comments: [{ body: "Seen" }] })];
  await bring(later);
  await list.undo();
  expect(await task(1)).toMatchObject({ title: "Issue 1", status: "pending", noteCount: 0 });
  expect(await bring(later)).toMatchObject({ updated: 1, warnings: [] });
  expect(await task(1)).toMatchObject({ title: "Retitled", status: "completed", noteCount: 1 });
});

test("a task deleted here stays deleted, one whose import was undone comes back, and a missing one is named", async () => {
  const { list, bring } = source();
  await bring([issue(1), issue(2)]);
  await list.delete(1);
  await bring([issue(1), issue(2), issue(3)]);
  await list.undo();
  expect(await bring([issue(1), issue(3)])).toMatchObject({
    tasks: [{ title: "Issue 3" }],
    warnings: ["file: no longer in the source, and left unfinished here: T-002."],
  });
});

test("fields that a narrower listing leaves out are not cleared", async () => {
  const github = source();
  await github.bring([issue(1, { body: "Text", ...labels("bug") })]);
  await github.bring([{ number: 1, title: "Retitled", state: "OPEN" }]);
  expect(await github.task(1)).toMatchObject({ title: "Retitled", description: "Text", tags: ["bug"] });
  const sheet = source();
  await sheet.bring("Id,Title,Due,Status\nA1,Paint,2027-03-14,Done");
  await sheet.bring("Id,Title,Due\nA1,Paint,");
  const { status, due } = await sheet.task("A1");
  expect([status, due]).toEqual(["completed", undefined]);
});

test("parking follows the source, and an answer given here is not asked for again", async () => {
  const { list, bring, task } = source();
  const sheet = (a: string, b: string) => `Id,Title,Status\nA,One,${a}\nB,Two,${b}`;
  await bring(sheet("Blocked", "Blocked"));
  await list.update("B", { clear: ["waitingOn"] });
  expect((await bring(sheet("Open", "Blocked"))).ready).toEqual(["One", "Two"]);
  await bring(sheet("Deferred", "Blocked"));
  expect((await task("A")).state).toBe("waiting");
});

test("links follow the source, but for those that would close a cycle here", async () => {
  const { list, bring, task } = source();
  const sheet = (...rows: string[]) => `Id,Title,Parent,Depends on\n${rows.join("\n")}`;
  await bring(sheet("A,a,,", "B,b,,", "C,c,,A", "D,d,,", "E,e,,"));
  await list.update("A", { dependsOn: ["B"] });
  await list.update("D", { parentId: "E" });
  const report = await bring(sheet("A,a,,", "B,b,,A", "C,c,E,", "D,d,,", "E,e,D,"));
  expect(report.warnings).toEqual([
    'row 3: left out its dependency "A", which would make a cycle.',
    "row 6: left out its parent, which would make a cycle.",
  ]);
  expect(report.updated).toBe(1);
  expect(await task("C")).toMatchObject({ parentId: "T-005", dependsOn: [], state: "ready" });
  expect(await task("E")).toMatchObject({ subtaskCount: 2 });
});

describe("which task a changed record is", () => {
  test("another list with the same ids is left alone", async () => {
    const { list, bring, task } = source();
    const from = (repository: string) => [
      issue(1, { title: repository, url: `https://example.com/a/${repository}/issues/1` }),
    ];
    await bring(from("shop"));
    expect(await bring(from("till"))).toMatchObject({ imported: 1, updated: 0 });
    expect(await imported(saved("Id,Title\n1,Other"), { update: true }, list)).toMatchObject({
      imported: 1,
      updated: 0,
    });
    expect((await task(1)).title).toBe("shop");
  });

  test("a file that now holds another plan is refused, unless it says that it does", async () => {
    const { bring } = source();
    const stories = (plan: string) => [1, 2, 3].map((n) => ({ id: `US-${n}`, title: `${plan} ${n}` }));
    await bring({ branchName: "a", userStories: stories("Basket") });
    await expect(bring({ branchName: "a", userStories: stories("Search") })).rejects.toMatchObject({
      reason: "another_list",
    });
    expect(await bring({ branchName: "b", userStories: stories("Search") })).toMatchObject({
      imported: 3,
      updated: 0,
    });
  });

  test("a new download is known by its unchanged tasks, or by ids with their times", async () => {
    for (const [first, second] of [
      ["Id,Title\nA,One\nB,Two", "Id,Title\nA,One\nB,Retitled"],
      ["Id,Title,Created\nB,Two,2027-01-02 03:04", "Id,Title,Created\nB,Retitled,2027-01-02 03:04"],
    ]) {
      const list = newList();
      await imported(saved(first), {}, list);
      expect(await imported(saved(second), { update: true }, list)).toMatchObject({
        imported: 0,
        updated: 1,
      });
    }
  });

  test("a plan's task is followed when it is renumbered, and a box without an id by its title", async () => {
    const plan = source();
    await plan.bring("- [ ] T001 Make\n- [ ] T002 Ship");
    await plan.bring("- [ ] T001 Make\n- [ ] T002 Test\n- [x] T003 Ship");
    expect(await plan.task(2)).toMatchObject({ title: "Ship", source: "T003", status: "completed" });
    expect((await plan.task("T002")).title).toBe("Test");
    const boxes = source();
    await boxes.bring("- [ ] Make\n  Soon");
    expect(await boxes.bring("- [ ] New\n- [x] Make\n  Late")).toMatchObject({ imported: 1, updated: 1 });
  });

  test("a task that remembers no source is refreshed only if it was never edited", async () => {
    const { list, bring } = source();
    await list.import(["A", "B"].map((key) => ({ where: key, key, source: key, title: key })));
    await list.update("B", { priority: "high" });
    const sheet = "Id,Title,Status\nA,A,Done\nB,B,Done";
    for (const updated of [1, 0])
      expect(await bring(sheet)).toMatchObject({
        updated,
        warnings: [expect.stringContaining("T-002 was also edited here")],
      });
  });

  test("the list's own CSV comes back with what was edited in a spreadsheet", async () => {
    const { list, bring, task } = source();
    await list.add({ title: "Paint", assignedTo: "sam", links: ["a.md"] });
    await list.update(1, { note: "White" });
    const csv = await writeExport(await list.export(), "local", "csv");
    expect(await bring(csv.replace("Paint", "Varnish").replace("medium", "low"))).toMatchObject({
      imported: 0,
      warnings: [],
      updates: [{ refreshed: ["title", "priority"] }],
    });
    expect(await task(1)).toMatchObject({ title: "Varnish", assignedTo: "sam", noteCount: 1 });
  });
});

describe("one title under several headings", () => {
  const under = (...headings: string[]) => headings.map((name) => `## ${name}\n- [ ] Write tests\n`).join("");
  const statuses = async (list) =>
    (await list.list({ sort: "oldest" })).tasks.map(({ id, tags, status }) => `${id} ${tags} ${status}`);

  test.each([true, false])(
    "a new first heading leaves the others their tasks (update: %s)",
    async (update) => {
      const { list, bring } = source("TODO.md");
      await bring(under("API", "UI"), false);
      await list.complete(1);
      expect(await bring(under("Docs", "API", "UI"), update)).toMatchObject({ imported: 1, skipped: 2 });
      expect(await statuses(list)).toEqual(["T-001 API completed", "T-002 UI pending", "T-003 Docs pending"]);
      expect(await bring(under("UI", "Docs", "API"), update)).toMatchObject({ imported: 0, skipped: 3 });
      expect(await bring(under("Docs"), update)).toMatchObject({ imported: 0, skipped: 1 });
    },
  );

  test("a reworded heading keeps its task, and a deleted task does not hide a new one", async () => {
    const { list, bring } = source("TODO.md");
    await bring(under("API", "UI"), false);
    await list.complete(1);
    await list.delete(2);
    await bring(under("Docs", "The API (done)", "UI"));
    expect(await statuses(list)).toEqual(["T-001 The API (done) completed", "T-003 Docs pending"]);
  });
});

test("a box that is added to a phase holds back the next, and ticking boxes rewrites no link", async () => {
  const { bring } = source("PLAN.md");
  await bring("## Phase 1\n- [ ] A\n## Phase 2\n- [ ] C", false);
  expect((await bring("## Phase 1\n- [x] A\n- [ ] B\n## Phase 2\n- [ ] C")).ready).toEqual(["B"]);
  expect(await bring("## Phase 1\n- [x] A\n- [x] B\n## Phase 2\n- [ ] C")).toMatchObject({
    ready: ["C"],
    updated: 1,
  });
});
