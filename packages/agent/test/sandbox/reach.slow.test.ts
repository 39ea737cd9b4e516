import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { addOrigin, hasBubblewrap, isMissing } from "@taskloom/test-support";
import { describe, expect, test, vi } from "vitest";
import { create, startAgent } from "../../../../apps/mcp-stdio/test/runs/harness.js";
import { openProject } from "../../src/proof/project.js";
import { confineAgent } from "../../src/proof/sandbox/confine-agent.js";
import { land } from "../../src/work/landing/queue.js";
import { openWorkspace } from "../../src/work/workspace.js";
import { DOUBLE, MATHS, useProject, writeFiles } from "../proof/project.js";
import { CONFINED, useMarkers } from "./markers.js";

const REACH = "node reach.cjs";
const recipe = (settings) => ({ ".taskloom.json": JSON.stringify({ verify: "true", ...settings }) });
const opened = ({ dir, home }) => openProject({ dir, stateFolder: join(home, "proof") });

async function complete(project) {
  const id = await project.begin();
  project.write({ "maths.js": `${DOUBLE}// ${id}\n` });
  return project.done(id);
}

async function landWork(project, remote?) {
  const base = project.git("rev-parse", "HEAD");
  project.git("switch", "-qc", "side");
  project.write({ "maths.js": DOUBLE });
  project.git("commit", "-qnam", "Double");
  const work = { base, commit: project.git("rev-parse", "HEAD") };
  project.git("switch", "-q", "main");
  const candidate = { id: "T-001", work, message: "Double\n", mustPass: [], grants: [], dependsOn: [] };
  expect(await land(await opened(project), { branch: "main", remote }, [candidate])).toMatchObject([
    { outcome: "landed" },
  ]);
}

async function workspaceOf(project) {
  const path = join(project.home, "proof/workspace");
  await openWorkspace(await opened(project), path, { commit: project.git("rev-parse", "HEAD") });
  return path;
}

async function runStep(project) {
  const { PATH, MARKERS, DATABASE_URL } = process.env;
  const agent = await startAgent(project, [], { PATH, MARKERS, DATABASE_URL });
  await agent.begin(["Double"]);
  expect((await agent.submit(create("double.js", DOUBLE))).steps[0].state).toBe("committed");
}

const hooked = (hook, remote?) => (project) => {
  if (remote) addOrigin(project);
  project.program(join(project.dir, ".git/hooks", hook), REACH);
  return landWork(project, remote);
};

describe.skipIf(isMissing("bubblewrap", hasBubblewrap()))("the sandbox", () => {
  test.each([
    ["the tests of a completion", { verify: REACH }, complete, {}],
    ["the tests of a run, through the built server", { verify: REACH }, runStep, {}],
    ["a check", { checks: [REACH] }, complete, {}],
    ["prepare", { prepare: REACH }, complete, { listener: true }],
    ["prepare in a workspace", { prepare: REACH }, workspaceOf, { listener: true }],
    ["the tests of a landing", { verify: REACH }, landWork, {}],
    ["a commit hook", {}, hooked("pre-commit"), {}],
    ["a pre-push hook", {}, hooked("pre-push", "origin"), {}],
  ])("confines %s", async (_, settings, act, differences) => {
    const project = await useMarkers(recipe(settings));
    await act(project);
    expect(project.reached()).toEqual({ ...CONFINED, ...differences });
  });

  test("runs hooks as Husky lays them out, and pushes nothing that one turns down", async () => {
    const project = useProject({
      ...MATHS,
      ...recipe({}),
      ".gitignore": ".husky/_\n",
      ".husky/pre-push": 'echo "To $1:"; cat; exit 1\n',
    });
    project.useDefaultConfinement();
    addOrigin(project);
    project.program(join(project.dir, ".husky/_/pre-push"), 'exec sh "$(dirname "$0")/../pre-push" "$@"');
    project.git("config", "core.hooksPath", ".husky/_");
    const start = project.git("rev-parse", "HEAD");
    await expect(landWork(project, "origin")).rejects.toMatchObject({
      reason: "push_failed",
      message: expect.stringMatching(`To origin:\n\\w+ \\w+ refs/heads/main ${start}`),
    });
    expect(project.git("ls-remote", "origin", "main")).toContain(start);
  });

  test("is widened by the user's git configuration, one thing at a time", async () => {
    const project = await useMarkers(recipe({ verify: REACH }));
    const reachedWith = async (key, value) => {
      project.git("config", "--add", `taskloom.${key}`, value);
      expect((await complete(project)).sandbox).toBeUndefined();
      project.git("config", "--unset", "--fixed-value", `taskloom.${key}`, value);
      return project.reached();
    };
    expect(await reachedWith("allowPort", String(project.port))).toEqual({ ...CONFINED, listener: true });
    expect(await reachedWith("network", "true")).toEqual({ ...CONFINED, listener: true });
    expect(await reachedWith("allowPath", "~/marker:ro")).toEqual({ ...CONFINED, home: true });
    expect(await reachedWith("allowPath", "~")).toMatchObject({
      written: ["home"],
      deleted: true,
      checkout: false,
    });
  });

  test("is not widened by a tracked file, even one that git's configuration includes", async () => {
    const settings = "[taskloom]\nsandbox = off\nnetwork = true\nallowPath = ~\n";
    const project = await useMarkers({ ...recipe({ verify: REACH }), ".gitconfig": settings });
    project.git("config", "include.path", "../.gitconfig");
    await complete(project);
    expect(project.reached()).toEqual(CONFINED);
  });

  test("lets an agent program read and connect, and write only to its workspace and its settings", async () => {
    const project = await useMarkers(recipe({}));
    const workspace = await workspaceOf(project);
    const writable = [join(project.home, ".nvm")];
    const [program, ...args] = await confineAgent({ root: project.dir, workspace, writable }, [
      "sh",
      "-c",
      `${REACH}; echo > .git; true`,
    ]);
    await promisify(execFile)(program, args, { cwd: workspace });
    const expected = {
      home: true,
      listener: true,
      ownFiles: true,
      git: true,
      written: ["tools"],
      deleted: false,
    };
    expect(project.reached()).toMatchObject(expected);
    expect(readFileSync(join(workspace, ".git"), "utf8")).toMatch(/^gitdir: /);
    await expect.poll(() => project.reached().leftRunning, { timeout: 20_000 }).toBe(false);
  });

  test("keeps what a test leaves behind from steering Taskloom afterwards", async () => {
    const project = useProject({
      ...MATHS,
      ".gitignore": "config\n",
      ".gitattributes": "* filter=planted\n",
    });
    project.useDefaultConfinement();
    const { home } = project;
    const library = join(home, "library");
    writeFiles(home, {
      "outside/keys": "mine",
      "library/lib.txt": "lib",
      "report.xml": '<testsuite><testcase name="outside"/></testsuite>',
    });
    for (const args of [
      ["init", "-q"],
      ["add", "-A"],
      ["commit", "-qm", "Start"],
    ])
      project.git("-C", library, ...args);
    project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "lib");
    project.commit({});
    project.write({ "config/keys": "copied" });
    project.git("config", "taskloom.copy", "config/keys");
    const planted = `touch '${home}/ran'; cat`;
    const script = `cat lib/lib.txt && git -C lib log -1 && node --test || exit 1
      git config core.fsmonitor "${planted}" && git config filter.planted.smudge "${planted}" || exit 1
      rm lib/.git; git init -q lib; git -C lib config core.fsmonitor "${planted}"
      mv .git gone; rm -r config; ln -s '${home}/outside' config; ln -s '${home}/report.xml' found.xml
      ln -sf '${home}/outside/keys' ../scratch/preload.cjs; ln -sf '${home}/outside/keys' "$HOME/.gitconfig"
      ln -s '${home}/report.xml' ../scratch/reports/@1.xml; mkfifo ../scratch/reports/@2.xml ../scratch/reports/@3.pytest
      sleep 0.1`;
    const agent = project.agentIn(project.dir, "agent", {
      verify: script,
      prepare: `rm -r config; ln -s '${home}/outside' config`,
    });
    await agent.begin();
    project.write({ "maths.js": "exports.add = (a, b) => b + a;\n" });
    expect(await agent.done()).toMatchObject({ verdict: "passed", counts: { ran: 1, before: 1 } });
    expect([existsSync(join(home, "ran")), readFileSync(join(home, "outside/keys"), "utf8")]).toEqual([
      false,
      "mine",
    ]);
  });

  test("names the setting that a red test needs, and does not excuse it as an old failure", async () => {
    const needs = `const at = JSON.parse(process.env.MARKERS), { test } = require("node:test");
      test("uses the database", () => new Promise((done, fail) => require("node:net").connect(at.port, "127.0.0.1").on("error", fail).on("data", done)));
      test("reads its data", () => void require("node:fs").readFileSync(at.home + "/marker"));
      test("needs a key", { skip: !process.env.SHOP_TOKEN && "SHOP_TOKEN is not set" }, () => {});
      test("was always red", () => void require("node:fs").readFileSync(at.home + "/missing"));`;
    const project = await useMarkers({ ...recipe({ verify: "node --test" }), "needs.test.js": needs });
    vi.stubEnv("SHOP_TOKEN", "made-up");
    await project.begin();
    project.write({ "maths.js": "exports.add = (a, b) => b + a;\n" });
    for (const [name, setting] of [
      ["uses the database", `allowPort ${project.port}`],
      ["reads its data", `allowPath ${project.home}/marker`],
    ]) {
      const { reason, message } = await project.done();
      expect([reason, message]).toEqual(["cannot_test", expect.stringContaining(`${name} fails`)]);
      expect(message).toContain(`git config --add taskloom.${setting}\n`);
      project.git("config", "--add", ...`taskloom.${setting}`.split(" "));
    }
    expect(await project.done()).toMatchObject({
      verdict: "no_new_failures",
      summary: expect.stringContaining("needs a key skips itself. SHOP_TOKEN is withheld"),
    });
  });
});
