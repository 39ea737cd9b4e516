import { fingerprint } from "../text/fingerprint.js";
import { queryTerms } from "../text/search-terms.js";

export type Stemmer = (word: string) => string;

let stemmer: Stemmer | undefined;

/** The English stemmer, loaded on first use. Call it inside the transaction, so that closing the store waits for it. */
export async function loadStemmer(): Promise<Stemmer> {
  stemmer ??= (await import("stemmer")).stemmer;
  return stemmer;
}

const FILLERS = new Set("a an and at be by for from in into is it of on or the to with".split(" "));

/** Leaves out words such as "the", unless there are no others. */
export function withoutFillers(words: readonly string[]): string[] {
  const kept = words.filter((word) => !FILLERS.has(word));
  return kept.length > 0 ? kept : [...words];
}

/** The words that count in a title. */
export const titleWords = (title: string): string[] => withoutFillers(queryTerms(title));

/** The same for titles whose words start alike, in any order. It is stored, so a change here is a change of format. */
export const titleKeyOf = (words: readonly string[]): string =>
  fingerprint(words.map((word) => (/\d/.test(word) ? word : word.slice(0, 3))).sort());

/** What all of a word's forms start with: "retr" for "retry" and "retries". */
export function rootOf(word: string, stem: Stemmer): string {
  const stemmed = stem(word).replace(/i$/, "");
  let length = 0;
  while (length < stemmed.length && stemmed[length] === word[length]) length++;
  return length >= 3 ? word.slice(0, length) : word;
}

/** Whether `known` starts with `word` once one letter is changed, added, dropped or swapped with the next. */
export function startsWithTypo(known: string, word: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === known[at]) at++;
  if (at === word.length) return false;
  const rest = word.slice(at + 1);
  return (
    known.startsWith(rest, at + 1) ||
    known.startsWith(rest, at) ||
    known.startsWith(word.slice(at), at + 1) ||
    (word[at] === known[at + 1] && word[at + 1] === known[at] && known.startsWith(rest.slice(1), at + 2))
  );
}

/** Whether the two are one typo apart as whole words. */
export const isTypoOf = (known: string, word: string): boolean =>
  Math.abs(known.length - word.length) <= 1 && startsWithTypo(`${known} `, `${word} `);
