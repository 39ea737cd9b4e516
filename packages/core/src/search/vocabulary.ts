import type { TaskCache } from "../draft/task-cache.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { caseless } from "../model/names.js";
import type { TaskRecord } from "../model/task-record.js";
import { LIVE_STATES } from "../model/task-state.js";
import { totalIn } from "../queries/totals.js";
import { positionOf } from "../store/compare-positions.js";
import type { Position } from "../store/task-query.js";
import type { TaskStore } from "../store/task-store.js";
import { queryTerms } from "../text/search-terms.js";

/** Pasted logs would fill the vocabulary with noise, so only the start of a description is read. */
export const DESCRIPTION_READ = 2000;
const TASKS_AT_ONCE = 500;
const MOST_EDITS_FOLLOWED = 1000;
/** On a longer list, reading every task takes long enough to be felt. */
export const QUICKLY_LEARNT = 5000;
const LISTS_KEPT = 20;

/**
 * The words that a list uses, from which a query's near misses are picked. It only ever gains words. Each is checked
 * against the store before it counts, so a word that is no longer used changes no result.
 */
export interface Vocabulary {
  words: Set<string>;
  /** The same words, one to a line. Searching this is many times quicker than going through the set. */
  lines: string;
  /** Each project's name in lower case, with its words. The store's text index does not hold these. */
  projects: Map<string, string[]>;
  asOfChange: number;
}

export const emptyVocabulary = (): Vocabulary => ({
  words: new Set(),
  lines: "",
  projects: new Map(),
  asOfChange: 0,
});

const kept = new WeakMap<TaskStore, Map<string, Vocabulary>>();

/** The words that hold this text anywhere. */
export function wordsWith({ lines }: Vocabulary, part: string): string[] {
  const found: string[] = [];
  for (let at = lines.indexOf(part); at >= 0 && at < lines.length; ) {
    const end = lines.indexOf("\n", at);
    found.push(lines.slice(lines.lastIndexOf("\n", at) + 1, end));
    at = lines.indexOf(part, end + 1);
  }
  return found;
}

function learn(vocabulary: Vocabulary, { title, description = "", tags, project }: TaskRecord): void {
  const { words, projects } = vocabulary;
  for (const word of queryTerms(`${title} ${tags.join(" ")} ${description.slice(0, DESCRIPTION_READ)}`)) {
    if (words.has(word) || /^\d+$/.test(word)) continue;
    // Joined afresh, since a long word that is only a slice would keep its whole text in memory.
    const copy = [...word].join("");
    words.add(copy);
    vocabulary.lines += `${copy}\n`;
  }
  const name = project && caseless(project);
  if (name && !projects.has(name)) projects.set(name, queryTerms(name));
}

/** From the store's own index, which also has the words of notes. Undefined where the store cannot give that. */
async function readIndexed({ tx }: TaskCache): Promise<Vocabulary | undefined> {
  const start = INDEX_KEY.project("");
  const { terms: lines, labels = [] } = (await tx.vocabulary?.(start)) ?? {};
  if (lines === undefined) return undefined;
  const projects = labels.map((label) => label.slice(start.length));
  return {
    words: new Set(lines.split("\n")),
    lines,
    projects: new Map(projects.map((project) => [project, queryTerms(project)])),
    asOfChange: 0,
  };
}

async function readWhole(cache: TaskCache): Promise<Vocabulary> {
  const { tx } = cache;
  const indexed = totalIn(cache, LIVE_STATES) > QUICKLY_LEARNT && (await readIndexed(cache));
  if (indexed) return indexed;
  const vocabulary = emptyVocabulary();
  for (let after: Position | undefined; ; ) {
    const tasks = await tx.find({ states: LIVE_STATES, sort: "oldest", after, limit: TASKS_AT_ONCE });
    for (const task of tasks) learn(vocabulary, task);
    const last = tasks[TASKS_AT_ONCE - 1];
    if (!last) return vocabulary;
    after = positionOf(last, "oldest");
  }
}

/** Learns the tasks that have changed since. Gives undefined where reading the whole list is the better way. */
async function catchUp({ tx, counters }: TaskCache, vocabulary: Vocabulary): Promise<Vocabulary | undefined> {
  const behind = counters.lastChange - vocabulary.asOfChange;
  if (behind === 0) return vocabulary;
  if (behind < 0 || behind > MOST_EDITS_FOLLOWED) return undefined;
  const query = { after: vocabulary.asOfChange, order: "oldest", limit: behind } as const;
  const heads = await tx.history({ ...query, editLimit: 0 });
  if (heads.reduce((sum, { taskCount }) => sum + taskCount, 0) > MOST_EDITS_FOLLOWED) return undefined;
  const ids = (await tx.history(query)).flatMap(({ edits }) => edits.map(({ taskId }) => taskId));
  for (const task of await tx.get([...new Set(ids)])) learn(vocabulary, task);
  return vocabulary;
}

/** The list's vocabulary as of this transaction. A process reads it once, and then follows the changes. */
export async function vocabularyOf(cache: TaskCache, store: TaskStore, owner: string): Promise<Vocabulary> {
  const lists = kept.get(store) ?? new Map<string, Vocabulary>();
  kept.set(store, lists);
  const known = lists.get(owner);
  const vocabulary = (known && (await catchUp(cache, known))) ?? (await readWhole(cache));
  vocabulary.asOfChange = cache.counters.lastChange;
  lists.delete(owner);
  lists.set(owner, vocabulary);
  const [oldest = ""] = lists.keys();
  if (lists.size > LISTS_KEPT) lists.delete(oldest);
  return vocabulary;
}
