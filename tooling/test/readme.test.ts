import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binOf, REPO_ROOT, startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

const testOf = (name, input, output) =>
  `require("node:test")("${name}", () => require("node:assert").equal(require("./round.js")(${input}), ${output}));\n`;

/** Without what differs from run to run: the time, and the ending of an agent's name. */
const steady = (text) => text.replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, "TIME").replace(/codex-\w{6}/, "codex");

test("the README's three examples go as it says", async () => {
  const readme = readFileSync(join(REPO_ROOT, "README.md"), "utf8").split("## What sets it apart")[1];
  const steps = [...readme.matchAll(/^(?:codex>|\$ taskloom) (.*)\n(.*)$/gm)].map(([, input, output]) => ({
    input,
    output,
  }));
  const sandbox = useSandbox();
  const { dir, env, git } = sandbox;
  const [remote, secondClone] = [join(sandbox.home, "remote.git"), join(sandbox.home, "second")];
  const write = (file, text) => writeFileSync(join(dir, file), text);
  write("package.json", '{"scripts":{"test":"node --test"}}');
  write("round.js", "module.exports = Math.round;\n");
  write("round.test.js", testOf("rounds a half up", 0.5, 1));
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Start");
  git("clone", "-q", "--bare", ".", remote);
  git("remote", "add", "origin", remote);
  git("config", "taskloom.proof", "true");

  const agent = await startStdio(sandbox, ["--wait", "2m"], { clientName: "codex" });
  const agentStep = async () => {
    const { input, output } = steps.shift();
    const [, name, args] = /^(\w+) ?(.*)$/.exec(input);
    const { content } = await agent.client.callTool({ name, arguments: JSON.parse(args || "{}") });
    expect(JSON.parse(content[0].text)).toMatchObject(JSON.parse(output));
  };

  await agent.call("add_tasks", {
    tasks: [{ title: "Round negative halves" }, { title: "Handle downgrades" }],
  });
  await agent.call("claim_task");
  write("round.js", "module.exports = Math.floor;\n");
  await agentStep();
  write("round.js", "module.exports = (n) => Math.sign(n) * Math.round(Math.abs(n));\n");
  write("negative.test.js", testOf("rounds a negative half down", -0.5, -1));
  await agentStep();

  await agent.call("claim_task");
  await agentStep();
  execFileSync(process.execPath, [binOf("cli"), "answer", "2", "Keep them as credit"], { cwd: dir, env });
  await agentStep();

  execFileSync(process.execPath, [binOf("cli"), "sync"], { cwd: dir, env, stdio: "pipe" });
  git("clone", "-q", remote, secondClone);
  expect(steps).toHaveLength(2);
  for (const { input, output } of steps) {
    const options = { cwd: secondClone, env, encoding: "utf8" };
    const { stdout, stderr } = spawnSync(process.execPath, [binOf("cli"), ...input.split(" ")], options);
    expect(steady((stdout || stderr).split("\n")[0])).toBe(steady(output));
  }
});
