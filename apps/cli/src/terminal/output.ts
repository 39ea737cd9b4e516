import { type Line, type Style, spansOf } from "./line.js";
import { safeJson, safeText } from "./safe-text.js";

const CODES: Record<Style, number> = {
  bold: 1,
  dim: 2,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
};

/** The one way to write to stdout or stderr. */
export interface Output {
  isTerminal: boolean;
  /** The columns to fit. Infinite when piped, so that nothing is cut. */
  width: number;
  print(lines: readonly Line[]): void;
  printJson(value: unknown): void;
  /** Rewrites the current line, for progress; an empty line clears it. Does nothing when piped. */
  status(line: Line): void;
  /** Prints lines for good, and below them a block that the next call replaces. Each line of the block must fit. */
  redraw(lines: readonly Line[], block: readonly Line[]): void;
}

function createOutput(stream: NodeJS.WriteStream): Output {
  const { NO_COLOR, FORCE_COLOR, TERM, COLUMNS } = process.env;
  const isTerminal = stream.isTTY === true;
  const canDraw = isTerminal && TERM !== "dumb";
  const hasColour = !NO_COLOR && (FORCE_COLOR ? !/^(0|false)$/.test(FORCE_COLOR) : canDraw);
  const render = (line: Line): string =>
    spansOf(line)
      .map(({ text, style }) =>
        hasColour && style && text ? `\x1b[${CODES[style]}m${safeText(text)}\x1b[0m` : safeText(text),
      )
      .join("");
  const print = (lines: readonly Line[]): void =>
    void stream.write(lines.map((line) => `${render(line)}\n`).join(""));

  let blockHeight = 0;
  const redraw: Output["redraw"] = (lines, block) => {
    const erase = blockHeight > 0 ? `\r\x1b[${blockHeight}A\x1b[J` : "";
    blockHeight = canDraw ? block.length : 0;
    stream.write(erase + [...lines, ...(canDraw ? block : [])].map((line) => `${render(line)}\n`).join(""));
  };

  // A reader such as `head` may leave early, and a terminal may close. The command still finishes, and closes its store.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  });
  return {
    isTerminal,
    get width() {
      return (isTerminal ? stream.columns || 80 : Number(COLUMNS)) || Number.POSITIVE_INFINITY;
    },
    print,
    redraw,
    printJson: (value) => void stream.write(`${safeJson(value)}\n`),
    status: (line) => void (canDraw && stream.write(`\r\x1b[K${render(line)}`)),
  };
}

export const stdout = createOutput(process.stdout);
export const stderr = createOutput(process.stderr);
