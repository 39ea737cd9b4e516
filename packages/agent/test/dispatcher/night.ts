import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryStore, createTaskList } from "@taskloom/core";
import { useSandbox, withoutAgentPrograms } from "@taskloom/test-support";
import { createCatalogue } from "@taskloom/tools";
import { onTestFinished, vi } from "vitest";
import {
  type Assignment,
  type DispatchOptions,
  dispatch,
  type Editor,
  type Ending,
  type WorkEvent,
} from "../../src/index.js";
import { type Files, MATHS, writeFiles } from "../proof/project.js";

export const TARGET = "taskloom/main";

export interface Turn extends Assignment {
  /** Counts this task's turns, from 1. */
  number: number;
  write(files: Files): void;
  read(path: string): string | undefined;
  /** Resolves when the dispatcher stops the turn. */
  stopped: Promise<void>;
}
// biome-ignore lint/suspicious/noConfusingVoidType: A script need not return anything.
type Script = (turn: Turn) => void | Ending | Promise<void | Ending>;

/** An editor that follows the script under the task's title, and otherwise writes a file that is named after it. */
export function scripted(scripts: Record<string, Script> = {}, more: Partial<Editor> = {}) {
  const turns: Turn[] = [];
  const editor: Editor = {
    name: "scripted",
    ...more,
    async edit(assignment) {
      const { workspace, signal, task } = assignment;
      const title = task?.title ?? "plan";
      const turn: Turn = {
        ...assignment,
        number: turns.filter((each) => each.task?.id === task?.id).length + 1,
        write: (files) => writeFiles(workspace, files),
        read: (path) =>
          existsSync(join(workspace, path)) ? readFileSync(join(workspace, path), "utf8") : undefined,
        stopped: new Promise((resolve) => signal.addEventListener("abort", () => resolve())),
      };
      turns.push(turn);
      const script = scripts[title] ?? (() => turn.write({ [`${title}.txt`]: `${title}\n` }));
      return (await script(turn)) ?? { outcome: "finished", said: `Did ${title}.` };
    },
  };
  return Object.assign(editor, { turns, titles: () => turns.map(({ task }) => task?.title) });
}

/** A repository with one passing test, its list, and a dispatcher for them. */
export function useNight(files: Files = MATHS) {
  const sandbox = useSandbox();
  withoutAgentPrograms(sandbox);
  for (const [name, value] of Object.entries(sandbox.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const commit = (more: Files, message = "By hand") => {
    writeFiles(sandbox.dir, more);
    sandbox.git("add", "-A");
    sandbox.git("commit", "-qm", message);
  };
  sandbox.git("init", "-q", "-b", "main");
  commit(files, "Start");
  const store = createMemoryStore();
  const person = createTaskList(store, { owner: "me", actor: "lead", person: true });
  const events: WorkEvent[] = [];
  const surroundings = {
    catalogue: createCatalogue({ store }),
    ...{ owner: "me", dir: sandbox.dir, stateFolder: join(sandbox.home, "state") },
    settings: { verify: "node --test" },
  };
  return {
    ...sandbox,
    ...{ store, person, events, commit, surroundings },
    task: async (id: number) => (await person.get(id)).task,
    subjects: (branch = TARGET) =>
      sandbox.git("log", "--reverse", "--format=%s", branch).split("\n").slice(1),
    work: (editors: Editor | Editor[], options: Partial<DispatchOptions> = {}) =>
      dispatch({
        ...surroundings,
        editors: [editors].flat(),
        jobs: 1,
        ...options,
        onEvent(event) {
          events.push(event);
          options.onEvent?.(event);
        },
      }),
  };
}
