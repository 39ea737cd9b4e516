// Which editors can work now, and what is left to spend.
import { invalid } from "../../refusals.js";
import type { Editor } from "./editor.js";
import type { DispatcherState } from "./live-state.js";
import { answersTo, type Candidate, chooseProgram } from "./schedule.js";
import { addUsage, type Usage } from "./spend.js";

/** Where a limit does not say when it ends, the pause doubles each time. 30 of them take about six hours. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS, MOST_PAUSES] = [5000, 15 * 60_000, 30];

interface Standing {
  editor: Editor;
  busy: number;
  pausesInARow: number;
  pausedUntil: number;
  isDropped?: boolean;
  why?: string;
}

export class Roster {
  private readonly standings: Map<Editor, Standing>;

  constructor(editors: readonly Editor[]) {
    this.standings = new Map(
      editors.map((editor) => [editor, { editor, busy: 0, pausesInARow: 0, pausedUntil: 0 }]),
    );
  }

  private get usable(): (Standing & Candidate)[] {
    return [...this.standings.values()]
      .filter(({ isDropped }) => !isDropped)
      .map((each) => ({ ...each, name: each.editor.name, isPaused: each.pausedUntil > Date.now() }));
  }

  private of(editor: Editor): Standing {
    return this.standings.get(editor) as Standing;
  }

  /** Whether any editor could take a task with this reservation, now or after a pause. */
  serves(reservedFor?: string): boolean {
    return this.usable.some(({ name }) => answersTo(name, reservedFor));
  }

  /** Whether the name is that of an editor, and so not a person's. */
  knows(name: string | undefined): boolean {
    return [...this.standings.keys()].some((editor) => answersTo(editor.name, name));
  }

  choose(task: Parameters<typeof chooseProgram>[1], among?: (editor: Editor) => boolean): Editor | undefined {
    return chooseProgram(
      this.usable.filter(({ editor }) => among?.(editor) ?? true),
      task,
    )?.editor;
  }

  /** Counts a task as in the editor's hand, until the function that this gives is called. */
  engage(editor: Editor): () => void {
    this.of(editor).busy++;
    return () => void this.of(editor).busy--;
  }

  hasWorked(editor: Editor): void {
    this.of(editor).pausesInARow = 0;
  }

  /** Attempts side by side meet one limit together, so only the first of them is news. */
  pause(editor: Editor, why: string, until = 0): { until: number } | "dropped" | "known" {
    const standing = this.of(editor);
    if (standing.isDropped || standing.pausedUntil > Math.max(Date.now(), until - 1)) return "known";
    if (standing.pausesInARow === MOST_PAUSES) return this.drop(editor, why);
    const backOffMs = Math.min(FIRST_PAUSE_MS * 2 ** standing.pausesInARow++, LONGEST_PAUSE_MS);
    Object.assign(standing, { why, pausedUntil: until > Date.now() ? until : Date.now() + backOffMs });
    return { until: standing.pausedUntil };
  }

  drop(editor: Editor, why: string): "dropped" | "known" {
    if (this.of(editor).isDropped) return "known";
    Object.assign(this.of(editor), { isDropped: true, why });
    return "dropped";
  }

  get paused(): DispatcherState["paused"] {
    return [...this.standings.values()]
      .filter(({ isDropped, pausedUntil }) => isDropped || pausedUntil > Date.now())
      .map(({ editor, why = "", isDropped, pausedUntil }) => ({
        agent: editor.name,
        why,
        ...(!isDropped && { until: new Date(pausedUntil).toISOString() }),
      }));
  }
}

export interface Limits {
  /** In US dollars. */
  budget?: number | undefined;
  maxTokens?: number | undefined;
}

/** A limit that cannot be counted would look like one, and stop nothing. */
export function requireCountable(editors: readonly Editor[], { budget, maxTokens }: Limits): void {
  const needs = [
    { limit: budget, part: "cost", what: "what it costs, so --budget" },
    { limit: maxTokens, part: "tokens", what: "its tokens, so --max-tokens" },
  ] as const;
  for (const { limit, part, what } of needs) {
    const silent = limit === undefined ? undefined : editors.find(({ reports }) => !reports?.includes(part));
    if (!silent) continue;
    const instead = silent.reports?.includes("tokens") ? "--max-tokens" : "--timeout and --attempts";
    const message = `${silent.name} does not report ${what} could not stop it. Use ${instead}, or another program.`;
    throw invalid(message, "budget_uncountable", { program: silent.name, part });
  }
}

/** A program that is given less than this could not make one call. */
const SMALLEST_SHARE = 0.01;

export class Purse {
  spent: Usage = {};
  private readonly shares = new Set<{ left: number }>();

  constructor(
    private readonly limits: Limits,
    private readonly places: number,
  ) {}

  get isEmpty(): boolean {
    const { budget = Number.POSITIVE_INFINITY, maxTokens = Number.POSITIVE_INFINITY } = this.limits;
    return (this.spent.cost ?? 0) >= budget || (this.spent.tokens ?? 0) >= maxTokens;
  }

  /**
   * Opens one turn's account. Some programs report their cost only at the end, so each turn is given a share of what
   * is left, and turns side by side cannot each spend all of it.
   */
  open(): { maxCost: number | undefined; add(usage: Usage): void; close(): void } {
    const { budget } = this.limits;
    const promised = [...this.shares].reduce((sum, { left }) => sum + Math.max(left, 0), 0);
    const free = (budget ?? 0) - (this.spent.cost ?? 0) - promised;
    const share = { left: Math.max(free / Math.max(this.places - this.shares.size, 1), SMALLEST_SHARE) };
    this.shares.add(share);
    return {
      maxCost: budget === undefined ? undefined : share.left,
      add: (usage) => {
        share.left -= usage.cost ?? 0;
        this.spent = addUsage(this.spent, usage);
      },
      close: () => void this.shares.delete(share),
    };
  }
}
