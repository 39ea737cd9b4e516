import { exec } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { binOf, REPO_ROOT, type StdioSession, startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

const PRICES = {
  "price.js": "exports.price = (cents) => Math.round(cents);\n",
  "price.test.js":
    'require("node:test")("rounds up", () => require("node:assert").equal(require("./price.js").price(0.5), 1));\n',
};

/** Each prompt of the page's examples, with what is printed under it. An input goes on over indented lines. */
function stepsOf(page: string): { who: string; input: string; output: string }[] {
  const blocks = [...page.matchAll(/^```(?:console|text)\n(.*?)^```$/gms)].map(([, block]) => block ?? "");
  return blocks.flatMap((block) =>
    block.split(/^(?=\$ |\w+> )/m).map((step) => {
      const [, who = "", input = "", output = ""] =
        /^(\$|\w+)>? ((?:.*[[,]\n(?: +.*\n)+|.*\n))([\s\S]*)$/.exec(step) ?? [];
      return { who, input: input.trim(), output: output.trimEnd() };
    }),
  );
}

/** Without what differs from run to run: dates, times, and the ending of an agent's name. */
const steady = (text: string): string =>
  text
    .replace(/\d{4}-\d\d-\d\d( \d\d:\d\d)?/g, "TIME")
    .replace(/\b(claude|codex|gemini)-\w{6}\b/g, "$1-xxxxxx")
    .trimEnd();

test.skipIf(process.platform === "win32")("the manual's working day goes as its page says", async () => {
  const sandbox = useSandbox();
  const root = dirname(sandbox.dir);
  const [project, bin] = [join(root, "shop"), join(root, "bin")];
  for (const folder of [project, bin]) mkdirSync(folder);
  writeFileSync(join(bin, "taskloom"), `#!/bin/sh\nexec '${process.execPath}' '${binOf("cli")}' "$@"\n`, {
    mode: 0o755,
  });
  const env = { ...sandbox.env, PATH: `${bin}:${sandbox.env.PATH}`, TASKLOOM_ACTOR: "you", COLUMNS: "110" };
  const shell = (line: string): Promise<string> =>
    new Promise((resolve) =>
      exec(`(${line}) 2>&1`, { cwd: project, env }, (_error, output) => resolve(output)),
    );
  writeFileSync(join(project, ".taskloom.json"), '{ "verify": "node --test" }');
  await shell("git init -b main && git add . && git commit -m Start && taskloom setup codex");

  const agents = new Map<string, StdioSession>();
  const steps = stepsOf(readFileSync(join(REPO_ROOT, "docs", "working-day.md"), "utf8"));
  expect(steps.length).toBeGreaterThan(15);
  for (const { who, input, output } of steps) {
    if (who === "$") {
      const printed = (await shell(input)).replaceAll(root, "/work");
      expect.soft(steady(printed), input).toBe(steady(output));
    } else if (input.startsWith("(writes ")) {
      for (const [file, text] of Object.entries(PRICES)) writeFileSync(join(root, `shop-${who}`, file), text);
    } else if (input === "(killed)" || input === "(restarted)") {
      await agents.get(who)?.kill();
      agents.delete(who);
    } else {
      const agent =
        agents.get(who) ??
        (await startStdio(sandbox, ["--wait", "10m"], { cwd: join(root, `shop-${who}`), clientName: who }));
      agents.set(who, agent);
      const [, tool = "", args] = /^(\w+) ?(.*)$/s.exec(input) ?? [];
      const data = await agent.call(tool, JSON.parse(args || "{}"));
      expect
        .soft(JSON.parse(steady(JSON.stringify(data).replaceAll(root, "/work"))), input)
        .toMatchObject(JSON.parse(steady(output || "{}")));
    }
  }
});
