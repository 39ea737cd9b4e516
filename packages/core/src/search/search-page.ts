import type { TaskCache } from "../draft/task-cache.js";
import type { ListOptions } from "../list/task-input.js";
import type { TaskPage } from "../list/task-results.js";
import { LIVE_STATES } from "../model/task-state.js";
import { listTasks } from "../queries/list-tasks.js";
import type { Selection } from "../queries/selection.js";
import { totalIn } from "../queries/totals.js";
import { viewTasks } from "../queries/views.js";
import type { TaskStore } from "../store/task-store.js";
import { listByRelevance } from "./by-relevance.js";
import { findSimilar } from "./similar.js";
import { emptyVocabulary, QUICKLY_LEARNT, vocabularyOf } from "./vocabulary.js";
import type { Stemmer } from "./word-forms.js";

const FEW_MATCHES = 5;

/** A page of a query's exact matches, with the near ones where those are few. */
export async function searchPage(
  cache: TaskCache,
  selection: Selection,
  options: ListOptions,
  { store, owner, stem }: { store: TaskStore; owner: string; stem: Stemmer },
): Promise<TaskPage> {
  const { sort, query = "" } = options;
  const page = await (sort === "relevance"
    ? listByRelevance(cache, selection, options)
    : listTasks(cache, selection, { ...options, sort }));
  if (page.total === undefined || page.total >= FEW_MATCHES) return page;

  const all = page.nextCursor ? await listTasks(cache, selection, { limit: FEW_MATCHES }) : page;
  const exact = new Set(all.tasks.map(({ id }) => id));
  // Learning a long list's words is not worth it for a query that has found something.
  const needsWords = exact.size === 0 || totalIn(cache, LIVE_STATES) <= QUICKLY_LEARNT;
  const vocabulary = needsWords ? await vocabularyOf(cache, store, owner) : emptyVocabulary();
  const similar = await findSimilar(cache, { query, selection, exact, vocabulary, stem });
  return similar.length > 0 ? { ...page, similar: await viewTasks(cache, similar) } : page;
}
