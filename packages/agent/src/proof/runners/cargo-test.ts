import type { TestResult } from "../tests/test-results.js";
import { type LineReader, MESSAGE_LINES } from "./line-reader.js";

const TARGET = /^\s+Running (?:unittests )?(\S.*?) \(.*[\\/]([^\\/]+)-[0-9a-f]+(?:\.exe)?\)$/;
const DOC_TARGET = /^\s+Doc-tests (\S+)$/;
const TEST = /^test (.+?) \.\.\. ?(.*)$/;
const OUTCOME = /^(ok|FAILED|ignored)(?:$|, )/;
const OWN_OUTPUT = /^---- (.+) stdout ----$/;

/** Cargo would stop at the first target that fails, and names no test when it is quiet. */
export const askCargoForTests = (command: string): string =>
  command.replace(/\bcargo( \+\S+)? test\b[^;&|]*/g, (call) =>
    call.replace(/ (-q|--quiet|--no-fail-fast)(?= |$)/g, "").replace(/ test\b/, " test --no-fail-fast"),
  );

/** Reads what `cargo test` prints. Stable Rust has no report for programs. */
export function cargoTestReader(): LineReader {
  let all: TestResult[] | undefined;
  let target: string | undefined;
  let byName = new Map<string, TestResult>();
  /** A test whose outcome comes after what it printed. */
  let unfinished: TestResult | undefined;
  let quoted: { test?: TestResult; lines: string[] } | undefined;
  let hasCrashed = false;

  function endTarget(): void {
    const message = "The test program ended before its tests did.";
    if (hasCrashed) all?.push({ id: target ?? "cargo", status: "failed", isFile: true, message });
    hasCrashed = false;
    byName = new Map();
    quoted = unfinished = undefined;
  }

  function finish(test: TestResult, text: string): void {
    const word = OUTCOME.exec(text)?.[1];
    unfinished = word ? undefined : test;
    if (word) test.status = word === "ok" ? "passed" : word === "ignored" ? "skipped" : "failed";
  }

  return {
    read(line) {
      const [, source, crate] = TARGET.exec(line) ?? [];
      const documented = DOC_TARGET.exec(line)?.[1];
      if (source || documented) {
        endTarget();
        target = documented ? `${documented}/doc` : `${crate}/${source?.replaceAll("\\", "/")}`;
        return;
      }
      if (target === undefined) return;
      const [, name, rest = ""] = TEST.exec(line) ?? [];
      const owner = OWN_OUTPUT.exec(line)?.[1];
      if (/^running \d+ tests?$/.test(line) && !quoted) {
        all ??= [];
        hasCrashed = true;
      } else if (line.startsWith("test result: ")) {
        hasCrashed = false;
        // A second block of documentation tests may follow, as in Rust 2024.
        if (!quoted?.test) quoted = undefined;
      } else if (owner) quoted = { test: byName.get(owner), lines: [] };
      else if (quoted) {
        if (line === "failures:") quoted.test = undefined;
        if (!quoted.test || /^(note: run with|$)/.test(line) || quoted.lines.length >= MESSAGE_LINES) return;
        // The thread's number differs from run to run.
        quoted.lines.push(line.replace(/^thread '.*?'( \(\d+\))? /, ""));
        quoted.test.message = quoted.lines.join("\n");
      } else if (name) {
        // A documentation test is named for its line, which any edit above it moves.
        const test: TestResult = { id: `${target} > ${name.replace(/ \(line \d+\)/, "")}`, status: "failed" };
        all?.push(test);
        byName.set(name.replace(/ - (should panic|compile( fail)?)$/, ""), test);
        finish(test, rest);
      } else if (unfinished) finish(unfinished, line);
    },
    results() {
      endTarget();
      return all;
    },
  };
}
