import { withPlainOutput } from "@taskloom/core";
import { type Line, type Span, type Style, spansOf, styled } from "./line.js";
import { safeText } from "./safe-text.js";
import { isNarrow, textWidth } from "./text-width.js";

let graphemes: Intl.Segmenter | undefined;

/** The columns that the line takes once printed. */
export const widthOf = (line: Line): number =>
  spansOf(line).reduce((sum, { text }) => sum + textWidth(safeText(text)), 0);

export const widest = (lines: readonly Line[]): number =>
  lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);

export const spaces = (count: number): string => " ".repeat(Math.max(count, 0));

export const padded = (line: Line, width: number): Span[] => [
  ...spansOf(line),
  { text: spaces(width - widthOf(line)) },
];

/** The parts that are there, with a separator between them. */
export function joined(parts: readonly (Line | false | undefined)[], separator = "  "): Span[] {
  const present = parts.filter((part): part is Line => Boolean(part && part.length > 0));
  return present.flatMap((part, index) => spansOf(index === 0 ? part : [separator, ...spansOf(part)]));
}

/** The longest start of the text that fits, in whole characters. */
function startOf(text: string, width: number): string {
  if (isNarrow(text)) return text.slice(0, Math.max(width, 0));
  graphemes ??= new Intl.Segmenter();
  let used = 0;
  for (const { segment, index } of graphemes.segment(text)) {
    used += widthOf(segment);
    if (used > width) return text.slice(0, index);
  }
  return text;
}

/** Cuts the line to the width, ending in "…" if anything is lost. */
export function fitted(line: Line, width: number): Span[] {
  if (width === Number.POSITIVE_INFINITY || widthOf(line) <= width) return spansOf(line);
  const kept: Span[] = [];
  for (const { text, style } of spansOf(line)) {
    const start = startOf(text, width - 1 - widthOf(kept));
    if (start !== text) return [...kept, styled(style, `${start.trimEnd()}…`)];
    kept.push({ text, style });
  }
  return kept;
}

function wrapParagraph(paragraph: string, width: number): string[] {
  const lines: string[] = [];
  let rest = paragraph.trimEnd();
  do {
    // A bounded window keeps a very long paragraph linear.
    const start = startOf(rest.slice(0, width * 32), width) || rest.slice(0, width * 32);
    const endsAtWord = start.length === rest.length || rest[start.length] === " ";
    const line = endsAtWord ? start : (/^.*\S(?= )/.exec(start)?.[0] ?? start);
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  } while (rest);
  return lines;
}

/** Text of many lines after a prefix, broken at words where it can be, and indented to stay clear of the prefix. */
export function wrapped(prefix: Line, text: string, width: number, style?: Style): Line[] {
  const indent = widthOf(prefix);
  const room = Math.max(width - indent, 10);
  return withPlainOutput(text)
    .replaceAll("\t", "    ")
    .split(/\r\n|[\r\n]/)
    .flatMap((paragraph) => (Number.isFinite(room) ? wrapParagraph(paragraph, room) : [paragraph]))
    .map((line, index) => [...spansOf(index === 0 ? prefix : line && spaces(indent)), styled(style, line)]);
}

export type Field = readonly [label: string, value: string | false | undefined, style?: Style];

/** Labels and values in two columns. A field with no value is left out. */
export function fields(all: readonly Field[], width: number): Line[] {
  const present = all.filter(([, value]) => value);
  const labelWidth = widest(present.map(([label]) => label)) + 2;
  return present.flatMap(([label, value, style]) =>
    wrapped(["  ", ...padded([styled("dim", label)], labelWidth)], value || "", width, style),
  );
}
