import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createMemoryStore, createTaskList } from "@taskloom/core";
import { type Json, useSandbox } from "@taskloom/test-support";
import { onTestFinished, vi } from "vitest";
import { localWorkplace } from "../../../config/src/workplace.js";
import { createProver, type ProverOptions } from "../../src/work/prover/index.js";

/** Null removes a file. */
export type Files = Record<string, string | null>;

export const nodeTest = (name: string, check: string) =>
  `require("node:test").test("${name}", () => {\n  require("node:assert").ok(${check});\n});\n`;

export const ADD = "exports.add = (a, b) => a + b;\n";
export const BROKEN = ADD.replace("+", "-");
/** The same in other words, so the tests run a changed line. */
export const SWAPPED = ADD.replace("a + b", "b + a");
export const DOUBLE = `${ADD}exports.double = (n) => n * 2;\n`;
export const DOUBLES = nodeTest("doubles", 'require("./maths.js").double(2) === 4');
export const MATHS: Files = {
  ".gitignore": "node_modules\n.env\n*.log\n",
  "maths.js": ADD,
  "maths.test.js": nodeTest("adds", 'require("./maths.js").add(2, 3) === 5'),
};
/** Runs the tests, and counts the run. */
const VERIFY = 'echo >> "$HOME/runs"; node --test';

export function writeFiles(dir: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    if (text === null) rmSync(join(dir, path));
    else writeFileSync(join(dir, path), text);
  }
}

/** A repository with these files committed, and a task list on which completing needs proof. */
export function useProject(files: Files = MATHS, settings: ProverOptions["settings"] = {}) {
  const sandbox = useSandbox();
  for (const [name, value] of Object.entries(sandbox.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const store = createMemoryStore();
  const write = (more: Files) => writeFiles(sandbox.dir, more);
  const commit = (more: Files, message = "Edit") => {
    write(more);
    sandbox.git("add", "-A");
    sandbox.git("commit", "-qm", message);
  };
  sandbox.git("init", "-q", "-b", "main");
  commit(files, "Start");

  function agentIn(dir: string, actor = "agent", own = settings) {
    const stateFolder = join(sandbox.home, "proof");
    const prover = createProver({ dir, stateFolder, settings: { verify: VERIFY, waitMs: 100_000, ...own } });
    sandbox.defer(() => prover.close());
    const workplace = localWorkplace({ dir, resident: false });
    const tasks = createTaskList(store, { owner: "me", actor, prover, workplace });
    return {
      tasks,
      prover,
      async begin(fields: object = {}) {
        const { id } = (await tasks.add({ title: "Work", ...fields })).task;
        await tasks.claim({ taskId: id });
        return id;
      },
      /** The task's verification, or the refusal. */
      done: (id = "T-001"): Promise<Json> =>
        tasks.complete(id).then(
          (result) => (result.verifying ? { status: "verifying" } : result.task.verification),
          ({ reason, message, details }) => ({ reason, message, ...details }),
        ),
    };
  }

  const runsFile = join(sandbox.home, "runs");
  return {
    ...sandbox,
    ...agentIn(sandbox.dir),
    agentIn,
    write,
    commit,
    program(path: string, script: string) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    },
    person: createTaskList(store, { owner: "me", actor: "lead", person: true }),
    runs: () => (existsSync(runsFile) ? readFileSync(runsFile, "utf8").length : 0),
  };
}
