import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import {
  addOrigin,
  createSandbox,
  doMainJob,
  mcpCalls,
  REPO_ROOT,
  REVISIONS,
  testedProject,
  useSandbox,
  withoutAgentPrograms,
} from "@taskloom/test-support";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { npmInstall, packageManager } from "./install.js";

const tarballsIn = (folder: string) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".tgz") ? join(folder, name) : []));

const megabytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true }).reduce(
    (sum, path) => sum + lstatSync(join(folder, path)).size,
    0,
  ) / 1e6;

/** Each installs into `prefix`, and gives the folder that holds the bins. */
const INSTALLS = {
  "a packed tarball": async (prefix: string) => {
    await packageManager(REPO_ROOT, "npm", "pack", "--pack-destination", prefix);
    await npmInstall(prefix, "--prefix", prefix, ...tarballsIn(prefix));
    return join(prefix, "node_modules", ".bin");
  },
  "a git URL, globally": async (prefix: string) => {
    await npmInstall(
      prefix,
      "--global",
      "--install-links",
      "--prefix",
      prefix,
      `git+${pathToFileURL(REPO_ROOT)}`,
    );
    return join(prefix, "bin");
  },
  "the apps' own packages": async (prefix: string) => {
    await packageManager(REPO_ROOT, "pnpm", "--filter", "./apps/*", "pack", "--pack-destination", prefix);
    await npmInstall(prefix, "--prefix", prefix, ...tarballsIn(prefix));
    return join(prefix, "node_modules", ".bin");
  },
};

describe.each(Object.entries(INSTALLS))("from %s", (name, install) => {
  const installed = createSandbox();
  const prefix = join(installed.home, "installed");
  let bins = "";
  beforeAll(async () => {
    mkdirSync(prefix);
    bins = await install(prefix);
  });
  afterAll(() => installed.dispose());

  /** A repository with one passing test, and the installed programs to use in it. */
  function useProject() {
    const sandbox = useSandbox();
    const run = (cwd: string, bin: string, ...args: string[]) =>
      execFileSync(join(bins, bin), args, { cwd, env: sandbox.env, encoding: "utf8", stdio: "pipe" }).trim();
    const taskloomIn =
      (cwd: string) =>
      (...args: string[]) =>
        JSON.parse(run(cwd, "taskloom", "--json", ...args)).data;
    async function connect(...args: string[]) {
      const client = new Client({ name: "host", version: "1.0.0" });
      sandbox.defer(() => client.close());
      const server = { command: join(bins, "taskloom-mcp"), args, cwd: sandbox.dir, env: sandbox.env };
      await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
      return mcpCalls(client);
    }
    return {
      sandbox,
      ...testedProject(sandbox),
      run,
      taskloomIn,
      taskloom: taskloomIn(sandbox.dir),
      connect,
    };
  }

  test("the install is small", () => {
    console.log(`Installed from ${name}: ${megabytesIn(prefix).toFixed(1)} MB`);
    expect(megabytesIn(prefix)).toBeLessThan(60);
  });

  test.each(REVISIONS)("the stdio server does the main job on revision %s", async (revision) => {
    const entry = { command: join(bins, "taskloom-mcp"), args: [] };
    expect(await doMainJob(useProject().sandbox, entry, revision)).toEqual([
      "T-002 completed Rotate the key",
      "T-001 pending Book a room",
    ]);
  });

  test("a run commits a step, and ships it", async () => {
    const { sandbox, connect } = useProject();
    const { call } = await connect("--agent");
    const reach = async (state: string) =>
      expect.poll(async () => (await call("check_status")).run.state, { timeout: 120_000 }).toBe(state);

    const plan = { goal: "Default b", steps: [{ title: "Give b a default" }] };
    const { task_id } = (await call("plan_task", plan)).run;
    await call("execute_task", { task_id });
    await reach("awaiting_edits");
    const edits = [{ path: "add.js", old_text: "(a, b)", new_text: "(a, b = 0)" }];
    await call("submit_step", { task_id, edits });
    await reach("finished");
    await call("ship_task", { task_id, via: "merge" });
    await reach("shipped");
    expect((await call("check_status")).run.steps).toMatchObject([{ verdict: "passed" }]);
    expect(sandbox.git("log", "-1", "--format=%s")).toBe("[TaskAgent] Give b a default");
  });

  test("under proof, the server refuses broken work, and the command line completes it once mended", async () => {
    const { sandbox, connect, taskloom, writeAdd } = useProject();
    sandbox.git("config", "taskloom.proof", "true");
    const { call, refusal } = await connect("--wait", "10m");
    await call("add_task", { title: "Tidy add" });
    await call("claim_task");
    writeAdd("a - b");
    expect((await refusal("complete_task", { task_id: "T-001" })).reason).toBe("not_proven");
    await call("update_task", { task_id: "T-001", status: "pending" });
    writeAdd("b + a");
    expect(taskloom("done", "T-001").task.verification.verdict).toBe("passed");
  });

  test("taskloom work lands a small plan, with an agent that completes through the installed command", () => {
    const { sandbox, taskloom } = useProject();
    withoutAgentPrograms(sandbox);
    const agent = `echo $TASKLOOM_TASK >> steps.txt && "${join(bins, "taskloom")}" done $TASKLOOM_TASK --note Stepped`;
    taskloom("add", "First");
    taskloom("add", "Second", "--depends-on", "1");
    const args = ["work", "--yes", "--into", "night", "--verify", "node --test", "--run", agent];
    execFileSync(join(bins, "taskloom"), args, { cwd: sandbox.dir, env: sandbox.env });
    expect(sandbox.git("show", "night:steps.txt")).toBe("T-001\nT-002");
    expect(taskloom("show", "2").task).toMatchObject({ completed: true, notes: [{ text: "Stepped" }] });
  });

  test("a list is sent in the background, joined from another clone, and restored from its backup", async () => {
    const { sandbox, taskloomIn } = useProject();
    const clone = addOrigin(sandbox);
    const [first, second] = [clone("first"), clone("second")];
    writeFileSync(join(first, "tasks.csv"), "Title,Priority\nFrom a sheet,high\n");
    taskloomIn(first)("import", "tasks.csv");
    expect(taskloomIn(first)("sync").action).toBe("published");
    taskloomIn(first)("add", "Sent unasked");

    sandbox.git("-C", second, "config", "taskloom.autosync", "false");
    const titlesIn = (folder: string) => taskloomIn(folder)("list").tasks.map(({ title }) => title);
    const synced = () => taskloomIn(second)("sync") && titlesIn(second).sort();
    await expect.poll(synced, { timeout: 120_000, interval: 1000 }).toEqual(["From a sheet", "Sent unasked"]);

    rmSync(second, { recursive: true });
    const third = clone("third");
    sandbox.git("-C", third, "config", "taskloom.autosync", "false");
    taskloomIn(third)("restore", "--yes");
    expect(titlesIn(third)).toContain("From a sheet");
  });

  test("the HTTP server serves the command line's list, and the board", async () => {
    const { sandbox, run, taskloom } = useProject();
    taskloom("add", "Renew the certificate by tomorrow !high");
    expect(run(sandbox.dir, "taskloom", "setup", "cursor")).toContain("mcp.json");
    const token = run(sandbox.dir, "taskloom-http", "token", "create", "--user", "local", "--name", "test");
    const server = spawn(join(bins, "taskloom-http"), ["--port", "0"], {
      cwd: sandbox.dir,
      env: sandbox.env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    sandbox.defer(() => server.kill("SIGKILL"));
    const [address] = await once(createInterface(server.stdout), "line");
    const listed = await fetch(new URL("/api/v1/tools/list_tasks", address), {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: '{"status":"pending"}',
    });
    expect((await listed.json()).data.tasks).toMatchObject([
      { title: "Renew the certificate", priority: "high" },
    ]);
    const [, script] =
      /<script[^>]* src="([^"]+)"/.exec(await (await fetch(new URL("/", address))).text()) ?? [];
    expect(await (await fetch(new URL(script, new URL("/", address)))).text()).toContain("api/v1");
  });
});
