// What can be checked on Windows without git. main.ts bundles this file, and a Windows Node runs it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { endProcessTree, hasEnded, identify, startProcess, takeLock } from "@taskloom/system";
import { cliData, runCli } from "../test-support/cli.js";
import { createToken, startHttp } from "../test-support/http-server.js";
import { doMainJob, entryIn } from "../test-support/main-job.js";
import { type Json, REVISIONS, startStdio } from "../test-support/mcp-client.js";
import { binOf, createSandbox, type Sandbox } from "../test-support/sandbox.js";

assert.equal(process.platform, "win32");

const TITLE = 'Fix the café’s "menu" & 100% of 🧵';

function check(name: string, body: (sandbox: Sandbox) => Promise<void>): void {
  test(name, { timeout: 180_000 }, async (t) => {
    const sandbox = createSandbox();
    t.after(() => sandbox.dispose());
    await body(sandbox);
  });
}

/** Puts a `.cmd` file on the sandbox's PATH. It is plainer than npm's, whose last line Wine's cmd.exe cannot run. */
function installShim({ home, env }: Sandbox, name: string, script: string): void {
  const folder = join(home, "my bin");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.cmd`), `@node "%${name}%" %*\r\n`);
  // The path is in a variable, since cmd.exe does not read its files as UTF-8.
  Object.assign(env, { [name]: script, PATH: [folder, env.PATH].join(delimiter) });
}

for (const store of ["tasks.db", "tasks.json"]) {
  check(`${store}: the command line adds, completes, undoes, exports and imports`, async (sandbox) => {
    const cli = (...args: string[]): Promise<Json> => cliData(sandbox, ["--store", store, ...args]);
    await cli("add", TITLE);
    await cli("done", "1");
    await cli("undo");
    await cli("export", "--output", "sub folder\\all.json");
    await cliData(sandbox, ["--store", `other-${store}`, "import", "sub folder\\all.json"]);
    const { task } = await cliData(sandbox, ["--store", `other-${store}`, "show", "1"]);
    assert.deepEqual([task.title, task.status], [TITLE, "pending"]);
  });

  check(`${store}: three servers at once never claim the same task`, async (sandbox) => {
    const servers = await Promise.all([1, 2, 3].map(() => startStdio(sandbox, ["--store", store])));
    const claims = servers.map(async ({ call }) => {
      const ids: string[] = [];
      for (let n = 0; n < 10; n++) {
        await call("add_task", { title: `Task ${n}` });
        const { task }: Json = await call("claim_task");
        await call("complete_task", { task_id: task.id });
        ids.push(task.id);
      }
      return ids;
    });
    assert.equal(new Set((await Promise.all(claims)).flat()).size, 30);
  });

  check(
    `${store}: a killed server loses no acknowledged write, and its claim is resumed`,
    async (sandbox) => {
      const acknowledged: string[] = [];
      for (let round = 0; round < 4; round++) {
        const { call, kill } = await startStdio(sandbox, ["--store", store]);
        if (round === 0) await call("add_task", { title: "Long work" });
        const claim: Json = await call("claim_task");
        assert.deepEqual([claim.task.id, claim.resumed], ["T-001", round > 0 || undefined]);
        const write = async (): Promise<unknown> =>
          acknowledged.push((await call("add_task", { title: "More" })).task.id);
        const writes = Array.from({ length: 20 }, write);
        const settled = Promise.allSettled(writes);
        await writes[round];
        await kill();
        await settled;
      }
      const { tasks } = await cliData(sandbox, ["--store", store, "list", "--limit", "100"]);
      const lost = acknowledged.filter((id) => !tasks.some((task: Json) => task.id === id));
      assert.deepEqual([lost, new Set(acknowledged).size], [[], acknowledged.length]);
    },
  );
}

check("the entry that setup writes serves both revisions, and its hook runs in cmd.exe", async (sandbox) => {
  const { hook } = await cliData(sandbox, ["setup", "claude-code"]);
  const listed = await doMainJob(sandbox, entryIn(sandbox), REVISIONS[0]);
  assert.deepEqual(listed, ["T-002 completed Rotate the key", "T-001 pending Book a room"]);
  const { call } = await startStdio(sandbox, entryIn(sandbox).args.slice(1), { revision: REVISIONS[1] });
  assert.equal((await call("list_tasks")).total, 2);
  const options = { cwd: sandbox.dir, env: sandbox.env, input: "{}" };
  assert.match(execSync(hook.command, options).toString(), /Book a room/);
});

check(
  "the HTTP server serves the API, MCP, the board and a forwarder, and survives a kill",
  async (sandbox) => {
    const tokens = await Promise.all(["a", "b", "c"].map((name) => createToken(sandbox, { name })));
    const [first = "", second = "", third = ""] = tokens;
    const server = await startHttp(sandbox, ["--store", "tasks.db"]);
    await server.api(first).call("add_task", { title: TITLE });
    await (await server.mcp(second)).call("add_task", { title: "Over MCP" });
    const forwarder = await startStdio(sandbox, ["--url", server.url], {
      env: { TASKLOOM_TOKEN: third, NODE_OPTIONS: process.env.NODE_OPTIONS ?? "" },
    });
    await forwarder.call("complete_task", { task_id: "T-001" });
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(server.url)).text())?.[1] ?? "no script";
    assert.match((await fetch(new URL(script, server.url))).headers.get("content-type") ?? "", /javascript/);
    await server.kill();
    const again = await startHttp(sandbox, ["--store", "tasks.db"]);
    const { tasks } = await again.api(first).call("list_tasks");
    assert.deepEqual(
      tasks.map(({ title, status }) => `${status} ${title}`),
      ["pending Over MCP", `completed ${TITLE}`],
    );
  },
);

check(".cmd shims run the command line, and doctor starts a server through one", async (sandbox) => {
  installShim(sandbox, "taskloom", binOf("cli"));
  installShim(sandbox, "taskloom-mcp", binOf("mcp-stdio"));
  const added = execSync('taskloom add "Mend the tap"', { cwd: sandbox.dir, env: sandbox.env });
  assert.match(added.toString(), /Added T-001 +Mend the tap/);
  const settings = { mcpServers: { taskloom: { command: "taskloom-mcp", args: [] } } };
  writeFileSync(join(sandbox.home, ".claude.json"), JSON.stringify(settings));
  assert.match((await runCli(sandbox, ["doctor"])).stdout, /^Claude Code: (ok|tip)/m);
});

check("a git.exe in the project's own folder is not run", async (sandbox) => {
  mkdirSync(join(sandbox.dir, ".git"));
  copyFileSync(process.execPath, join(sandbox.dir, "git.exe"));
  const { stderr } = await runCli(sandbox, ["list"]);
  assert.match(stderr, /git failed \(spawn git ENOENT\)/);
});

check("a worker is ended, however long ago it started, and its lock is then free", async ({ dir, defer }) => {
  const worker = startProcess(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"], { stdio: "ignore" });
  defer(() => worker.kill());
  const [identity, exited] = [identify(worker.pid ?? 0), once(worker, "exit")];
  (await takeLock(dir))?.passTo(identity.pid);
  await sleep(1500);
  assert.equal(await takeLock(dir), undefined);
  await endProcessTree(identity);
  assert.ok(hasEnded(identity));
  await exited;
  const lock = await takeLock(dir);
  assert.ok(lock && existsSync(join(dir, "turns", String(lock.turn))));
});
