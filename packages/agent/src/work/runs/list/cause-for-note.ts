import { cutText, withFencedOutput } from "@taskloom/core";

const LONGEST_CAUSE = 800;
/** A line of a stack trace from Node or Java, Python (with its source line), Go or Rust. */
const FRAME =
  /^[ \t]*(?:at .*(?:\)|:\d+)(?: \{)?|❯ .*:\d+:\d+|File ".*", line \d+.*(?:\n {4,}.*)*|Traceback \(most recent call last\):|\S+\.go:\d+ \+0x\w+|\d+: \S+::\S+)$\n?/gm;
const KEPT_AS = /\nThe edits (?:are|were not) kept.*$/;

/**
 * A step's failure, short enough for a note, which every later reader of the task pays for. It keeps the start, which
 * names the cause, and the last line if that says where the edits went. The run's own reply has the rest.
 */
export function causeForNote(detail = ""): string {
  const whereTo = KEPT_AS.exec(detail)?.[0] ?? "";
  const failure = detail.slice(0, detail.length - whereTo.length).replace(FRAME, "");
  return withFencedOutput(cutText(failure.replace(/\n\s*\n/g, "\n").trim(), LONGEST_CAUSE)) + whereTo;
}
