import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  CLEARABLE_FIELDS,
  createMemoryStore,
  createTaskList,
  EDITABLE_FIELDS,
  FIELDS,
  formatTaskId,
  snakeCase,
  specOf,
} from "@taskloom/core";
import { readImport, writeExport } from "@taskloom/importers";
import { toolCalls, useSandbox } from "@taskloom/test-support";
import { createCatalogue } from "@taskloom/tools";
import { describe, expect, test } from "vitest";
import { useDurableStores } from "./durable-stores.js";

/** A value of the field's kind, as a store keeps it. `n` is 1 or 2, and links go to the tasks 1 to 4. */
function sample(spec, n, name) {
  const text = `${name} ${n}: "é", 東京`;
  const byKind = {
    line: () => text,
    name: () => text,
    text: () => `${text}\n\nSecond paragraph`,
    choice: () => spec.choices.at(n === 1 ? 0 : -1),
    date: () => `2097-0${n}-28`,
    time: () => `2026-0${n}-28T09:30:00.000Z`,
    count: () => n,
    amount: () => n + 0.25,
    flag: () => n === 1,
    list: () => [1, 2].map((each) => sample(spec.of, each, name)),
    task: () => n,
    tasks: () => [n + 2],
    tags: () => [`a${n}`, `b${n}`],
    lines: () => [text, `https://example.com/?${n},b`],
    record: () => mapEntries(spec.parts, (part, partSpec) => [part, sample(partSpec, n, part)]),
  };
  return byKind[spec.kind]();
}

const mapEntries = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => change(key, value)));
const valuesOf = (fields, n) =>
  Object.fromEntries(fields.map((field) => [field, sample(specOf(field), n, field)]));
const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

function inSnakeCase(value) {
  if (Array.isArray(value)) return value.map(inSnakeCase);
  return typeof value === "object"
    ? mapEntries(value, (part, each) => [snakeCase(part), inSnakeCase(each)])
    : value;
}

const onWire = (values) =>
  mapEntries(values, (field, value) => {
    const { kind, wire } = specOf(field);
    if (kind === "record") return [wire, inSnakeCase(value)];
    return [wire, kind === "task" ? formatTaskId(value) : kind === "tasks" ? value.map(formatTaskId) : value];
  });

const listOn = (store, owner = "team") => createTaskList(store, { owner, actor: "ann" });
const toolsOn = (store) =>
  toolCalls((name, args) => createCatalogue({ store }).call(name, args, { owner: "team", actor: "ann" }));
const LINKED = { tasks: [1, 2, 3, 4].map((n) => ({ title: `Linked ${n}` })) };

async function throughFile(sandbox, snapshot, format) {
  const file = join(sandbox.dir, `export.${format}`);
  writeFileSync(file, await writeExport(snapshot, "team", format));
  const [source, copy] = [await readImport(file, { owner: "team" }), listOn(createMemoryStore())];
  const report = await (source.snapshot
    ? copy.restore(source.snapshot)
    : copy.import(source.records, source.options));
  expect(report.warnings).toEqual([]);
  const { tasks, history } = await copy.export();
  // The last change is the import itself.
  return { tasks, history: history.slice(0, -1) };
}

const contentOf = ({ tasks, history }) => ({ tasks, history });

const memory = {
  newLocation: async () => createMemoryStore(),
  open: async (store) => ({ ...store, close() {} }),
};

describe.each([["memory", memory], ...useDurableStores()])(
  "on the %s store",
  (_name, { newLocation, open }) => {
    /** Each step opens the store afresh, so that nothing is only remembered. */
    async function stepper(sandbox) {
      const location = await newLocation(sandbox);
      return async (work) => {
        const store = await open(location);
        return work(store).finally(() => store.close());
      };
    }

    test("each field that callers set is added, updated, cleared, logged, undone and exported", async () => {
      const sandbox = useSandbox();
      const step = await stepper(sandbox);
      const call = (name, args) => step((store) => toolsOn(store).call(name, args));
      const [first, second] = [1, 2].map((n) => onWire(valuesOf(EDITABLE_FIELDS, n)));
      const now = async () => pick((await call("get_task", { task_id: 5 })).task, Object.keys(first));

      await call("add_tasks", LINKED);
      await call("add_task", first);
      expect(await now()).toEqual(first);
      await call("update_task", { task_id: 5, ...second });
      expect(await now()).toEqual(second);
      const [{ edits }] = (await call("list_changes", { task_id: 5, limit: 1 })).changes;
      expect([edits[0].before, edits[0].after]).toEqual([first, second]);
      expect((await call("update_task", { task_id: 5, ...second })).unchanged).toBe(true);

      await call("update_task", { task_id: 5, clear: CLEARABLE_FIELDS.map((field) => specOf(field).wire) });
      expect(await now()).toEqual(
        onWire(
          valuesOf(
            EDITABLE_FIELDS.filter((field) => specOf(field).required),
            2,
          ),
        ),
      );
      for (const expected of [second, first]) {
        await call("undo");
        expect(await now()).toEqual(expected);
      }

      const snapshot = await step((store) => listOn(store).export());
      expect(await throughFile(sandbox, snapshot, "json")).toEqual(contentOf(snapshot));
      for (const format of ["csv", "markdown"]) {
        const { tasks } = await throughFile(sandbox, snapshot, format);
        const copy = tasks.find(({ title }) => title === first.title);
        expect(pick(copy, EDITABLE_FIELDS), format).toEqual(valuesOf(EDITABLE_FIELDS, 1));
      }
    });

    test("each field, also those that core sets, is restored, stored, shown and exported with its history", async () => {
      const sandbox = useSandbox();
      const step = await stepper(sandbox);
      const seed = listOn(createMemoryStore());
      await seed.addMany([...LINKED.tasks, ...LINKED.tasks.slice(1)]);
      const empty = await seed.export();
      const only = {
        in_progress: ["assignee", "leaseExpiresAt"],
        // No task is both held and waiting.
        completed: ["completedAt", "completedBy", "completedIn", "waitingOn"],
      };
      const common = FIELDS.filter((field) => ![...Object.values(only).flat(), "deletedAt"].includes(field));
      const variants = [
        { ...valuesOf([...common, ...only.in_progress], 1), status: "in_progress" },
        { ...valuesOf([...common, ...only.completed], 1), status: "completed" },
        valuesOf([...common, "deletedAt"], 1),
      ];
      const edit = { taskId: 5, title: "Edited", before: valuesOf(FIELDS, 2), after: valuesOf(FIELDS, 1) };
      const snapshot = {
        ...empty,
        tasks: empty.tasks.map((task) => ({ ...task, ...variants[task.id - 5] })),
        history: [{ ...empty.history[0], action: "update", taskCount: 1, edits: [edit] }],
      };

      await step((store) => listOn(store).restore(snapshot));
      const saved = await step((store) => listOn(store).export());
      expect([saved.tasks, saved.history[0]]).toEqual([snapshot.tasks, snapshot.history[0]]);
      expect(await throughFile(sandbox, saved, "json")).toEqual(contentOf(saved));
      for (const [index, values] of variants.slice(0, 2).entries()) {
        const { task } = await step((store) =>
          toolsOn(store).call("get_task", { task_id: index + 5, full: true }),
        );
        expect(task).toMatchObject(onWire(values));
      }
    });
  },
);
