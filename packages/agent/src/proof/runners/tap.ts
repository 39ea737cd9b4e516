import type { TestResult } from "../tests/test-results.js";
import { type LineReader, MESSAGE_LINES } from "./line-reader.js";

const POINT = /^( *)(not )?ok\b *\d* *(- )?(.*?)(?: *(?<!\\)# *(?:(skip|todo)\S*(?: .*)?|time=.*))?$/i;
const COMMENT = /^( *)# (Subtest: )?(.+)$/;
const PLAN = /^1\.\.(\d+)/;

/**
 * Ava starts a title with the part of its file's path that sets it apart from the other files, as in `unit › sum › adds`.
 * A new file can so rename every test, and only the title is a lasting id. Files end in any order, so they are sorted.
 */
function withoutFilesInIds(tests: readonly TestResult[]): TestResult[] {
  return tests
    .map((test): TestResult => {
      const [, file, id] = /^(.+) › (.+)$/.exec(test.id) ?? [];
      return id ? { ...test, id, file } : test;
    })
    .sort((a, b) => (a.file ?? "").localeCompare(b.file ?? "", "en"));
}

/**
 * Reads the Test Anything Protocol. Ava, Bats and node-tap write a line for each test. Tape writes a test's name as a
 * comment, and then a line with no dash for each assertion: those are gathered into that test.
 */
export function tapReader(): LineReader {
  const all: TestResult[] = [];
  let [isTap, hasHeader, points] = [false, false, 0];
  let planned: number | undefined;
  let heading: { name: string; test?: TestResult } | undefined;
  /** The open subtests, by their indentation. */
  const parents = new Map<number, string>();
  /** The failure whose block of details comes next. */
  let failure: { test: TestResult; linesLeft: number } | undefined;

  function endStream(): void {
    if ((hasHeader && planned === undefined) || points < (planned ?? 0)) {
      all.push({
        id: "TAP",
        status: "failed",
        isFile: true,
        message: "The tests ended before their plan did.",
      });
    }
    [hasHeader, points, planned, heading] = [false, 0, undefined, undefined];
  }

  function readPoint([, indent = "", not, dash, name = "", directive]: RegExpExecArray): void {
    if (indent === "") points++;
    const status = directive ? "skipped" : not ? "failed" : "passed";
    for (const depth of parents.keys()) if (depth >= indent.length) parents.delete(depth);
    const group = hasHeader && !dash ? heading : undefined;
    const test = group?.test ?? { id: group?.name ?? [...parents.values(), name].join(" > "), status };
    if (!group?.test) all.push(test);
    if (group) group.test = test;
    if (status === "failed" || test.status === "skipped") test.status = status;
    failure = status === "failed" ? { test, linesLeft: MESSAGE_LINES } : undefined;
    if (failure && group) test.message = [test.message, name].filter(Boolean).join("\n");
  }

  return {
    read(line) {
      const point = POINT.exec(line);
      const [, indent = "", subtest, comment] = COMMENT.exec(line) ?? [];
      const plan = PLAN.exec(line)?.[1];
      if (/^TAP version \d+$/.test(line)) {
        endStream();
        isTap = hasHeader = true;
      } else if (plan) {
        isTap = true;
        planned = Number(plan);
      } else if (point && (point[1] === "" || parents.size > 0)) readPoint(point);
      else if (comment && subtest) parents.set(indent.length, comment);
      else if (comment?.startsWith("SKIP ")) all.push({ id: comment.slice(5), status: "skipped" });
      else if (comment && hasHeader) heading = { name: comment };
      else if (/^\s+(\.\.\.|stack:.*)$/.test(line)) failure = undefined;
      else if (failure && /^(\s+(?!---)\S|#)/.test(line) && failure.linesLeft-- > 0) {
        failure.test.message = [failure.test.message, line.trim()].filter(Boolean).join("\n");
      }
    },
    results() {
      endStream();
      return isTap ? withoutFilesInIds(all) : undefined;
    },
  };
}
