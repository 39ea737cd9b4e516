// A failure's first line names its cause. The rest is what the tests printed, which often quotes source code.
const OPENING = "\n```taskloom-output\n";
const FENCED = new RegExp(`${OPENING}([^]*?)(?:\n\`\`\`|$)`, "g");

/** A failure as a note or a question may quote it. The fence keeps the tests' output from other clones of the list. */
export function withFencedOutput(failure: string): string {
  const [cause = "", ...output] = failure.split("\n");
  if (output.length === 0) return cause;
  return `${cause}${OPENING}${output.join("\n").replaceAll("```", "'''")}\n\`\`\``;
}

/** A text for a reader without Markdown: the output stays, and its fence and empty lines go. */
export const withPlainOutput = (text: string): string =>
  text.replace(FENCED, (_, output: string) => `\n${output}`.trimEnd().replace(/\n\s*\n/g, "\n"));

const OMITTED = "\n[Output omitted]";

/** A text without what `withFencedOutput` fenced in it, even where that was cut short. */
export const withoutFencedOutput = (text: string): string => text.replace(FENCED, OMITTED);

/** A failure's cause alone. */
export const withoutOutput = (failure: string): string => failure.replace(/\n.*/s, OMITTED);
