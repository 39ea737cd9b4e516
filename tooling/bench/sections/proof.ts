import { execFile } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type Json, startStdio } from "../../test-support/mcp-client.js";
import { createSandbox, REPO_ROOT, type Sandbox } from "../../test-support/sandbox.js";
import { timed, timingOf } from "../measure.js";
import { printTable, ratio, whole } from "../report.js";

const SOURCES = 200;
const SAMPLES = 3;

interface Suite {
  name: string;
  script: string;
  files: number;
  /** About how many calls each test file makes, which counting coverage may slow down. */
  calls: number;
  /** The edit is to a source that no test loads, so it is unverified. */
  isUntested?: boolean;
  /** Every test file loads the edited source. With `partly`, no test runs one of its new lines. */
  isShared?: "wholly" | "partly";
}

const SUITES: Suite[] = [
  { name: "`node --test`, 1 file", script: "node --test", files: 1, calls: 0 },
  { name: "`node --test`, 8 files", script: "node --test", files: 8, calls: 50_000_000 },
  { name: "The same, untested source", script: "node --test", files: 8, calls: 50_000_000, isUntested: true },
  {
    name: "The same, source that all load",
    script: "node --test",
    files: 8,
    calls: 50_000_000,
    isShared: "wholly",
  },
  {
    name: "The same, with a line not run",
    script: "node --test",
    files: 8,
    calls: 50_000_000,
    isShared: "partly",
  },
  { name: "Vitest, 4 files", script: "vitest", files: 4, calls: 50_000_000 },
];

/** Another `name` is another line of code that gives the same value. */
const sourceOf = (value: number, name: string): string => `export default (_ = "${name}") => ${value};\n`;

function writeProject({ dir, git }: Sandbox, { script, files, calls, isShared }: Suite): void {
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  };
  write(".gitignore", "node_modules\n");
  write("package.json", JSON.stringify({ type: "module", scripts: { test: script } }));
  for (let index = 0; index < SOURCES; index++) write(`src/${index}.js`, sourceOf(index, ""));
  for (let index = 0; index < files; index++) {
    const source = isShared ? files - 1 : index;
    const lines = [
      `import { test } from "${script === "vitest" ? "vitest" : "node:test"}";`,
      `import assert from "node:assert";\nimport value from "../src/${source}.js";`,
      `const step = (n) => (n % 7 ? n + 1 : n + 2);\nfor (let n = 0; n < ${calls}; n = step(n));`,
      `for (let n = 0; n < 25; n++) test("case " + n, () => assert.equal(value(), ${source}));`,
    ];
    write(`test/${index}.test.js`, lines.join("\n"));
  }
  mkdirSync(join(dir, "node_modules", ".bin"), { recursive: true });
  symlinkSync(realpathSync(join(REPO_ROOT, "node_modules", "vitest")), join(dir, "node_modules", "vitest"));
  symlinkSync("../vitest/vitest.mjs", join(dir, "node_modules", ".bin", "vitest"));
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Start");
}

async function measureSuite(sandbox: Sandbox, suite: Suite): Promise<string[]> {
  writeProject(sandbox, suite);
  const env = { ...sandbox.env, CI: "true", npm_config_update_notifier: "false" };
  const { call } = await startStdio(sandbox, ["--proof"], { env });
  const runBare = (): Promise<unknown> => promisify(execFile)("npm", ["test"], { cwd: sandbox.dir, env });

  async function timeProof(): Promise<number> {
    const task_id = (await call("add_task", { title: "Edit a source" })).task.id;
    await call("claim_task", { task_id });
    const source = suite.isUntested ? suite.files : suite.files - 1;
    const unused = suite.isShared === "partly" ? `export const unused = () => "${task_id}";\n` : "";
    writeFileSync(join(sandbox.dir, "src", `${source}.js`), sourceOf(source, task_id) + unused);
    let reply: Json;
    const ms = await timed(async () => {
      do reply = await call("complete_task", { task_id });
      while (reply.status === "verifying");
    });
    const { verification } = (await call("get_task", { task_id })).task;
    if (verification?.verdict !== (suite.isUntested ? "unverified" : "passed"))
      throw new Error(`The proof gave ${JSON.stringify(verification)}.`);
    sandbox.git("commit", "-qam", task_id);
    return ms;
  }

  const first = await timeProof();
  const [bares, proofs]: [number[], number[]] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    bares.push(await timed(runBare));
    proofs.push(await timeProof());
  }
  const [bare, proven] = [timingOf(bares).median, timingOf(proofs).median];
  const limit = 1.5 * bare + 1000;
  return [
    suite.name,
    ...[bare, proven, limit].map(whole),
    ratio(proven / bare),
    proven <= limit ? "yes" : "NO",
    whole(first),
  ];
}

/** `complete_task` under proof, against the bare test command. */
export async function proof(): Promise<void> {
  const rows: string[][] = [];
  for (const suite of SUITES) {
    const sandbox = createSandbox();
    rows.push(await measureSuite(sandbox, suite).finally(() => sandbox.dispose()));
  }
  const header = ["Suite", "`npm test`", "Proof", "Target", "Ratio", "Met", "First proof"];
  printTable(`Proof, in ms: median of ${SAMPLES}`, header, rows);
}
