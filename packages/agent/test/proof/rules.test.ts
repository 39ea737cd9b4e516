import { expect, test } from "vitest";
import { testsIn, withTestsOf } from "../../src/proof/guards/rust-tests.js";
import { importsIn } from "../../src/proof/guards/undeclared-modules.js";
import { parseProjectFile } from "../../src/proof/recipe.js";
import { askCargoForTests, cargoTestReader } from "../../src/proof/runners/cargo-test.js";
import { goTestReader } from "../../src/proof/runners/go-test.js";
import type { LineReader } from "../../src/proof/runners/line-reader.js";
import { readJunit } from "../../src/proof/runners/read-junit.js";
import { tapReader } from "../../src/proof/runners/tap.js";
import { compareResults } from "../../src/proof/tests/compare-results.js";
import { isWrittenIn } from "../../src/proof/tests/lost-tests.js";
import { testsNamed } from "../../src/proof/tests/must-pass.js";
import { stepsOf } from "../../src/proof/tests/steps.js";

test.each([
  ["tests/test_a.py::test_add", "tests.test_a > test_add", true],
  ["tests/test_a.py::TestA::test_add", "tests.test_a.TestA > test_add[1-2]", true],
  ["tests\\test_a.py", "tests.test_a > test_add", true],
  ["maths adds up", "test/a.test.js > maths > adds up", true],
  ["a.test.ts › maths › adds 1.5", "src/a.test.ts > maths > adds 1.5", true],
  ["TestAdd", "example.com/m > TestAdd/zero", true],
  ["tests::adds", "m/src/lib.rs > tests::adds", true],
  ["adds", "a.test.js > adds negative numbers", false],
  ["test_add", "test_a > test_add_more", false],
  ["b.test.js > adds", "a.test.js > adds", false],
  ["...", "a.test.js > adds", false],
])("%j in must_pass names %j: %s", (name, id, matches) => {
  expect(testsNamed(name, [{ id, status: "passed" }]).length > 0).toBe(matches);
});

test.each([
  [
    '\ufeff{\r\n"verify": " make test ", "copy": ".env", "checks": "lint"}',
    { verify: "make test", copy: [".env"], checks: { lint: "lint" } },
  ],
  [
    '{"copy": ["./config\\\\local/"], "checks": {"types": "tsc"}}',
    { copy: ["config/local"], checks: { types: "tsc" } },
  ],
])("the project file %j is read", (text, settings) => {
  expect(parseProjectFile(text)).toEqual(settings);
});

test.each([
  ['{"verfy": "make"}', "unknown key verfy"],
  ['{"verify": ["make"]}', "verify must be a command"],
  ['{"copy": ["a/../../b"]}', "copy.0 must be a path inside"],
  ['{"copy": ["/etc/hosts"]}', "inside the project"],
  ['{"copy": [".env*"]}', "with no *"],
  ['{"verify": "make",}', "not JSON"],
  ["[]", "one JSON object"],
])("the project file %j is refused", (text, why) => {
  expect(parseProjectFile(text)).toContain(why);
});

test("Rust's inline tests are told from its code, whatever braces their strings hold", () => {
  const code = "#[derive(Debug)]\nstruct A<'a>(&'a str);\nfn a() -> char { '}' } // {\n";
  const tests =
    '#[cfg(test)]\nuse b::{c, d};\n#[cfg(test)]\nmod tests {\n  #[test] fn t() { r#"}"#; "\\"}"; }\n}';
  const other = "#[should_panic]\n#[test]\nfn u() {}";
  expect(testsIn(`${code}${tests}\nfn after() {}\n`)).toBe(tests);
  expect(withTestsOf(code + tests, `fn old() {}\n${other}`)).toBe(`${code}\n${other}`);
});

test("imports are of packages, by name or by path", () => {
  const line =
    'import a from "@s/a/b"; require("fs"); require("./c"); import("../node_modules/d/e.js"); import "node:test"';
  expect(importsIn("a.ts", line).map((each) => each.name)).toEqual(["@s/a", "d"]);
});

function read(reader: LineReader, output: string) {
  for (const line of output.split("\n")) reader.read(line);
  return reader
    .results()
    ?.map(({ id, status, message }) => [status, id, message].filter(Boolean).join(" | "));
}

test("Go's output is read with subtests, stray text, a broken package and -json", () => {
  const json = (Package: string, Output: string) =>
    JSON.stringify({ Time: "", Action: "output", Package, Output });
  const output = [
    "=== RUN   TestA\n=== RUN   TestA/x\n    a_test.go:5: got 1\n--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/x (0.00s)",
    "=== RUN   TestB\nno break--- PASS: TestB (0.01s)\nFAIL\nFAIL\tm/a\t0.1s",
    "FAIL\tm/b [build failed]\n?   \tm/c\t[no test files]",
    json("m/d", "--- SKIP: TestD (0.00s)\n"),
    json("m/e", "ok  \tm/e\t(cached)\n"),
    json("m/d", "ok  \tm/d\t0.1s\n"),
  ];
  expect(read(goTestReader(), output.join("\n"))).toEqual([
    "failed | m/a > TestA",
    "failed | m/a > TestA/x | a_test.go:5: got 1",
    "passed | m/a > TestB",
    "failed | m/b | [build failed]",
    "skipped | m/d > TestD",
  ]);
  expect(read(goTestReader(), "ok 1 - a TAP line\nFAIL a.test.js")).toBeUndefined();
});

test("Cargo's output is read with every kind of target, and a crash", () => {
  const output = `     Running unittests src/lib.rs (target/debug/deps/m-0a1b)
running 3 tests
test a ... printed
ok
test b ... ignored, slow
test c - should panic ... FAILED
---- c stdout ----
test d ... ok
failures:
test result: FAILED. 1 passed
     Running tests\\all.rs (target\\debug\\deps\\all-0a1b.exe)
running 1 test
   Doc-tests m
running 1 test
test src/lib.rs - add (line 3) ... ok
test result: ok. 1 passed`;
  expect(read(cargoTestReader(), output)).toEqual([
    "passed | m/src/lib.rs > a",
    "skipped | m/src/lib.rs > b",
    "failed | m/src/lib.rs > c - should panic | test d ... ok",
    "failed | all/tests/all.rs | The test program ended before its tests did.",
    "passed | m/doc > src/lib.rs - add",
  ]);
  expect(askCargoForTests("cargo build -q && cargo test -q --all")).toBe(
    "cargo build -q && cargo test --no-fail-fast --all",
  );
});

test.each([
  ["src/lib.rs", "maths/doc > src/lib.rs - add", true],
  ["src/lib.rs", "maths/tests/lib.rs > adds", false],
  ["src/maths/sums.py", "src.maths.sums > maths.sums.add", true],
  ["sums.py", "tests.sums > test_add", false],
  ["maths.js", "test/maths.js > adds", false],
])("whether %s holds the test %s", (path, id, holds) => {
  expect(isWrittenIn(path, { id, status: "passed" })).toBe(holds);
});

test("both blocks of Rust 2024's documentation tests are read, though the first has a failure", () => {
  const output = `   Doc-tests m
running 1 test
test src/lib.rs - add (line 3) ... FAILED
failures:
---- src/lib.rs - add (line 3) stdout ----
left: 6
failures:
    src/lib.rs - add (line 3)
test result: FAILED. 0 passed
running 1 test
test src/lib.rs - sub (line 9) - compile fail ... ok
test result: ok. 1 passed`;
  expect(read(cargoTestReader(), output)).toEqual([
    "failed | m/doc > src/lib.rs - add | left: 6",
    "passed | m/doc > src/lib.rs - sub - compile fail",
  ]);
});

test("TAP is read as tape, Ava, Bats and node-tap write it", () => {
  const tape =
    "TAP version 13\n# adds\nok 1 equal\nnot ok 2 sum\n  ---\n    actual: 6\n  ...\n# SKIP later\n# subs\nok 3 equal\n\n1..3\n# pass  2";
  expect(read(tapReader(), tape)).toEqual([
    "failed | adds | sum\nactual: 6",
    "skipped | later",
    "passed | subs",
  ]);
  const ava = "TAP version 13\nok 1 - a › adds\nok 2 - a › later # SKIP\nnot ok 3 - a › soon # TODO\n1..3";
  expect(read(tapReader(), ava)).toEqual(["passed | adds", "skipped | later", "skipped | soon"]);
  expect(read(tapReader(), "1..3\nnot ok 1 adds\n# in a.bats\nok 2 subs")).toEqual([
    "failed | adds | # in a.bats",
    "passed | subs",
    "failed | TAP | The tests ended before their plan did.",
  ]);
  const nested = "TAP version 14\n# Subtest: a.js\n    ok 1 - adds\n    1..1\nok 1 - a.js # time=3ms\n1..1";
  expect(read(tapReader(), nested)).toEqual(["passed | a.js > adds", "passed | a.js"]);
  expect(read(tapReader(), "ok then\n# not TAP")).toBeUndefined();
});

test("Ava's tests keep their names when a second file makes it put the files' names first", () => {
  const resultOf = (...points) => {
    const reader = tapReader();
    for (const line of ["TAP version 13", ...points, `1..${points.length}`]) reader.read(line);
    return { ok: true, exitCode: 0, timedOut: false, output: "", tests: reader.results() };
  };
  const [before, now] = [
    resultOf("ok 1 - adds"),
    resultOf("ok 1 - test › odd › is odd", "ok 2 - test › adds"),
  ];
  expect(compareResults(before, now).verdict).toBe("passed");
  expect(compareResults(now, before)).toMatchObject({ verdict: "failed", failing: ["is odd"] });
  expect(testsNamed("test/odd.js", now.tests)).toMatchObject([{ id: "is odd" }]);
});

test("CTest's tests are no files, and say how they ended in an attribute", () => {
  const cases = `<testcase name="a" classname="a" status="run"/><testcase name="b" classname="b" status="disabled"/>
    <testcase name="c" classname="c" status="fail"><failure message=""/><system-out>got 6</system-out></testcase>`;
  expect(readJunit(`<testsuite>${cases}</testsuite>`)).toEqual([
    { id: "a", status: "passed" },
    { id: "b", status: "skipped" },
    { id: "c", status: "failed", message: "got 6" },
  ]);
});

test.each([
  ["npm test", ["npm run lint", "tsc", "vitest 2>&1"]],
  [
    "cd web && A=1 && make 'a && b' && ./check",
    ["cd web && A=1 && make 'a && b'", "cd web && A=1 && ./check"],
  ],
  ["lint && vitest || true", ["lint && vitest || true"]],
  ["(cd a && make) && b", ["(cd a && make) && b"]],
  ["yarn loop", ["a", "yarn loop"]],
])("the steps of %j", (command, lines) => {
  const scripts = {
    pretest: "npm run lint",
    lint: "eslint",
    test: "tsc && vitest 2>&1",
    loop: "a && yarn loop",
  };
  expect(stepsOf(command, scripts).map((step) => step.line)).toEqual(lines);
});
