import type { TaskCache } from "../draft/task-cache.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { TASK_STATES, type TaskRecord } from "../model/task-record.js";
import { isUnfinished, UNFINISHED_STATES } from "../model/task-state.js";
import { totalIn } from "../queries/totals.js";
import { isTypoOf, rootOf, type Stemmer, titleKeyOf, titleWords } from "./word-forms.js";

/**
 * Words that are each common, but seldom together, take a text index time in proportion to the list. So on a list
 * longer than this, such words are sought by the key of the title instead.
 */
const SEARCHED_WHOLE = 5000;
const MOST_WITH_RARE_TERM = 50;
const MOST_TERMS_REMEMBERED = 5000;
const CANDIDATES = 10;
const SHOWN = 3;
const WORDS_SOUGHT = 12;
/** Shorter words that differ by a letter are mostly different words, as "login" and "logic" are. */
const SHORTEST_TYPO = 6;
/** One more word changes what a shorter title means. */
const FEWEST_TO_EXTEND = 3;

const hasDigit = (word: string): boolean => /\d/.test(word);

/** The same words in any form or order, but for a typo, or for one more word that is not a number. */
function areAlike(first: string[], second: string[], stem: Stemmer): boolean {
  const [fewer, more] = first.length <= second.length ? [first, second] : [second, first];
  if (more.length - fewer.length > (fewer.length >= FEWEST_TO_EXTEND ? 1 : 0)) return false;
  const isSame = (a: string, b: string): boolean =>
    a === b ||
    (a[0] === b[0] && stem(a) === stem(b)) ||
    (Math.max(a.length, b.length) >= SHORTEST_TYPO && !hasDigit(a + b) && isTypoOf(a, b));
  return (
    fewer.every((word) => more.some((other) => isSame(word, other))) &&
    more.every((word) => !hasDigit(word) || fewer.includes(word))
  );
}

/** Whether a title that `areAlike` accepts could lack this word, or have a typo in it. */
const mayDiffer = (word: string, words: readonly string[]): boolean =>
  !hasDigit(word) && (words.length > FEWEST_TO_EXTEND || word.length >= SHORTEST_TYPO - 1);

/** Sets of words, one of which a look-alike has whole. A word that differs is in one half, so the other finds the task. */
function waysToFind(words: string[]): string[][] {
  const doubtful = words.filter((word) => mayDiffer(word, words));
  const certain = words.filter((word) => !doubtful.includes(word));
  if (doubtful.length <= 1) return [certain.length > 0 ? certain : words];
  const middle = Math.ceil(doubtful.length / 2);
  return [doubtful.slice(0, middle), doubtful.slice(middle)].map((half) => [...half, ...certain]);
}

/** Whether few tasks have one of the terms. A term that is found to be `common` is not counted again. */
async function hasRareTerm(
  { tx }: TaskCache,
  terms: readonly string[],
  common: Set<string>,
): Promise<boolean> {
  for (const term of terms.filter((each) => !common.has(each))) {
    const count = await tx.count({ states: TASK_STATES, terms: [term] }, MOST_WITH_RARE_TERM + 1);
    if (count <= MOST_WITH_RARE_TERM) return true;
    if (common.size === MOST_TERMS_REMEMBERED) common.clear();
    common.add(term);
  }
  return false;
}

/** The tasks whose titles' words start as these do, or as all but one of them. */
async function findByTitleKey(cache: TaskCache, words: readonly string[]): Promise<TaskRecord[]> {
  const mayLackOne = words.length > FEWEST_TO_EXTEND && words.length <= WORDS_SOUGHT;
  const ids: number[] = [];
  for (const some of [words, ...(mayLackOne ? words.map((_, index) => words.toSpliced(index, 1)) : [])])
    ids.push(...(await cache.idsWith(INDEX_KEY.titled(titleKeyOf(some)), CANDIDATES)));
  return ids.length > 0 ? (await cache.tx.get(ids)).filter(isUnfinished) : [];
}

/** The unfinished tasks that have nearly the same title, newest first. */
export async function findLookAlikes(
  cache: TaskCache,
  task: TaskRecord,
  { stem, commonTerms }: { stem: Stemmer; commonTerms: Set<string> },
): Promise<TaskRecord[]> {
  const words = titleWords(task.title);
  if (words.length === 0 || totalIn(cache, UNFINISHED_STATES) === 0) return [];
  const isShortList = totalIn(cache, TASK_STATES) <= SEARCHED_WHOLE;
  const find = async (some: string[]): Promise<TaskRecord[]> => {
    const terms = some.map((word) => rootOf(word, stem));
    if (!isShortList && !(await hasRareTerm(cache, terms, commonTerms))) return [];
    // The highest ids will do. On a shared list, the order of creation would slow every add.
    return cache.tx.find({ states: UNFINISHED_STATES, terms, sort: "newest", limit: CANDIDATES });
  };

  const sought = words.slice(0, WORDS_SOUGHT);
  const found: TaskRecord[][] = [];
  for (const some of waysToFind(sought)) found.push(await find(some));
  const isCrowded = found.every((tasks) => tasks.length === CANDIDATES);
  if (isCrowded && sought.some((word) => mayDiffer(word, sought))) found.push(await find(sought));
  if (isCrowded || !isShortList) found.push(await findByTitleKey(cache, words));

  const candidates = new Map(found.flat().map((other) => [other.id, other]));
  const alike = [...candidates.values()]
    .filter((other) => other.id !== task.id && areAlike(words, titleWords(other.title), stem))
    .sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt) || b.id - a.id);
  return cache.remember(alike.slice(0, SHOWN));
}
