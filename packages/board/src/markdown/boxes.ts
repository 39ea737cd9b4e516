/** A list item such as `- [x] Done`, by its line in the source. */
export interface Box {
  line: number;
  ticked: boolean;
}

/** The `[x]` that starts a list item, also a nested or a quoted one. */
export const BOX_MARK = /\[[ xX]\](?<=^[\s>*+\d.)-]+...)/;

const LINE_END = /(\r\n|\r|\n)/;

/**
 * Sets a box of `seen` in `current`, which someone may have edited since. Gives undefined if the box's line is gone,
 * or can no longer be told from another.
 */
export function setBox(seen: string, current: string, { line, ticked }: Box): string | undefined {
  const marked = (text = ""): string => text.replace(/\[[ xX]\]/, ticked ? "[x]" : "[ ]");
  // Line ends are kept, at the odd places.
  const [seenParts, parts] = [seen.split(LINE_END), current.split(LINE_END)];
  const wanted = marked(seenParts[2 * line]);
  const placesIn = (all: string[]): number[] =>
    all.flatMap((part, index) => (marked(part) === wanted ? [index] : []));
  const [before, now] = [placesIn(seenParts), placesIn(parts)];
  const place = now.length === before.length ? now[before.indexOf(2 * line)] : undefined;
  return place === undefined ? undefined : parts.with(place, wanted).join("");
}
