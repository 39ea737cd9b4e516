// A night's work on a small project: the real `taskloom work`, tests and git, with a script in place of Claude Code.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToken, type HttpServer, startHttp } from "../../../tooling/test-support/http-server.js";
import { binOf, type Sandbox } from "../../../tooling/test-support/sandbox.js";
import { withoutAgentPrograms, writeProgram } from "../../../tooling/test-support/unattended.js";

const testOf = (name: string, file: string, check: string): string => `import assert from "node:assert";
import test from "node:test";
import { ${name} } from "./${file}";

test("${name}", () => assert.equal(${check}));
`;

const TOTAL = `export function total(lines) {
  return lines.reduce((sum, { cents, count }) => sum + cents * count, 0);
}
`;

const DISCOUNTED = `export function total(lines, code) {
  const cents = lines.reduce((sum, { cents, count }) => sum + cents * count, 0);
  return code ? discounted(cents, code) : cents;
}

export function discounted(cents, { percent, expired }) {
  if (expired) {
    throw new Error("<b>That code</b> has expired.");
  }
  return Math.round((cents * (100 - percent)) / 100);
}
`;

const PROJECT = {
  "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
  ".taskloom.json": JSON.stringify({ verify: "node --test" }),
  "total.js": TOTAL,
  "total.test.js": testOf("total", "total.js", "total([{ cents: 250, count: 2 }]), 500"),
  "tax.js": "export const tax = (cents) => cents / 5;\n",
  "tax.test.js": testOf("tax", "tax.js", "tax(1000), 200"),
  "legacy.js": "export const flatFee = () => 99;\n",
  "legacy.test.js": testOf("flatFee", "legacy.js", "flatFee(), 99"),
};

/** For each task: its title, what its agent says or runs, and the files that it writes, or with null deletes. */
const SCRIPT: [title: string, says: string, files?: Record<string, string | null>][] = [
  [
    "Apply discount codes",
    "Added discounted(), which total() calls when it is given a code.",
    {
      "total.js": DISCOUNTED,
      "discount.test.js": testOf("discounted", "total.js", "discounted(1000, { percent: 15 }), 850"),
    },
  ],
  [
    "Charge the new tax rate",
    "Set the rate to 25%.",
    { "tax.js": "export const tax = (cents) => cents / 4;\n" },
  ],
  ["Remove the flat fee", "Removed it with its test.", { "legacy.js": null, "legacy.test.js": null }],
  ["Number invoices without gaps", "cat total.js"],
  ["Send a receipt by email", "node --test"],
  ["Export invoices as CSV", "cat total.js"],
];

const AGENT = `import { rmSync, writeFileSync } from "node:fs";
const [, says, files] = ${JSON.stringify(SCRIPT)}[Number(process.env.TASKLOOM_TASK.slice(2)) - 1];
const report = (event) => console.log(JSON.stringify(event));
const usage = { input_tokens: 11_000, output_tokens: 1000 };
const block = files ? { type: "text", text: says } : { type: "tool_use", name: "Bash", input: { command: says } };
report({ type: "assistant", message: { id: "1", content: [block], usage } });
for (const [name, text] of Object.entries(files ?? {})) text ? writeFileSync(name, text) : rmSync(name, { force: true });
// An agent with nothing to write stays at work until it is stopped.
if (files) report({ type: "result", usage, total_cost_usd: 0.25 });
else setInterval(() => {}, 1000);
`;

export interface Night {
  server: HttpServer;
  token: string;
  /** Starts the dispatcher. T-001 lands, T-002 fails, T-003 needs consent, two tasks stay in hand and one is queued. */
  dispatch(): { stop(signal: NodeJS.Signals): Promise<unknown> };
}

/** Makes the project and its list, in which T-007 is a plan that waits for approval, and serves its board. */
export async function serveNight(sandbox: Sandbox): Promise<Night> {
  for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(sandbox.dir, name), text);
  const { bin } = withoutAgentPrograms(sandbox);
  sandbox.git("init", "-q", "-b", "main");
  sandbox.git("add", "-A");
  sandbox.git("commit", "-qm", "Start");
  writeFileSync(join(sandbox.home, "agent.mjs"), AGENT);
  writeProgram(join(bin, "claude"), 'exec node "$HOME/agent.mjs"');

  const token = await createToken(sandbox);
  const server = await startHttp(sandbox);
  const planner = server.api(token);
  await planner.call("add_tasks", {
    tasks: [
      ...SCRIPT.map(([title]) => ({ title, project: "invoices" })),
      { ref: "plan", title: "Take payments in other currencies", project: "invoices" },
      ...["Store each invoice's currency", "Fetch the day's rates"].map((title) => ({
        title,
        parent_id: "plan",
      })),
    ],
  });
  await planner.call("request_consent", { task_id: "T-007" });

  const dispatch: Night["dispatch"] = () => {
    const args = ["work", "claude-code", "--yes", "--jobs", "2", "--attempts", "2", "--budget", "20"];
    const child = spawn(process.execPath, [binOf("cli"), ...args], {
      cwd: sandbox.dir,
      env: sandbox.env,
      stdio: ["ignore", "ignore", "inherit"],
    });
    const exited = once(child, "close");
    const stop = (signal: NodeJS.Signals = "SIGINT"): Promise<unknown> => {
      child.kill(signal);
      return exited;
    };
    sandbox.defer(stop);
    return { stop };
  };
  return { server, token, dispatch };
}
