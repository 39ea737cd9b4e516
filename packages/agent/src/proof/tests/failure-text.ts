// A failure is read by a model, which pays for each word. Its first line stands alone.
import { cutText } from "@taskloom/core";
import { oneLine, someOf } from "../../refusals.js";
import { failuresIn, idsOf, type SuiteResult, type TestResult } from "./test-results.js";

const MOST_CAUSES = 10;
const CAUSES_LENGTH = 1200;
const LOG_LENGTH = 2000;
/** A line of a stack trace that is about Node or an installed package, and not about the project. */
const FOREIGN_FRAME = /^\s*(at|❯) .*(node:|node_modules[\\/]).*\n?/gm;

/** The heading with the tests' names, the first test's whole message, and a line for each of the next few. */
export function describeFailures(heading: string, tests: readonly TestResult[]): string {
  let length = 0;
  const causes = tests
    .filter((test) => test.message)
    .slice(0, MOST_CAUSES)
    .map(
      ({ id, message = "" }, index) =>
        `${cutText(id, 200)}: ${index === 0 ? message : cutText(oneLine(message), 160)}`,
    )
    .filter((line) => {
      length += line.length;
      return length <= CAUSES_LENGTH;
    });
  return [`${heading}: ${someOf(idsOf(tests), tests.length > 3 ? 1 : 3)}.`, ...causes].join("\n");
}

/** The last lines of an output. Paths are made relative, so that nobody goes to edit the copy that was tested. */
export function endOfOutput(output: string, worktree: string): string {
  const text = output
    .slice(-20 * LOG_LENGTH)
    .replaceAll(worktree, ".")
    .replace(FOREIGN_FRAME, "")
    .replace(/\n\s*\n/g, "\n");
  if (text.length <= LOG_LENGTH) return text;
  return `…\n${text.slice(-LOG_LENGTH).replace(/^.*\n/, "")}`.toWellFormed();
}

/** Whether the output may give a cause that the messages of the `failing` tests do not, such as a compiler's error. */
export function needsOutput(result: SuiteResult, failing: readonly string[] = []): boolean {
  const named = new Set(failing);
  const failures = failuresIn(result).filter((test) => named.has(test.id));
  return failures.length > 0 ? failures.some((test) => test.isFile || !test.message) : !result.ok;
}
