import {
  createToken,
  REVISIONS,
  startHttp,
  startStdio,
  testedProject,
  useSandbox,
} from "@taskloom/test-support";
import { expect, test } from "vitest";

/** Calls again while the tests run, as the reply tells an agent to. */
async function complete(agent, args = {}) {
  for (;;) {
    const reply = await agent.reply("complete_task", { task_id: 1, ...args });
    if (reply.data?.status !== "verifying") return reply;
  }
}

async function claimNewTask(agent) {
  await agent.call("add_task", { title: "Tidy add" });
  await agent.call("claim_task");
}

const RED = {
  code: "CONFLICT",
  reason: "not_proven",
  details: { failing: [expect.stringContaining("adds")] },
};
const GREEN = {
  status: "completed",
  task: {
    verification: {
      verdict: "passed",
      lines: { changed: 1, ran: 1 },
      tree: expect.stringMatching(/^[0-9a-f]{40}$/),
    },
  },
};

async function redThenGreen(agent, { writeAdd }) {
  await claimNewTask(agent);
  writeAdd("a - b");
  expect((await complete(agent, { force: true })).error).toMatchObject(RED);
  writeAdd("b + a");
  expect((await complete(agent)).data).toMatchObject(GREEN);
}

test("on stdio, --proof refuses red work and completes green work, and does not count the store as work", async () => {
  const sandbox = useSandbox();
  const project = testedProject(sandbox);
  const agent = await startStdio(sandbox, ["--proof", "--store", "tasks.db"]);
  await redThenGreen(agent, project);
  sandbox.git("commit", "-qm", "Tidy", "add.js");
  await claimNewTask(agent);
  expect((await complete(agent, { task_id: 2 })).data.task.verification.verdict).toBe("unverified");
});

test("on stdio and 2026-07-28, git config turns proof on, and a long wait says so and reports progress", async () => {
  const sandbox = useSandbox();
  const { writeAdd } = testedProject(sandbox);
  sandbox.git("config", "taskloom.proof", "true");
  const options = { revision: "2026-07-28" } as const;
  const hasty = await startStdio(sandbox, ["--wait", "1ms"], options);
  await claimNewTask(hasty);
  writeAdd("a - b");
  expect((await hasty.call("complete_task", { task_id: 1 })).status).toBe("verifying");
  await hasty.close();

  const agent = await startStdio(sandbox, [], options);
  await agent.call("claim_task");
  const progress = [];
  const request = { name: "complete_task", arguments: { task_id: 1 } };
  await agent.client.callTool(request, { onprogress: ({ message }) => progress.push(message) });
  expect(progress).not.toEqual([]);
  expect((await complete(agent)).error).toMatchObject(RED);
  writeAdd("b + a");
  expect((await complete(agent)).data).toMatchObject(GREEN);
});

test.each(REVISIONS)(
  "over HTTP and %s, the server tests its own folder for its own list",
  async (revision) => {
    const sandbox = useSandbox();
    const project = testedProject(sandbox);
    const hasFlag = revision === "2025-11-25";
    if (!hasFlag) sandbox.git("config", "taskloom.proof", "true");
    const [own, other, server] = await Promise.all([
      createToken(sandbox),
      createToken(sandbox, { user: "other" }),
      startHttp(sandbox, hasFlag ? ["--proof"] : []),
    ]);
    await redThenGreen(await server.mcp(own, undefined, revision), project);

    // The flag covers every list, and the repository's configuration only the repository's.
    const stranger = await server.mcp(other, undefined, revision);
    await claimNewTask(stranger);
    const reply = await complete(stranger);
    if (hasFlag) expect(reply.error).toMatchObject({ reason: "not_proven", details: { failing: [] } });
    else expect(reply.data.task).not.toHaveProperty("verification");
  },
);

test("a forwarder runs the tests in its own worktree, and a server that needs proof refuses one that does not", async () => {
  const sandbox = useSandbox();
  const project = testedProject(sandbox);
  const [token, server] = await Promise.all([
    createToken(sandbox),
    startHttp(sandbox, ["--proof", "--store", "memory:"], { cwd: sandbox.home }),
  ]);
  const forward = (...args) =>
    startStdio(sandbox, ["--url", server.url, ...args], { env: { TASKLOOM_TOKEN: token } });
  const [careful, careless] = await Promise.all([forward("--proof"), forward()]);
  await redThenGreen(careful, project);
  await claimNewTask(careless);
  expect((await complete(careless, { task_id: 2 })).error).toMatchObject({
    reason: "not_proven",
    message: expect.stringContaining("git config taskloom.proof true"),
  });
});

test("--proof cannot serve a backend's users", async () => {
  await expect(startStdio(useSandbox(), ["--proof", "--multi-user"])).rejects.toThrow("Leave one out");
});
