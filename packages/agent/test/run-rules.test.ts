import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPO_ROOT, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { causeOf } from "../src/work/proxy-fetch.js";
import { causeForNote } from "../src/work/runs/list/cause-for-note.js";
import { readFormat1 } from "../src/work/runs/state/format-1.js";
import { advance, stateOf, TRANSITIONS } from "../src/work/runs/state/lifecycle.js";
import { shellLine } from "../src/work/runs/steps/test-command.js";

const stored = JSON.parse(readFileSync(new URL("fixtures/format-1/run.json", import.meta.url), "utf8"));
const [committed, rolledBack] = stored.steps;
const idle = { ...stored, job: undefined, pushed: undefined };

test("the manual's diagram shows each transition between two phases, and no other", () => {
  const manual = readFileSync(join(REPO_ROOT, "docs/runs.md"), "utf8");
  const drawn = [...manual.matchAll(/^ +(\w+) --> (\w+): (\w+)$/gm)].map((match) => match.slice(1).join(" "));
  const real = Object.entries(TRANSITIONS).flatMap(([from, events]) =>
    Object.entries(events).flatMap(([event, to]) => (to === from ? [] : `${from} ${to} ${event}`)),
  );
  expect(drawn.toSorted()).toEqual(real.toSorted());
});

test("a run with steps left cannot be merged", () => {
  expect(() => advance(readFormat1(idle), "merge")).toThrow('is executing, so "merge" cannot happen');
});

test.each([
  [{ git: undefined }, "planned", "planned"],
  [{}, "executing", "awaiting_edits"],
  [{ mode: "model" }, "executing", "interrupted"],
  [{ steps: [committed], job: "work" }, "executing", "interrupted"],
  [{ steps: [committed], job: "merge" }, "finished", "interrupted"],
  [{ steps: [committed, rolledBack] }, "finished", "finished"],
  [{ steps: [rolledBack] }, "failed", "failed"],
  [{ steps: [committed], pushed: stored.git.tip }, "pushed", "shipped"],
  [{ steps: [committed], pushed: stored.git.base }, "finished", "finished"],
  [{ outcome: "merged" }, "merged", "shipped"],
  [{ outcome: "rolled_back" }, "rolled_back", "rolled_back"],
])("format 1 run %# gets a phase, and keeps the state that it had", (fields, phase, state) => {
  const run = readFormat1({ ...idle, ...fields });
  expect([run.phase, stateOf(run, false)]).toEqual([phase, state]);
});

test("a note has a failure's cause and where the edits went, and no stack trace", () => {
  const detail = [
    "New failures: adds.",
    "",
    "AssertionError: -1 == 5",
    "    at TestContext.<anonymous> (/work/maths.test.js:5:10)",
    "    at node:internal/test_runner/harness:255:12 {",
    " ❯ src/add.test.ts:4:21",
    "Traceback (most recent call last):",
    '  File "maths.py", line 2, in add',
    "    return a - c",
    "NameError: name 'c' is not defined",
    "\t/work/maths_test.go:12 +0x1d",
    "   3: core::panicking::panic",
    "at least one test failed",
    "The edits are kept as refs/taskloom/T-001/attempts/T-002.",
  ].join("\n");
  expect(causeForNote(detail).split("\n")).toEqual([
    "New failures: adds.",
    "```taskloom-output",
    "AssertionError: -1 == 5",
    "NameError: name 'c' is not defined",
    "at least one test failed",
    "```",
    "The edits are kept as refs/taskloom/T-001/attempts/T-002.",
  ]);
  const long = causeForNote(`${"x".repeat(5000)}\nThe edits are kept as a-ref.`);
  expect(long).toMatch(/^x{700,800}…\nThe edits are kept as a-ref\.$/);
});

test.skipIf(process.platform === "win32")(
  "the test command gives its folder and variables to every part",
  () => {
    const { dir, env } = useSandbox();
    const line = shellLine({
      cwd: dir,
      variables: { WORDS: "it's $HOME" },
      programs: "/my bin",
      command: 'pwd; echo "$WORDS"; echo "$PATH"',
    });
    expect(execSync(line, { env, encoding: "utf8" })).toBe(`${dir}\nit's $HOME\n/my bin:${env.PATH}\n`);
  },
);

test("on Windows the test command is a line for cmd.exe", () => {
  const setup = { cwd: "C:\\my runs\\tree", variables: { CI: "true" }, command: "npm test" };
  expect(shellLine(setup, "win32")).toBe('cd /d "C:\\my runs\\tree" && set "CI=true" && npm test');
});

test("a failed request is explained by its innermost cause", () => {
  const failed = (cause: Error) => new TypeError("fetch failed", { cause });
  const untrusted = Object.assign(new Error("self-signed certificate"), {
    code: "DEPTH_ZERO_SELF_SIGNED_CERT",
  });
  expect(causeOf(failed(untrusted))).toMatch(/^self-signed certificate; set NODE_EXTRA_CA_CERTS/);
  expect(causeOf(failed(new AggregateError([new Error("connect ECONNREFUSED")])))).toBe(
    "connect ECONNREFUSED",
  );
});
