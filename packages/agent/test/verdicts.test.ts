import { expect, test } from "vitest";
import { readJunit } from "../src/proof/runners/read-junit.js";
import { compareResults } from "../src/proof/tests/compare-results.js";
import type { SuiteResult } from "../src/proof/tests/test-results.js";

const STATUSES = { "+": "passed", "-": "failed", "?": "skipped" } as const;

/** An exit code, then any report: "1: +a -b ?c". A name in capitals stands for a whole file. */
function suite(text: string): SuiteResult {
  const [code, report] = text.split(":");
  const tests = report
    ?.split(" ")
    .filter(Boolean)
    .map((each) => ({ id: each.slice(1), status: STATUSES[each[0] as "+"], isFile: /[A-Z]/.test(each) }));
  return { ok: code === "0", exitCode: Number(code), timedOut: false, tests, output: "" };
}

test.each([
  ["0", "0", "passed"],
  ["0", "1", "failed"],
  ["1", "1", "unverified"],
  ["1", "0", "passed"],
  ["1", "1: +a -b", "unverified"],
  ["0: +a", "0: +a +b ?c", "passed"],
  ["0: +a", "1: +a", "failed"],
  ["0: +a", "0", "failed"],
  ["1: +a -b", "1: +a -b", "no_new_failures"],
  ["1: +a -b", "1: +a -b -c", "failed"],
  ["1: +a -b", "0: +a", "failed"],
  ["1: +a -b", "0: +a ?b", "failed"],
  ["1: +a -b", "2", "failed"],
  ["1: +a -FILE", "0: +a +b", "passed"],
  ["1: +a", "1: +a", "unverified"],
  ["5:", "5:", "unverified"],
  ["0:", "0: ?a", "unverified"],
  ["5:", "1: -a", "failed"],
  ["5:", "0: +a", "passed"],
])("from %j to %j is %s", (before, after, verdict) => {
  expect(compareResults(suite(before), suite(after)).verdict).toBe(verdict);
});

test("a step that may change tests can drop one, which is said, but cannot break one", () => {
  const reason = "Tests that no longer run: b.";
  expect(compareResults(suite("0: +a +b"), suite("0: +a"), true)).toEqual({ verdict: "passed", reason });
  expect(compareResults(suite("0: +a +b"), suite("1: -a"), true).verdict).toBe("failed");
});

test("a new failure comes with its own message", () => {
  const now = { ...suite("1"), tests: [{ id: "a", status: "failed" as const, message: "1 is not 2" }] };
  expect(compareResults(suite("0: +a"), now).reason).toBe("New failures: a.\na: 1 is not 2");
});

test("a JUnit report is read with nested suites, escapes, bare elements and any number of entities", () => {
  const many = '<testcase classname="m" name="a &gt; b"/>'.repeat(3000);
  const tests = readJunit(`<?xml version="1.0"?><testsuites><testsuite name="s">
    <testcase classname="m" name="007"><skipped/></testcase>
    <testcase classname="" name="broken"><error message="a&#10;&amp;lt;">trace</error></testcase>
    <testsuite>${many}</testsuite></testsuite></testsuites>`);
  expect(tests).toHaveLength(3002);
  expect(tests.slice(0, 3)).toEqual([
    { id: "m > 007", status: "skipped" },
    { id: "broken", status: "failed", isFile: true, message: "a\n&lt;" },
    { id: "m > a > b", status: "passed" },
  ]);
});
