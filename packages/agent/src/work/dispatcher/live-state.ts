import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isLocked } from "@taskloom/system";
import { readJson } from "../../state/json-file.js";
import { dispatchersFolderOf, type Repository } from "./folders.js";
import type { Usage } from "./spend.js";

export interface AgentState extends Usage {
  /** The program, such as `codex`. */
  agent: string;
  task: string;
  title: string;
  /** The attempt's number, for `readAttemptLog`. It is 0 until the first begins. */
  attempt: number;
  step: "preparing" | "editing" | "testing" | "landing";
  /** The last thing that the agent did, in one line. */
  activity?: string;
  since: string;
}

/** What a dispatcher is doing at this moment. */
export interface DispatcherState {
  /** The branch on which it lands. */
  target: string;
  startedAt: string;
  jobs: number;
  agents: AgentState[];
  /** The first 20 ready tasks that have no place yet, in the order in which they will start. */
  queue: { task: string; title: string }[];
  queueTotal: number;
  /** Programs that are paused by a limit, or, with no `until`, dropped. */
  paused: { agent: string; why: string; until?: string }[];
  /** How many tasks it has landed, how many wait for a person, and how many are unfinished in all. */
  landed: number;
  waiting: number;
  left: number;
  spend: Usage & { budget?: number; maxTokens?: number };
}

export const stateFileIn = (folder: string): string => join(folder, "state.json");

/** The state of the repository's dispatcher, or of the one that began last. Undefined while none lives. */
export async function readDispatcherState(repository: Repository): Promise<DispatcherState | undefined> {
  const parent = await dispatchersFolderOf(repository);
  const states: DispatcherState[] = [];
  for (const name of existsSync(parent) ? readdirSync(parent) : []) {
    const state = readJson<DispatcherState>(stateFileIn(join(parent, name)));
    if (state && (await isLocked(join(parent, name)))) states.push(state);
  }
  return states.sort((a, b) => a.startedAt.localeCompare(b.startedAt)).at(-1);
}
