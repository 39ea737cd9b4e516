import { LIMITS, TaskloomError } from "@taskloom/core";
import { formatListFile, type ListFile, readListFile } from "@taskloom/core/format";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sharedList } from "./lists.js";

const reread = (lists) => readListFile(JSON.parse(formatListFile(lists))).lists;
const own = (list) => ({ format: "taskloom", version: 1, lists: [{ owner: "local", tasks: [], ...list }] });
const withTask = (fields) => own({ tasks: [{ id: "T-001", title: "One", ...fields }] });
const change = (fields) => ({
  change: 2,
  at: "2027-01-01",
  actor: "ann",
  action: "undo",
  task_count: 0,
  edits: [],
  ...fields,
});

describe("our own format", () => {
  test("a task needs only an id and a title, and takes the time at which the file was saved", () => {
    const savedAt = new Date("2027-02-03T04:05:06Z");
    const { lists } = readListFile(
      withTask({ id: 7, due: "31.01.2027", project: null, notes: [{ text: "Hi" }] }),
      { savedAt },
    );
    const at = savedAt.toISOString();
    const task = {
      id: 7,
      title: "One",
      status: "pending",
      priority: "medium",
      due: "2027-01-31",
      tags: [],
      dependsOn: [],
    };
    expect(lists.get("local")).toStrictEqual({
      lastId: 7,
      lastChange: 0,
      tasks: [
        { ...task, createdAt: at, updatedAt: at, version: 1, notes: [{ at, by: "local", text: "Hi" }] },
      ],
      history: [],
    });
  });

  test("an id that only history still names is not given out again", () => {
    const history = [change({ edits: [{ task_id: "T-009", title: "Taken out", created: true }] })];
    expect(readListFile(own({ history })).lists.get("local")).toMatchObject({ lastId: 9, lastChange: 2 });
  });

  test.each([
    [withTask({ title: " " }), "lists[0].tasks[0].title is blank"],
    [withTask({ id: undefined }), "lists[0].tasks[0].id is required"],
    [withTask({ title: "x".repeat(501) }), "title is over the limit of 500 characters"],
    [withTask({ due: "03/04/2027" }), 'due cannot be "03/04/2027". Write a date as YYYY-MM-DD'],
    [withTask({ created_at: "2027-02-30T00:00:00.000Z" }), "created_at cannot be"],
    [withTask({ notes: [{ text: "a\0" }] }), "notes[0].text holds a NUL"],
    [withTask({ deep: JSON.parse("[".repeat(5000) + "]".repeat(5000)) }), "nested over the limit"],
    [own({ owner: "u1\0x" }), "lists[0].owner holds a NUL"],
    [own({ history: [change({ undoes: 2 })] }), "history[0] undoes a change that is not an earlier one"],
    [own({ history: [change(), change()] }), "history[1] is change 2, but follows change 2"],
    [{ ...own(), lists: [own().lists[0], own().lists[0]] }, 'lists[1] is a second list of "local"'],
    [{ ...own(), version: 3 }, "format version 3"],
  ])("refusal %#", (json, message) => {
    expect(() => readListFile(json)).toThrow(message);
  });
});

describe("a plain list", () => {
  test("English and Spanish keys are read in any letter case", () => {
    const { records, warnings } = readListFile({
      Tareas: [
        {
          ID: "t-3",
          Título: "Uno",
          DESCRIPCION: "Texto",
          Prioridad: "Alta",
          Estado: "En curso",
          "Fecha límite": "31.01.2027",
        },
        {
          taskId: 4,
          name: "Two",
          notes: "Text",
          isDone: "yes",
          createdAt: 1800000000,
          tags: "a, b",
          depends_on: [3],
        },
        { id: "00000012", description: "Three", status: "canceled", parent_id: "#4" },
        "Four",
      ],
    });
    expect(warnings).toEqual([]);
    expect(records).toEqual([
      {
        where: "task 1",
        key: "T-003",
        keepId: 3,
        title: "Uno",
        description: "Texto",
        priority: "high",
        status: "in_progress",
        due: "2027-01-31",
      },
      {
        where: "task 2",
        key: "T-004",
        keepId: 4,
        title: "Two",
        description: "Text",
        status: "completed",
        createdAt: "2027-01-15T08:00:00.000Z",
        tags: ["a", " b"],
        dependsOn: ["T-003"],
      },
      {
        where: "task 3",
        key: "00000012",
        source: "00000012",
        title: "Three",
        status: "cancelled",
        parent: "T-004",
      },
      { where: "task 4", title: "Four" },
    ]);
  });

  test("what fits no field is kept as an extra key, or named in a warning", () => {
    const task = {
      title: "One",
      name: "Also one",
      description: "Text",
      notes: "More",
      priority: 3,
      due: "03/04/2027",
      size: { w: 2 },
    };
    const { records, warnings } = readListFile({ next_id: 2, tasks: [task, 5] });
    expect(records).toEqual([
      {
        where: "task 1",
        title: "One",
        description: "Text",
        notes: [{ text: "More" }],
        extra: { name: "Also one", priority: 3, due: "03/04/2027", size: { w: 2 } },
      },
    ]);
    expect(warnings).toEqual(
      [/^task 1: .*"priority"/, /^task 1: .*"due"/, /^task 2: left out "5"/, /^file: .*"next_id"/].map(
        (each) => expect.stringMatching(each),
      ),
    );
  });
});

test("notes that are blank once split or mended are not imported, as no file could hold them", async () => {
  const { first } = sharedList();
  await first.import([
    { where: "1", title: "One", notes: [{ text: "\0" }, { text: `${"x".repeat(LIMITS.note)} ` }] },
  ]);
  expect(reread(new Map([["team", await first.export()]])).get("team").tasks[0].notes).toHaveLength(1);
});

/** Every place in a JSON value, as the keys that lead to it. */
const pathsIn = (value) =>
  Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

test("any input gives a coded error, or a list that can be used, written and read back the same", async () => {
  const { first } = sharedList();
  await first.addMany([{ title: "One", tags: ["a"], due: "2027-01-01" }, { title: "Two" }]);
  await first.update(2, { parentId: 1, note: "Noted", status: "in_progress" });
  await first.setVerification(1, { verdict: "passed", command: "test", commit: "abc" });
  await first.undo();
  const plain = [
    {
      id: 1,
      title: "One",
      notes: [{ text: "Hi", at: 5 }],
      done: true,
      created_at: "2027-01-01",
      tags: ["a"],
      other_keys: {},
    },
    {
      id: "x",
      title: "Two",
      description: "Text",
      parent_id: 1,
      depends_on: [1],
      due: "2027-01-01",
      assignee: "ann",
      status: "doing",
    },
  ];
  const texts = [formatListFile(new Map([["team", await first.export()]])), JSON.stringify(plain)];

  const odd = fc.constantFrom(
    "",
    " ",
    "\0",
    "\ud800",
    "T-001",
    "T-002",
    "T-999999999",
    0,
    1,
    -1,
    1e21,
    "0000-01-01",
    "x".repeat(600),
    undefined,
  );
  const value = fc.oneof(
    odd,
    odd.map((each) => [each]),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const mutated = fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) => {
      const json = JSON.parse(text);
      for (const [place, put] of edits) {
        const paths = pathsIn(json);
        const path = paths[place % paths.length];
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = structuredClone(put);
      }
      return json;
    });

  const outcomes = new Set();
  const property = fc.asyncProperty(
    fc.oneof({ weight: 9, arbitrary: mutated }, { weight: 1, arbitrary: fc.jsonValue() }),
    async (input) => {
      let file: ListFile;
      try {
        file = readListFile(JSON.parse(JSON.stringify(input)));
      } catch (error) {
        expect(error).toBeInstanceOf(TaskloomError);
        outcomes.add(error.code);
        return;
      }
      outcomes.add(file.kind);
      const { store, first: tasks } = sharedList();
      if (file.kind === "plain") await tasks.import(file.records);
      else for (const list of file.lists.values()) await store.load("team", list);
      for (const change of await tasks.history())
        await tasks.undo({ change: change.number }).catch((error) => expect(error.code).toBe("CONFLICT"));
      await tasks.list();
      const lists = store.snapshots();
      expect(formatListFile(reread(lists))).toBe(formatListFile(lists));
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 600 * Number(process.env.TASKLOOM_TEST_SCALE ?? 1) });
  expect([...outcomes].sort()).toEqual(["VALIDATION_ERROR", "plain", "taskloom"]);
});
