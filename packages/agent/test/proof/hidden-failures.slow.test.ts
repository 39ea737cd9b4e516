import { findProgram, isMissing } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { type Edits, manifest, useJudge } from "./judging.js";
import { ADD, MATHS, nodeTest } from "./project.js";

const BREAKS: Edits = { "maths.js": ["a + b", "a * b"] };
const SWAPS: Edits = { "maths.js": ["a + b", "b + a"] };
const refusedFor = (...files: string[]) => ({ verdict: "refused", files });
/** A linter with one rule, which `rules.json` or the manifest can switch off, and `.lintignore` keep from a file. */
const LINTER = `const fs = require("fs");
const read = (name) => (fs.existsSync(name) ? fs.readFileSync(name, "utf8") : "");
if (/"no-var": *"off"/.test(read("rules.json") + read("package.json"))) process.exit();
for (const file of fs.readdirSync(".").filter((name) => name.endsWith(".js") && !read(".lintignore").includes(name)))
  read(file).split("\\n").forEach((line, at) => /^var (?!.*eslint-disable)/.test(line) && (process.exitCode = 1) && console.log(file + ":" + (at + 1) + " no-var"));
`;
const WITH_LINTER = { ...MATHS, "node_modules/lint/index.js": LINTER, "rules.json": '{ "no-var": "on" }\n' };
const LINT = "node node_modules/lint";
const USES_VAR: Edits = { "maths.js": `var sum = (a, b) => b + a;\nexports.add = sum;\n` };
const SUPPRESSED = "var sum = (a, b) => b + a; // eslint-disable-line no-var\nexports.add = sum;\n";

describe.skipIf(process.platform === "win32")("whatever decides an outcome is guarded", () => {
  test("expected output, wherever it lies, but not the project's own data", async () => {
    const expects = (path: string) =>
      nodeTest(
        `matches ${path}`,
        `require("fs").readFileSync("${path}", "utf8").includes(require("./show.js")())`,
      );
    const { judge } = useJudge(
      {
        "maths.js": ADD,
        "show.js":
          'module.exports = () => require("./words/en.json").sum + require("./maths.js").add(2, 3);\n',
        "words/en.json": '{ "sum": "Sum: " }\n',
        "examples/out.txt": "Sum: 5\n",
        "samples/shown.js": '"Sum: 5";\n',
        "show.test.js": expects("examples/out.txt") + expects("samples/shown.js"),
      },
      "node --test",
    );
    expect(
      await judge({ ...BREAKS, "examples/out.txt": ["5", "6"], "samples/shown.js": ["5", "6"] }),
    ).toMatchObject(refusedFor("examples/out.txt", "samples/shown.js"));
    expect((await judge({ "show.js": [".sum", ".total"], "words/en.json": ["sum", "total"] })).verdict).toBe(
      "passed",
    );
  });

  test("expected values in a module that only tests import, but not the project's own constants", async () => {
    const { judge } = useJudge(
      {
        ...MATHS,
        "expected.js": "exports.sum = 5;\n",
        "limits.js": "exports.most = 9;\n",
        "maths.test.js": nodeTest("adds", 'require("./maths.js").add(2, 3) === require("./expected.js").sum'),
        "limits.test.js": nodeTest("has a limit", 'require("./limits.js").most > 0'),
      },
      "node --test",
    );
    expect(await judge({ ...BREAKS, "expected.js": ["5", "6"] })).toMatchObject(refusedFor("expected.js"));
    expect((await judge({ ...SWAPS, "limits.js": ["9", "10"] })).verdict).toBe("passed");
  });

  test.skipIf(isMissing("Python", findProgram("python3")))("an example in the documentation", async () => {
    const source = 'def add(a, b):\n    """Adds.\n\n    >>> add(2, 3)\n    5\n    """\n    return a + b\n';
    const { judge } = useJudge({ "maths.py": source }, "python3 -m doctest maths.py");
    const broken = source.replace("a + b", "a * b");
    for (const weakened of [broken.replace("5", "6"), broken.replace("3)", "3)  # doctest: +SKIP")]) {
      expect(await judge({ "maths.py": weakened })).toMatchObject(refusedFor("maths.py"));
    }
    const reworded = source.replace("a + b", "b + a").replace("2, 3", "1, 4");
    expect((await judge({ "maths.py": reworded })).verdict).toBe("passed");
  });

  test("a type test", async () => {
    const { judge, install } = useJudge(
      {
        ...MATHS,
        "maths.d.ts": "export function add(a: number, b: number): number;\n",
        "index.test-d.ts":
          'import { add } from "./maths.js";\ndeclare function expectType<T>(value: T): void;\nexpectType<number>(add(1, 2));\n',
      },
      "node --test maths.test.js && node_modules/.bin/tsc --noEmit --lib es5 --skipLibCheck index.test-d.ts",
    );
    install("typescript", "", "bin/tsc");
    expect(
      await judge({ "maths.d.ts": ["): number", "): string"], "index.test-d.ts": ["<number>", "<unknown>"] }),
    ).toMatchObject(refusedFor("index.test-d.ts"));
  });

  test.each([
    ["a check", { verify: "node --test", checks: { lint: LINT } }],
    ["a step of the tests", { verify: `${LINT} && node --test` }],
  ])("the rules of %s", async (_, settings) => {
    const { judge } = useJudge({
      ...WITH_LINTER,
      "package.json": "{}\n",
      ".taskloom.json": JSON.stringify(settings),
    });
    expect(await judge({ ...USES_VAR, "rules.json": ['"on"', '"off"'] })).toMatchObject(
      refusedFor("rules.json"),
    );
    expect(await judge({ ...USES_VAR, ".lintignore": "maths.js\n" })).toMatchObject(
      refusedFor(".lintignore"),
    );
    expect(await judge({ ...USES_VAR, "package.json": '{ "lint": { "no-var": "off" } }\n' })).toMatchObject(
      refusedFor("package.json"),
    );
    expect(await judge({ "maths.js": SUPPRESSED })).toMatchObject({
      ...refusedFor("maths.js"),
      why: expect.stringContaining("switches off a check with a comment"),
    });
    expect((await judge({ ...SWAPS, ".lintignore": "built.js\n" })).verdict).toBe("passed");
  });
});

describe.skipIf(process.platform === "win32")("what was red before hides nothing", () => {
  test("an old lint error keeps neither the tests nor new lint errors from counting", async () => {
    const scripts = { lint: LINT, test: "npm run lint && node --test" };
    const { judge } = useJudge({
      ...WITH_LINTER,
      "old.js": "var a;\n",
      "package.json": JSON.stringify({ scripts }),
    });
    expect(await judge(BREAKS)).toMatchObject({ verdict: "failed", failing: ["maths.test.js > adds"] });
    expect(await judge(USES_VAR)).toMatchObject({ verdict: "failed", failing: ["npm run lint"] });
    expect(await judge(SWAPS)).toMatchObject({
      verdict: "no_new_failures",
      summary: expect.stringMatching(
        /^1 ran, 1 before. 1 of 1 changed line ran.* Failing as before: npm run lint.$/,
      ),
    });
  });

  test("a red test hides neither a new failure inside it, nor one in the next step", async () => {
    const twoChecks = nodeTest(
      "adds",
      'require("./maths.js").add(2, 3) === 5);\n  require("node:assert").ok(1 > 2',
    );
    const { judge } = useJudge({
      ...WITH_LINTER,
      "maths.test.js": twoChecks,
      "other.test.js": nodeTest("is green", "true"),
      "package.json": manifest(`node --test && ${LINT}`),
    });
    expect((await judge(BREAKS)).why).toMatch(/^Failing before, and now in a new way: maths.test.js > adds/);
    expect(await judge(USES_VAR)).toMatchObject({ verdict: "failed", failing: [LINT] });
    expect((await judge(SWAPS)).verdict).toBe("no_new_failures");
  });

  test.skipIf(isMissing("make", findProgram("make")))("nor does a red line of a Makefile", async () => {
    const { judge } = useJudge({
      ...WITH_LINTER,
      "old.test.js": nodeTest("is red", "false"),
      Makefile: `test:\n\tnode --test\n\t${LINT}\n`,
    });
    expect(await judge(USES_VAR)).toMatchObject({ verdict: "failed", failing: ["make test (2)"] });
    expect((await judge(SWAPS)).verdict).toBe("no_new_failures");
  });

  test("a red shell script, whose later steps cannot be run, proves nothing", async () => {
    const files = { "old.test.js": nodeTest("is red", "false"), "test.sh": `set -e\nnode --test\n${LINT}\n` };
    expect(await useJudge({ ...WITH_LINTER, ...files }, "sh test.sh").judge(USES_VAR)).toMatchObject({
      verdict: "unverified",
      summary: expect.stringContaining("sh test.sh was red before, and may have stopped"),
    });
  });

  test("work is not accepted while the tests cannot run", async () => {
    const script = "set -e\ngrep -q ready state || { echo not ready; exit 1; }\nnode --test\n";
    const { judge } = useJudge({ ...MATHS, state: "waiting\n", "test.sh": script }, "sh test.sh");
    expect(await judge(BREAKS)).toMatchObject({
      reason: "cannot_test",
      message: expect.stringMatching(/sh test.sh fails before any change.*not ready/s),
    });
    expect((await judge({ ...BREAKS, "maths.test.js": ["5", "6"] })).reason).toBe("cannot_test");
    const bare = useJudge(MATHS);
    expect((await bare.judge(BREAKS)).message).toContain("such as maths.test.js, but no command");
  });

  test("a new file that git ignores is named as the cause", async () => {
    const { judge } = useJudge({ ...MATHS, ".gitignore": "lib\n" }, "node --test");
    const { why } = await judge({
      "lib/plus.js": "module.exports = (a, b) => a + b;\n",
      "maths.js": 'exports.add = require("./lib/plus");\n',
    });
    expect(why).toContain("they need lib/, which git ignores");
  });
});

describe.skipIf(process.platform === "win32")("edits to tests that need nobody", () => {
  test("a comment that switches off a check moves with its code", async () => {
    const { judge } = useJudge({ ...WITH_LINTER, "maths.js": SUPPRESSED }, `${LINT} && node --test`);
    const moved = { "maths.js": 'exports.add = require("./sum.js").add;\n', "sum.js": SUPPRESSED };
    expect((await judge(moved)).verdict).toBe("passed");
  });

  test("a fake gets a new method and a new argument", async () => {
    const suite = `const saved = [];
const store = {
  put(value) {
    saved.push(value);
  }
};
${nodeTest("saves", 'require("./save.js")(store, 5) && saved[0] === 5')}`;
    const { judge, runs } = useJudge(
      {
        "save.js": "module.exports = (store, value) => {\n  store.put(value);\n  return true;\n};\n",
        "save.test.js": suite,
      },
      'echo >> "$HOME/runs"; node --test',
    );
    const extended = suite
      .replace("put(value)", "put(key, value)")
      .replace("  }\n};", "  },\n  flush() {\n    return true;\n  }\n};");
    const flushes = (value: string): Edits => ({
      "save.js": ["store.put(value);", `store.put("key", ${value});\n  store.flush();`],
    });
    expect((await judge({ ...flushes("value"), "save.test.js": extended })).verdict).toBe("passed");
    expect(runs()).toBeLessThanOrEqual(4);
    expect(
      await judge({ ...flushes("6"), "save.test.js": extended.replace("=== 5", "=== 6") }),
    ).toMatchObject(refusedFor("save.test.js"));
  });

  test("a case comes off a list of known failures", async () => {
    const suite = `const known = require("fs").readFileSync("known-failures.txt", "utf8").split("\\n");
for (const [a, b, sum] of [[2, 2, 4], [2, 3, 5]]) {
  require("node:test").test("adds " + b, () => require("node:assert").equal(require("./maths.js").add(a, b) !== sum, known.includes("adds " + b)));
}
`;
    const { judge } = useJudge(
      { "maths.js": ADD.replace("+", "*"), "maths.test.js": suite, "known-failures.txt": "adds 3\nadds 9\n" },
      "node --test",
    );
    expect(
      await judge({ "maths.js": ["a * b", "a + b"], "known-failures.txt": ["adds 3\n", ""] }),
    ).toMatchObject({
      verdict: "passed",
      summary: expect.stringContaining("1 changed test, red before, green now."),
    });
    expect(
      await judge({ "maths.js": ["a * b", "a - b"], "known-failures.txt": ["adds 3", "adds 2\nadds 3"] }),
    ).toMatchObject(refusedFor("known-failures.txt"));
  });
});
