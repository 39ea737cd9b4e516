import type { TaskCache } from "../draft/task-cache.js";
import type { ListOptions, View } from "../list/task-input.js";
import { withoutUndefined } from "../model/field-values.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { Priority } from "../model/task.js";
import { resolveTask } from "../rules/resolve-task.js";
import { queryTerms } from "../text/search-terms.js";
import { symbolWords } from "../text/symbol-words.js";

/** A listing's filters in the index's terms. It is plain data, because a cursor is tied to it. */
export interface Selection {
  view: View;
  unfinishedOnly?: boolean;
  unheldOnly?: boolean;
  priority?: Priority;
  dueBy?: string;
  /** The index keys of the tags and the project, which a subtask also has from its ancestors. */
  labels?: string[];
  terms?: string[];
  /** Words such as `c++`, which the index cannot tell from `c`. */
  symbols?: string[];
  ancestor?: number;
  assignedTo?: string;
  unpausedOnly?: boolean;
  /** Leaves out the ready work that is reserved for anyone but this actor. */
  claimant?: string;
}

export async function select(cache: TaskCache, options: ListOptions): Promise<Selection> {
  const labels = [...(options.tag === undefined ? [] : [options.tag]), ...(options.tags ?? [])].map(
    INDEX_KEY.tag,
  );
  if (options.project !== undefined) labels.push(INDEX_KEY.project(options.project));
  const terms = options.query ? queryTerms(options.query) : [];
  const symbols = options.query ? symbolWords(options.query, terms.length > 0) : [];
  return withoutUndefined({
    view: options.status ?? "all",
    unfinishedOnly: options.includeCompleted === false || undefined,
    unheldOnly: options.includeInProgress === false || undefined,
    priority: options.priority,
    dueBy: options.dueBy,
    labels: labels.length > 0 ? [...new Set(labels)] : undefined,
    terms: terms.length > 0 ? terms : undefined,
    symbols: symbols.length > 0 ? symbols : undefined,
    ancestor: options.parentId === undefined ? undefined : (await resolveTask(cache, options.parentId)).id,
    assignedTo: options.assignedTo,
    unpausedOnly: options.includePaused === false || undefined,
  });
}

/** Whether it filters by more than the counters know, so that counting may stop at a cap. */
export const isNarrowed = ({ labels, terms, symbols, dueBy, ancestor, assignedTo }: Selection): boolean =>
  Boolean(labels || terms || symbols || dueBy || ancestor || assignedTo);
