import { type Priority, priorityMeaning } from "@taskloom/core";

const WORD = "priorit(?:y|ies|é|ät)|prioridade?";
/** Where a heading may name a priority. "High-level design" and "Critical path" name none. */
const PLACES = [
  String.raw`(\p{L}+)[ -](?:${WORD})`,
  String.raw`(?:${WORD})[ :*-]{1,5}([\p{L}\d]+)`,
  String.raw`(?<![\p{L}\d])(P[0-4])(?![\p{L}\d])`,
  // A word by itself: the whole heading, its start as in "Urgent: the roof", or in brackets.
  String.raw`(?:^[^\p{L}]{0,20}|[(\[])(\p{L}+)(?=[^\p{L}]{0,20}$|\*{0,2}(?: ?[:()\]]| [-–—] ))`,
].map((pattern) => new RegExp(pattern, "giu"));
const PHRASES: [RegExp, Priority][] = [
  [/must[ -]haves?\b|top priorit/i, "high"],
  [/nice[ -]to[ -]haves?\b|lower priorit/i, "low"],
];

/** The priority that a heading names, as in "High Priority", "Priority: P1", "Priority 3" or "🔴 Critical". */
export function priorityOfHeading(heading: string): Priority | undefined {
  const text = heading.slice(0, 200).replace(/\s+/g, " ");
  const words = PLACES.flatMap((place) => [...text.matchAll(place)].map(([, word = ""]) => word));
  const named = words.map(
    (word) => priorityMeaning(/^\d$/.test(word) ? `p${Math.min(Number(word), 4)}` : word)?.value,
  );
  return named.find(Boolean) ?? PHRASES.find(([phrase]) => phrase.test(text))?.[1];
}
