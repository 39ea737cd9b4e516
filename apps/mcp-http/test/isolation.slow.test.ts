import { hasPostgres, isMissing, startHttp, startPostgres } from "@taskloom/test-support";
import { describe, expect, onTestFinished, test } from "vitest";
import { addToken, bearer, follow, hosted, PATIENTLY, send } from "./support/hosted.js";

const SECRET = /classified/;
const IDS = ["T-001", "T-002", "T-003", "T-004", "T-005", "T-006"];

/** The neighbour has the visitor's ids and more, in every state. */
async function fillNeighbour(api) {
  const tasks = IDS.map((_, index) => ({
    ref: IDS[index],
    title: `needle classified ${index}`,
    description: "classified",
    tags: ["needle", "classified"],
    project: "needle",
    due: "2020-01-01",
    priority: "high",
    parent_id: index === 1 ? "T-001" : undefined,
    waiting_on: index === 4 ? "classified" : undefined,
    depends_on: index === 2 ? ["T-004"] : undefined,
  }));
  await api.call("add_tasks", { tasks });
  await api.call("complete_task", { task_id: "T-004", note: "classified" });
  await api.call("claim_task", { task_id: "T-002" });
  await api.call("delete_task", { task_id: "T-006" });
}

const everythingOf = (api) =>
  Promise.all([
    api.reply("list_changes"),
    api.reply("get_summary"),
    ...IDS.map((task_id) => api.reply("get_task", { task_id, full: true })),
  ]);

/** Values that would find the neighbour's tasks. The first is a valid one for the visitor. */
function samples(name, schema, cursor) {
  if (schema.enum) return schema.enum;
  if (schema.type === "boolean") return [true, false];
  if (schema.type === "integer") return [1, 2, 4];
  if (schema.type === "array") return samples(name, schema.items, cursor).map((item) => [item]);
  if (schema.type === "object") return variations(schema, cursor).slice(0, 1);
  if (name === "cursor") return [cursor];
  if (/_ids?$|depends_on|blocks/.test(name)) return ["T-001", "T-002", "T-005", "T-006"];
  if (/^(due|not_before)/.test(name)) return ["2030-01-01"];
  if (name === "since") return ["2020-01-01"];
  return ["needle", "laptop"];
}

/** The required arguments alone, then with each sample of each argument. */
function variations({ properties, required = [] }, cursor) {
  const base = Object.fromEntries(required.map((name) => [name, samples(name, properties[name], cursor)[0]]));
  const each = Object.entries(properties).flatMap(([name, schema]) =>
    samples(name, schema, cursor).map((value) => ({ ...base, [name]: value })),
  );
  return [base, ...each];
}

async function toolsOf(server, token) {
  const { paths } = (await send(server, "GET", "/api/v1/openapi.json", bearer(token))).json;
  return Object.values(paths).flatMap(({ post }) =>
    post ? [{ name: post.operationId, schema: post.requestBody.content["application/json"].schema }] : [],
  );
}

/** Tries all that the server offers, and gives all that came back. */
async function visit(server, token, door, cursor) {
  const mcp = await server.mcp(token);
  const calls = door === "mcp" ? mcp : server.api(token);
  const feed = await follow(server, token, "?after=0");
  await calls.call("add_tasks", {
    tasks: [{ title: "Mine" }, { title: "Mine too", waiting_on: "Why?" }, { title: "needle" }],
  });
  const seen = [];

  const templates = (await mcp.client.listResourceTemplates()).resourceTemplates;
  const uris = [
    ...(await mcp.client.listResources()).resources.map(({ uri }) => uri),
    ...templates.flatMap(({ uriTemplate }) => IDS.map((id) => uriTemplate.replace(/{\w+}/, id))),
  ];
  for (const uri of uris)
    seen.push(
      await mcp.client.readResource({ uri }).then(
        ({ contents }) => JSON.parse(contents[0].text),
        ({ message }) => message,
      ),
    );
  for (const { name } of (await mcp.client.listPrompts()).prompts)
    seen.push(await mcp.client.getPrompt({ name }));

  // Undo goes last, since its samples take the visitor's tasks away.
  const tools = (await toolsOf(server, token)).sort(
    (a, b) => Number(a.name === "undo") - Number(b.name === "undo"),
  );
  for (const { name, schema } of tools) {
    const replies = [];
    for (const args of variations(schema, cursor)) {
      const reply = await calls.reply(name, args);
      replies.push({ name, args, reply });
      // Back to the three tasks, so that the neighbour's other ids stay missing here.
      if (reply.data?.change && !["undo", "record_work", "request_consent"].includes(name))
        await calls.call("undo", { change: reply.data.change });
    }
    expect(
      // Proof is off here, so the proof tests try verify_task on a neighbour's task. An agent is
      // refused allow_task and deny_task before any task is read.
      replies.some(({ reply }) => reply.success || ["proof_off", "person_only"].includes(reply.error.reason)),
      `no sample makes ${name} succeed`,
    ).toBe(true);
    expect((await calls.refusal(name, { ...replies[0].args, user_id: "team" })).code).toBe("UNAUTHORIZED");
    seen.push(...replies);
  }

  const { last_change } = await calls.call("get_summary");
  await expect.poll(() => feed.ids().at(-1), PATIENTLY).toBe(last_change);
  expect((await send(server, "GET", "/api/v1/changes?user_id=team", bearer(token))).status).toBe(401);
  // Whether an event already says undone_by depends on when it was sent.
  return [...seen, ...feed.events().map(({ data }) => ({ ...data, undone_by: undefined }))];
}

const withoutTimes = (seen) =>
  JSON.parse(
    JSON.stringify(seen, (key, value) =>
      /^(at|store|next_cursor|fingerprint)$|_at$/.test(key) ? "…" : value,
    ),
  );

async function expectIsolation(door, store) {
  const { sandbox, server, token, api: neighbour } = await hosted("--store", store);
  // One actor name for both, so that only the owner keeps their claims and undos apart.
  const visitor = await addToken(sandbox, { user: "visitor", name: "laptop" });
  const alone = await startHttp(sandbox, ["--store", "memory:"]);
  await fillNeighbour(neighbour);
  const observer = server.api(token, "observer");
  const before = await everythingOf(observer);
  expect(JSON.stringify(before)).toMatch(SECRET);
  const neighbourFeed = await follow(server, token);
  const { next_cursor: cursor } = await observer.call("list_tasks", { limit: 1 });

  const [seen, seenAlone] = await Promise.all(
    [server, alone].map((each) => visit(each, visitor, door, cursor)),
  );
  expect(JSON.stringify(seen)).not.toMatch(SECRET);
  expect(withoutTimes(seen)).toEqual(withoutTimes(seenAlone));
  expect(await everythingOf(observer)).toEqual(before);

  const { change } = await neighbour.call("add_task", { title: "The first since" });
  await expect.poll(neighbourFeed.ids, PATIENTLY).toEqual([change]);
}

describe("an owner sees what they would see alone, and changes nothing of another's", () => {
  test("through MCP on SQLite", () => expectIsolation("mcp", "tasks.db"));

  test.skipIf(isMissing("PostgreSQL", hasPostgres()))("through the JSON API on PostgreSQL", async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.dispose);
    await expectIsolation("api", await postgres.createDatabase());
  });
});
