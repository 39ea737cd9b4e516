import { shellWord } from "../tests/steps.js";
import type { TestResult } from "../tests/test-results.js";
import { type LineReader, MESSAGE_LINES } from "./line-reader.js";

const STATUSES = { PASS: "passed", FAIL: "failed", SKIP: "skipped" } as const;
// Not anchored at the start, since a test may print text with no line break.
const TEST_ENDS = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const TEST_SPEAKS = /^=== (?:RUN|CONT|NAME) +(\S+)/;
const PACKAGE_ENDS = /^(ok|FAIL|\?) *\t(\S+)(?:\s+(.*))?$/;

/**
 * Without `-v`, Go names only the tests that fail. A script that hides the command gets the flags through GOFLAGS, but
 * for `-coverpkg`, which would instrument what `go build` makes too.
 */
export function askGoForTests(
  command: string,
  isGoProject: boolean,
  cover?: { profile: string; packages: string[] },
): { command: string; flags?: string } {
  const profileAt = (at: number): string => `-coverprofile=${cover?.profile}-${at}`;
  const flagsAt = (at: number): string[] =>
    cover && !/ --?cover/.test(command) ? [profileAt(at), `-coverpkg=${cover.packages.join(",")}`] : [];
  if (/\bgo test\b/.test(command)) {
    const call = (_: string, at: number): string => ["go test -v", ...flagsAt(at).map(shellWord)].join(" ");
    return { command: command.replace(/\bgo test\b/g, call) };
  }
  const flags = [process.env.GOFLAGS, "-v", cover && JSON.stringify(profileAt(0))].filter(Boolean).join(" ");
  return isGoProject ? { command, flags } : { command };
}

interface OpenPackage {
  tests: TestResult[];
  said: Map<string, string[]>;
  speaker: string;
}

/** Reads `go test -v`, which prints one package after another, and `go test -json`, which names each line's package. */
export function goTestReader(): LineReader {
  let all: TestResult[] | undefined;
  const open = new Map<string, OpenPackage>();

  function readLine(line: string, stream: string): void {
    const current: OpenPackage = open.get(stream) ?? { tests: [], said: new Map(), speaker: "" };
    open.set(stream, current);
    const [, word, name] = TEST_ENDS.exec(line) ?? [];
    const [, outcome, path = "", remark] = PACKAGE_ENDS.exec(line) ?? [];
    const speaker = name ?? TEST_SPEAKS.exec(line)?.[1];
    if (name) current.tests.push({ id: name, status: STATUSES[word as keyof typeof STATUSES] });
    if (speaker) current.speaker = speaker;
    else if (outcome) {
      all ??= [];
      const messageOf = (test: string): string | undefined => current.said.get(test)?.join("\n");
      for (const { id, status } of current.tests) {
        all.push({ id: `${path} > ${id}`, status, ...(status !== "passed" && { message: messageOf(id) }) });
      }
      if (outcome === "FAIL" && !current.tests.some((test) => test.status === "failed")) {
        all.push({ id: path, status: "failed", isFile: true, message: messageOf(current.speaker) ?? remark });
      }
      open.delete(stream);
    } else if (!/^(PASS|FAIL|=== .*|\s*)$/.test(line)) {
      const lines = current.said.get(current.speaker) ?? [];
      if (lines.length < MESSAGE_LINES) current.said.set(current.speaker, [...lines, line.trim()]);
    }
  }

  return {
    read(line) {
      if (!/^\{"(Time|Action)":.*\}$/.test(line)) return readLine(line, "");
      try {
        const event = JSON.parse(line);
        if (event.Output) readLine(event.Output.trimEnd(), event.Package);
      } catch {
        // Some other program's line.
      }
    },
    results: () => all,
  };
}
