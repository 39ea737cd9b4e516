import { createMemoryStore, EDITABLE_FIELDS, LIMITS, specOf } from "@taskloom/core";
import { REPLY_LIMITS, replySchemaOf } from "@taskloom/tools";
import { expect, test } from "vitest";
import { openCatalogue } from "./calls.js";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
// A quotation mark takes two characters in JSON.
const longest = (length, start = "") => `${start} `.trimStart().padEnd(length, 'x"');

/** Every text and list of a task at its limit, but for those that would keep it from being ready. */
function largestFields() {
  const specs = EDITABLE_FIELDS.map(specOf).filter(
    ({ wire }) => !["waiting_on", "assigned_to"].includes(wire),
  );
  const entryLengths = { tags: LIMITS.label, lines: LIMITS.listEntry };
  const entries = specs.flatMap(({ wire, kind, limit }) => {
    if (kind in entryLengths) return [[wire, times(limit, (n) => longest(entryLengths[kind], n))]];
    return kind === "line" || kind === "text" ? [[wire, longest(limit)]] : [];
  });
  return Object.fromEntries(entries);
}

/** A hub under 19 ancestors, with 200 finished prerequisites, and 60 each of subtasks, dependents and questions. */
async function listAtEveryLimit() {
  const verification = { verdict: "passed", command: longest(LIMITS.description), commit: "c" };
  const prover = { judge: async () => ({ outcome: "proven", verification }) };
  const { catalogue, as } = openCatalogue({ store: createMemoryStore() });
  const [agent, lead] = [as({ prover, person: true }), as({ actor: "lead" })];
  const fields = largestFields();
  const plan = async (count, more) =>
    (await lead.call("add_tasks", { tasks: times(count, (n) => ({ title: fields.title, ...more(n) })) })).ids;

  const done = await plan(LIMITS.dependencies, () => ({}));
  await lead.call("complete_task", { task_ids: done, note: longest(LIMITS.note) });
  const line = await plan(LIMITS.subtaskLevels - 1, (n) => ({
    ...fields,
    ref: `r${n}`,
    parent_id: n ? `r${n - 1}` : "",
  }));
  const [hub] = await plan(1, () => ({ ...fields, parent_id: line.at(-1), depends_on: done }));
  const { tags } = fields;
  const blockers = await plan(LIMITS.dependencies, () => ({ tags }));
  const [parent] = await plan(1, () => ({ ...fields, depends_on: blockers }));
  const children = await plan(60, () => ({ tags, parent_id: parent, depends_on: hub }));
  const asking = await plan(60, () => ({ ...fields, description: "", waiting_on: longest(LIMITS.question) }));
  await agent.call("claim_task", { task_id: hub });
  const addNotes = async () => {
    for (let n = 0; n < 21; n++) await lead.call("update_task", { task_id: hub, note: longest(LIMITS.note) });
  };
  return { catalogue, agent, addNotes, fields, hub, parent, children, asking, blockers };
}

/** Where a value differs from its schema, or has a key that the schema does not describe. */
function faultsIn(value, { type, properties, required = [], items, enum: choices }, path) {
  const actual = Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
  if (actual !== type || (choices && !choices.includes(value))) return [`${path} is not a valid ${type}`];
  if (items) return value.flatMap((item) => faultsIn(item, items, `${path}[]`));
  if (!properties) return [];
  return [
    ...required.filter((key) => !(key in value)).map((key) => `${path}.${key} is missing`),
    ...Object.entries(value).flatMap(([key, each]) =>
      properties[key] ? faultsIn(each, properties[key], `${path}.${key}`) : `${path}.${key} is not described`,
    ),
  ];
}

test("on a list built to every limit, each tool's reply keeps to its stated size and its schema", async () => {
  const { catalogue, agent, addNotes, fields, hub, parent, children, asking, blockers } =
    await listAtEveryLimit();
  const longestRequest = {
    kind: "tests",
    text: longest(LIMITS.note),
    files: times(LIMITS.requestFiles, (n) => ({ path: longest(LIMITS.listEntry, n), after: "a".repeat(40) })),
    diff: longest(LIMITS.note),
  };
  for (const id of asking.slice(2, 4))
    await catalogue.listOf({ owner: "local", actor: "agent" }).request(id, longestRequest);
  const views = catalogue.describe({}).find(({ name }) => name === "list_tasks").inputSchema.properties
    .status.enum;
  const argumentsFor = {
    add_task: [fields, { ...fields, parent_id: parent }],
    add_tasks: [{ tasks: times(LIMITS.batch, (n) => ({ title: "A", ref: longest(LIMITS.label, n) })) }],
    list_tasks: [
      { parent_id: parent },
      { tag: fields.tags[0] },
      { query: "xx" },
      ...views.map((status) => ({ status })),
    ],
    get_task: [hub, parent, children[0], asking[0]].map((task_id) => ({ task_id })),
    update_task: [
      { task_id: parent, priority: "high" },
      { task_ids: children, priority: "low" },
      { task_ids: children, status: "in_progress" },
    ],
    complete_task: [
      { task_ids: [parent, ...asking] },
      { task_id: blockers[0] },
      { task_ids: blockers.slice(1, 60) },
    ],
    delete_task: [{ task_id: asking[1] }, { task_ids: children }],
    claim_task: [
      { task_id: hub },
      { task_id: parent },
      { task_id: parent, force: true },
      {},
      { project: "none" },
    ],
    undo: [{ task_id: children[0] }],
    answer_task: [{ task_id: asking[0], answer: longest(LIMITS.note) }],
    request_consent: [{ task_id: asking[4] }],
    allow_task: [{ task_id: asking[2] }],
    deny_task: [{ task_id: asking[3], why: longest(LIMITS.note) }],
    verify_task: [{ task_id: hub }],
    need_proof: [{ needed: false }],
    record_work: [{ task_id: hub, failure: { verdict: "failed", why: longest(LIMITS.note) } }],
  };

  const shown = catalogue.describe({}).map(({ name }) => name);
  const [faults, succeeded] = [[], new Set()];
  await addNotes();
  for (const { name } of catalogue.describe({}, { unadvertised: true })) {
    for (const args of argumentsFor[name] ?? [{}]) {
      const { success, data = {}, error } = JSON.parse(JSON.stringify(await agent.reply(name, args)));
      const { new_notes, new_notes_total, ...rest } = data;
      const size = JSON.stringify({ success, data: rest, error }).length;
      const limit = shown.includes(name) || error ? REPLY_LIMITS.short : REPLY_LIMITS.long;
      // History gives the edit at which it stops whole.
      const allowance = name === "list_changes" ? JSON.stringify(data.changes.at(-1)).length : 0;
      if (size > limit + allowance) faults.push(`${name} gave ${size} characters`);
      if (JSON.stringify(new_notes ?? "").length > REPLY_LIMITS.newNotes)
        faults.push(`${name} gave long new_notes`);
      if (success) faults.push(...faultsIn(data, replySchemaOf(name), name));
      if (success) succeeded.add(name);
      if (new_notes) succeeded.add("new_notes");
    }
  }
  expect([...new Set(faults)]).toEqual([]);
  expect([...succeeded].sort()).toEqual(
    [...catalogue.describe({}, { unadvertised: true }).map(({ name }) => name), "new_notes"].sort(),
  );
});

test("a page that ends early to fit still leads to every task, and says how many blockers a row leaves out", async () => {
  const { call } = openCatalogue();
  const { tags } = largestFields();
  const { ids } = await call("add_tasks", { tasks: times(200, () => ({ title: "Blocker" })) });
  const { task } = await call("add_task", { title: "Parent", depends_on: ids });
  await call("add_tasks", { tasks: times(30, () => ({ title: "Child", tags, parent_id: task.id })) });
  const pages = [await call("list_tasks", { parent_id: task.id })];
  while (pages.at(-1).next_cursor)
    pages.push(await call("list_tasks", { parent_id: task.id, cursor: pages.at(-1).next_cursor }));
  const rows = pages.flatMap((page) => page.tasks);
  expect([pages.length > 2, rows.length, new Set(rows.map(({ id }) => id)).size]).toEqual([true, 30, 30]);
  expect(rows[0]).toMatchObject({ blocked_by: ids.slice(0, 10), blocked_by_total: 200, tags_total: 50 });
});
