import { formatListFile } from "@taskloom/core/format";
import { describe, expect, test } from "vitest";
import { fixture, imported, importedText, newList, saved } from "./importing.js";

describe("plain lists", () => {
  test("English and Spanish keys are read, numbers are kept, and unknown keys show in the description", async () => {
    expect(await imported(fixture("tasks.json"))).toMatchObject({
      format: "json",
      warnings: [],
      tasks: [
        { id: 10, source: "80417265", priority: "high", due: "2027-03-14", description: "Room: 4B" },
        { id: 7, status: "completed", description: "The small ones", createdAt: "2027-01-20T07:15:00.654Z" },
        { id: 9, title: "Pagar el alquiler", description: "Por transferencia", priority: "low" },
        { id: 3, title: "Move house", description: undefined },
        { title: "Pack", parent: "Move house", status: "completed" },
      ],
    });
  });

  test("one date settles the order of the others, and with none the import stops", async () => {
    const list = (...dates: string[]) => JSON.stringify(dates.map((due) => ({ title: due, due })));
    expect((await importedText(list("03/04/2027", "14/03/2027"))).tasks[0]?.due).toBe("2027-04-03");
    await expect(importedText(list("03/04/2027"))).rejects.toThrow(/task 1 has "03\/04\/2027".*--date-order/);
  });

  test("a value that makes no sense is a warning, and stays readable", async () => {
    expect(await importedText('[{"title":"A","priority":"soonish"}]')).toMatchObject({
      warnings: [expect.stringMatching(/^task 1: .*"soonish".*in the description/)],
      tasks: [{ description: "Priority: soonish" }],
    });
  });

  test("a list that was pasted with its code fence is read", async () => {
    expect(await importedText('```json\n{\n"tasks": [\n{"title":"A"}\n]}\n```')).toMatchObject({
      tasks: [{ title: "A" }],
    });
  });

  test("one task a line is a plain list too", async () => {
    expect(await importedText('{"title":"A","done":true}\n{"title":"B"}\n')).toMatchObject({
      format: "json",
      tasks: [{ status: "completed" }, { title: "B" }],
    });
  });

  test.each([
    ['{\n"tasks": [\n{"title": "A"} {', /line 3 is not valid JSON/],
    ['[\n<<<<<<< HEAD\n{"title": "A"}\n', /line 2 has git conflict markers/],
    ['{"name": "a-package"}', /not a task list/],
  ])("%j is refused with the cause", async (text, cause) => {
    await expect(importedText(text)).rejects.toThrow(cause);
  });
});

describe("Task Master", () => {
  test("tags, subtasks, statuses and flawed links", async () => {
    const { format, tasks, warnings } = await imported(fixture("task-master.json"));
    expect(format).toBe("task-master");
    expect(tasks).toMatchObject([
      {
        id: 1,
        project: "master",
        status: "in_progress",
        description: "RSS and Atom.\n\nDetails: Stream it.\nTest strategy: Two sample feeds.",
      },
      {
        source: "1.1",
        parent: "Parse the feed",
        priority: "high",
        status: "completed",
        description: undefined,
      },
      {
        source: "1.10",
        after: ["Read RSS"],
        status: "pending",
        waitingOn: expect.stringContaining("in review"),
        description: "Status: review",
      },
      { id: 2, after: ["Read Atom"], status: "pending", description: "Status: deferred" },
      { source: "2", title: "Cache the feed", description: "Status: blocked" },
      {
        source: "2.1",
        parent: "Cache the feed",
        priority: "low",
        status: "cancelled",
        after: ["Expire entries"],
      },
      { source: "2.2", parent: "Cache the feed", after: [] },
      { source: "1", project: "mobile" },
      { source: "2", project: "mobile", after: ["Sketch the screen"] },
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/^task 2 in master: the id "2" is repeated/),
      expect.stringMatching(/^task 2 in master: .*99.*not in the file/),
      expect.stringMatching(/^task 2.2 in master: .*cycle/),
    ]);
  });

  test("a file from before tags has no project", async () => {
    const { format, tasks } = await importedText(
      '{"tasks":[{"id":4,"title":"A","details":"","dependencies":[]}]}',
    );
    expect([format, tasks[0]?.id, tasks[0]?.project]).toEqual(["task-master", 4, undefined]);
  });
});

describe("beads", () => {
  test("priorities, edges, comments, and lines that are not issues", async () => {
    const { format, tasks, warnings } = await imported(fixture("beads.jsonl"));
    expect(format).toBe("beads");
    expect(tasks).toMatchObject([
      {
        source: "app-a1",
        priority: "high",
        tags: ["sync"],
        description: "Type: epic\nDesign: A queue.\nAcceptance criteria: Works in a tunnel.",
      },
      { priority: "low", status: "pending", due: "2027-03-14" },
      {
        parent: "Offline café mode",
        priority: "medium",
        status: "completed",
        completedAt: "2027-01-21T00:00:00.123Z",
        description: expect.stringContaining("Notes: Keep the order.\nClose reason: Shipped"),
        notes: [{ by: "dev", text: "Needs a retry.", at: "2027-01-19T09:00:00.000Z" }],
      },
      { after: ["Queue writes"], assignee: "agent-1", description: "Link (related): app-b2" },
    ]);
    expect(warnings.map((warning) => warning.split(":")[0]).sort()).toEqual([
      "line 4",
      "line 5",
      "line 6",
      "line 7",
    ]);
  });

  test("a broken line costs only itself, and closing an issue does not make it new", async () => {
    const issue = (id: string, more = {}) => JSON.stringify({ id, title: id, issue_type: "task", ...more });
    const report = await importedText(`{"id":"cut\n${issue("a")}\n=======\n${issue("b")}`);
    expect(report).toMatchObject({
      imported: 2,
      warnings: [expect.stringMatching(/^line 1/), expect.stringMatching(/^line 3/)],
    });
    const list = newList();
    await imported(saved(issue("a")), {}, list);
    const closed = saved(issue("a", { status: "closed", close_reason: "Done" }));
    expect(await imported(closed, {}, list)).toMatchObject({ format: "beads", imported: 0, skipped: 1 });
  });
});

describe("a file with several owners' lists", () => {
  async function twoLists() {
    const snapshotWith = async (title: string) => {
      const list = newList();
      await list.add({ title });
      return [title, await list.export()] as const;
    };
    return formatListFile(new Map([await snapshotWith("ops"), await snapshotWith("web")]));
  }

  test("gives the caller's own, and names the others", async () => {
    expect(await importedText(await twoLists(), { owner: "web" })).toMatchObject({
      format: "taskloom",
      tasks: [{ title: "web" }],
      warnings: ['file: left out the list of "ops". Import it with --user "ops".'],
    });
  });

  test("is refused for anyone else", async () => {
    await expect(importedText(await twoLists())).rejects.toThrow(
      /several owners' lists: "ops", "web".*--user/,
    );
  });
});
