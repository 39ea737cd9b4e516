import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram, isMissing } from "@taskloom/test-support";
import { describe, expect, test, vi } from "vitest";
import { manifest, useJudge } from "./judging.js";

const PYTHON = ["python3", "/usr/bin/python3"].find(
  (python) =>
    spawnSync(python, ["-c", "import pytest"], { env: { ...process.env, HOME: "/nowhere" } }).status === 0,
);

const BODY = "  return a + b;\n";
/** Lines 2 and 5 run, and line 3 does not. */
const GUARDED = "  if (a < 0) {\n    throw new Error('negative');\n  }\n  return b + a;\n";
const twoOfThree = (path: string) => ({
  verdict: "passed",
  summary: `1 ran, 1 before. 2 of 3 changed lines ran. Not run: ${path}:3. No test shows the change.`,
  lines: { changed: 3, ran: 2, notRun: [{ path, lines: [[3, 3]] }] },
});
const unverified = (words: string) => ({ verdict: "unverified", summary: expect.stringContaining(words) });

const COMMON_JS = `function add(a, b) {\n${BODY}}\nmodule.exports = { add };\n`;
const TYPESCRIPT = `export function add(a: number, b: number): number {\n${BODY}}\n`;
const CHECK = 'require("node:assert").equal(require("./maths.js").add(2, 3), 5)';
const NODE_TEST = {
  "maths.js": COMMON_JS,
  "maths.test.js": `require("node:test").test("adds", () => ${CHECK});\n`,
};
const typedTest = (runner: string, from = "./maths.ts") =>
  `import assert from "node:assert";\nimport { test } from "${runner}";\nimport { add } from "${from}";\ntest("adds", () => assert.equal(add(2, 3), 5));\n`;

describe.skipIf(process.platform === "win32")("passed means that the tests ran the change", () => {
  test("a comment, a document and a function that nothing calls are unverified", async () => {
    const { judge } = useJudge(NODE_TEST, "node --test");
    expect(await judge({ "maths.js": [BODY, GUARDED] })).toMatchObject(twoOfThree("maths.js"));
    const noCode = unverified("The change has no code in it");
    expect(
      await judge({ "maths.js": [BODY, "  /* TODO\n  round */\n  return a + b; // soon\n"] }),
    ).toMatchObject(noCode);
    expect(await judge({ "README.md": "Adds.\n", "notes.txt": "Done\n" })).toMatchObject(noCode);
    const stub = "function sub() {\n  return 0;\n}\nmodule.exports = { add, sub };\nexports.mul = () => 0;";
    expect(await judge({ "maths.js": ["module.exports = { add };", stub] })).toMatchObject(
      unverified("1 of 4 changed lines ran. Not run: maths.js:4-5,8. No test calls the changed code"),
    );
  });

  test("a test in must_pass that the task adds has to be red on the old code, and not skipped", async () => {
    const { judge } = useJudge(NODE_TEST, "node --test");
    const pause = (call: string) => ({
      "maths.js": ["{ add }", "{ add, pause: () => true }"] as [string, string],
      "pause.test.js": `const assert = require("node:assert");\nrequire("node:test").${call};\n`,
    });
    const mustPass = ["pauses"];
    expect(await judge(pause('test("pauses", () => assert.ok(true))'), { mustPass })).toMatchObject({
      verdict: "failed",
      why: expect.stringContaining("not red on the old code, and so show nothing: pauses."),
    });
    expect(await judge(pause('skip("pauses", () => assert.fail())'))).toMatchObject(
      unverified("1 new test, skipped."),
    );
    const real = 'test("pauses", () => assert.ok(require("./maths.js").pause()))';
    expect(await judge(pause(real), { mustPass })).toMatchObject({ verdict: "passed" });
  });

  test.each(["forks", "threads"])(
    "in TypeScript under Vitest's %s, with its own --outputFile",
    async (pool) => {
      const script = `vitest --pool=${pool} --reporter=json --outputFile out.json && grep -q numTotalTests out.json`;
      const project = useJudge({
        "package.json": manifest(script, { type: "module" }),
        "maths.ts": TYPESCRIPT,
        "maths.test.ts": typedTest("vitest"),
      });
      project.install("vitest", "", "vitest.mjs");
      expect(await project.judge({ "maths.ts": [BODY, GUARDED] })).toMatchObject(twoOfThree("maths.ts"));
    },
  );

  test("under Jest, through Babel", async () => {
    const project = useJudge({
      "package.json": manifest("jest"),
      "maths.js": COMMON_JS,
      "maths.test.js": `test("adds", () => ${CHECK});\n`,
    });
    project.install("jest", "packages/agent", "bin/jest.js");
    expect(await project.judge({ "maths.js": [BODY, GUARDED] })).toMatchObject(twoOfThree("maths.js"));
  });

  test.each([
    ["a loader", "node --import tsx --test maths.test.mjs", "./maths.ts"],
    [
      "a build's source map",
      "node_modules/.bin/tsc maths.ts --noCheck --lib es5 --module es2022 --sourceMap --outDir out && node --test",
      "./out/maths.js",
    ],
  ])("through %s", async (_, verify, from) => {
    const files = { "package.json": '{"type":"module"}', "maths.ts": TYPESCRIPT };
    const { judge, install } = useJudge({ ...files, "maths.test.mjs": typedTest("node:test", from) }, verify);
    install("tsx", "", "dist/cli.mjs");
    install("typescript", "", "bin/tsc");
    expect(await judge({ "maths.ts": [BODY, GUARDED] })).toMatchObject(twoOfThree("maths.ts"));
  });

  test("through the instrumenter of nyc, which leaves no source map", async () => {
    const loader = `const instrumenter = require("istanbul-lib-instrument").createInstrumenter();
      const { prototype } = require("module"), { _compile } = prototype;
      prototype._compile = function (text, file) {
        return _compile.call(this, file.endsWith("maths.js") ? instrumenter.instrumentSync(text, file) : text, file);
      };`;
    const { judge, install } = useJudge(
      { ...NODE_TEST, "loader.cjs": loader },
      "node -r ./loader.cjs --test",
    );
    install("istanbul-lib-instrument", "packages/agent", "src/index.js");
    expect(await judge({ "maths.js": [BODY, GUARDED] })).toMatchObject(twoOfThree("maths.js"));
    const stubs = "{ add };\nexports.sub = function () {\n  return 0;\n};\nexports.mul = () => 0;";
    expect(await judge({ "maths.js": ["{ add };", stubs] })).toMatchObject(
      unverified("0 of 3 changed lines ran. Not run: maths.js:5-6,8. No test calls the changed code"),
    );
  });

  test("what a loader rewrites without a source map is unknown, and not said to have been left out", async () => {
    const loader =
      'const { prototype } = require("module"), { _compile } = prototype;\nprototype._compile = function (text, file) { return _compile.call(this, "0;\\n0;\\n" + text, file); };\n';
    const { judge } = useJudge({ ...NODE_TEST, "loader.cjs": loader }, "node -r ./loader.cjs --test");
    const verification = await judge({ "maths.js": [BODY, GUARDED] });
    expect(verification).toMatchObject(
      unverified("The tests read maths.js, but which of its lines ran is not known."),
    );
    expect(verification.lines).toBeUndefined();
  });

  test("beside the project's own use of V8's coverage, which loses nothing", async () => {
    const { judge } = useJudge(
      NODE_TEST,
      'NODE_V8_COVERAGE=out node --test && cat out/* | grep -q \'"functionName":"add","ranges":.{[^}]*"count":1\'',
    );
    expect(await judge({ "maths.js": [BODY, GUARDED] })).toMatchObject(twoOfThree("maths.js"));
  });

  test.skipIf(isMissing("pytest", PYTHON))("in Python, imported or run as a script", async () => {
    const { judge } = useJudge(
      {
        "maths.py":
          'def add(a, b):\n    return a + b\n\n\ndef sub(a, b):\n    """Subtracts."""\n    return a - b\n',
        "tool.py": "def main():\n    print(1)\n\n\nmain()\n",
        "test_maths.py":
          "import subprocess, sys\nfrom maths import add\n\n\ndef test_adds():\n    assert add(2, 3) == 5\n    subprocess.run([sys.executable, 'tool.py'], check=True)\n",
      },
      `PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 ${PYTHON} -m pytest`,
    );
    const guarded = "    if a < 0:\n        raise ValueError(a)\n    return b + a\n";
    expect(await judge({ "maths.py": ["    return a + b\n", guarded] })).toMatchObject(
      twoOfThree("maths.py"),
    );
    expect(await judge({ "maths.py": ["Subtracts.", "Takes away."] })).toMatchObject(
      unverified("no code in it"),
    );
    expect(await judge({ "maths.py": ["def sub", "def pause():\n    pass\n\n\ndef sub"] })).toMatchObject(
      unverified("0 of 2 changed lines ran. Not run: maths.py:5-6."),
    );
    expect((await judge({ "tool.py": ["print(1)", "print(2)"] })).summary).toContain(
      "1 of 1 changed line ran.",
    );
  });

  test.skipIf(isMissing("Go", findProgram("go")))("in Go, where a file may never be compiled", async () => {
    const { judge } = useJudge({
      "go.mod": "module example.com/maths\n\ngo 1.19\n",
      "sums/sums.go": "package sums; func Add(a, b int) int {\n\treturn a + b\n}\n",
      "maths_test.go":
        'package maths\n\nimport "testing"\nimport "example.com/maths/sums"\n\nfunc TestAdds(t *testing.T) {\n\tif sums.Add(2, 3) != 5 {\n\t\tt.Fail()\n\t}\n}\n',
    });
    const env = {
      GOCACHE: join(tmpdir(), "taskloom-test-go-cache"),
      GOTOOLCHAIN: "local",
      GOFLAGS: "-vet=off",
    };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const guarded = "\tif a < 0 {\n\t\tpanic(a)\n\t}\n\treturn b + a\n";
    expect(await judge({ "sums/sums.go": ["\treturn a + b\n", guarded] })).toMatchObject(
      twoOfThree("sums/sums.go"),
    );
    expect(await judge({ "sums/sums_plan9.go": "package sums\n\nfunc broken( {\n" })).toMatchObject(
      unverified("The tests do not load sums/sums_plan9.go"),
    );
  });

  const C_PROJECT = {
    "add.c": "int add(int a, int b) {\n  return a + b;\n}\n",
    "test_add.c": '#include "add.c"\nint main(void) {\n  /* Two and three */\n  return add(2, 3) != 5;\n}\n',
  };

  test.skipIf(isMissing("make and cc", findProgram("make") && findProgram("cc")))(
    "with make, what is unknown is said",
    async () => {
      const { judge } = useJudge({ ...C_PROJECT, Makefile: "test:\n\tcc test_add.c -o check\n\t./check\n" });
      expect(await judge({ "unused.c": "int broken( {\n" })).toMatchObject({
        ...unverified("The tests do not load unused.c"),
        command: "make test",
      });
      const reworded = { "test_add.c": ["Two and three", "A small sum"] as [string, string] };
      expect(await judge({ "add.c": ["a + b", "b + a"], ...reworded })).toMatchObject(
        unverified("The tests read add.c, but which of its lines ran is not known."),
      );
      const listed = { Makefile: ["test_add.c", "test_add.c plus.c"] as [string, string] };
      const plus = { "plus.c": "int plus(int a, int b) { return a + b; }\n", ...listed };
      expect(
        (await judge({ ...plus, "add.c": ["return a + b", "int plus(int, int);\n  return plus(a, b)"] }))
          .verdict,
      ).toBe("unverified");
      expect(await judge({ "add.c": ["a + b", "a * b"], "test_add.c": ["!= 5", "!= 6"] })).toMatchObject({
        verdict: "refused",
        files: ["test_add.c"],
      });
    },
  );

  test.skipIf(isMissing("CMake", findProgram("ctest")))(
    "with CTest, each test counts, and a disabled one is lost",
    async () => {
      const tests = "add_test(NAME adds COMMAND sh -c true)\nadd_test(NAME other COMMAND sh -c true)\n";
      const { judge } = useJudge({
        "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)\nproject(m NONE)\nenable_testing()\n${tests}`,
      });
      expect(
        await judge({
          "CMakeLists.txt": [tests, `${tests}set_tests_properties(adds PROPERTIES DISABLED ON)\n`],
        }),
      ).toMatchObject({
        verdict: "failed",
        why: expect.stringMatching(/^Tests that are now skipped: adds\..* 1 ran, 2 before\./),
      });
    },
  );
});
