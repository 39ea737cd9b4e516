// The two ways in which work is judged, each through the built server.
import { openProjectList } from "@taskloom/config/project";
import { sqliteDriver } from "@taskloom/store-sqlite";
import { cliData, type Json, type Sandbox, startStdio } from "@taskloom/test-support";
import { gitIn, startAgent } from "../runs/harness.js";
import { applyEdits, type Edit } from "./toolchain.js";

export interface Outcome {
  verdict: string;
  /** The reason, and the counts. */
  said: string;
}

export interface Judge {
  /** Accepted edits stay, and the others are undone. */
  judge(...edits: Edit[]): Promise<Outcome>;
  /** A person allows these files, as the edits leave them. */
  allow(paths: string[], ...edits: Edit[]): Promise<void>;
}

function undoEdits(sandbox: Sandbox, dir: string) {
  gitIn(sandbox, dir, "reset", "-q", "--hard");
  gitIn(sandbox, dir, "clean", "-fdq");
}

/** Has a person allow these files to go from how HEAD has them to how `tree` does. No tool can word such a request. */
export async function allowEdits(sandbox: Sandbox, id: string, paths: string[], tree: string) {
  const blobIn = (side: string, path: string) => sandbox.git("ls-tree", side, path).split(/\s/)[2];
  const files = paths.map((path) => ({ path, before: blobIn("HEAD", path), after: blobIn(tree, path) }));
  const { tasks, close } = await openProjectList({
    dir: sandbox.dir,
    actor: "judge",
    drivers: [sqliteDriver],
  });
  await tasks.recordWork(id, { request: { kind: "tests", text: "May these change?", files } });
  await close();
  await cliData(sandbox, ["allow", id]);
}

export async function throughRun(sandbox: Sandbox, env: Record<string, string>): Promise<Judge> {
  const agent = await startAgent(sandbox, [], env);
  let run = await agent.begin(Array.from({ length: 16 }, (_, index) => `Step ${index + 1}`));
  return {
    async judge(...edits) {
      const { id } = run.current_step;
      applyEdits(run.worktree, ...edits);
      run = await agent.submit();
      undoEdits(sandbox, run.worktree);
      const { verdict, summary, detail } = run.steps.find((step: Json) => step.id === id);
      return { verdict, said: [detail, summary].filter(Boolean).join("\n") };
    },
    async allow() {
      run = await agent.run("execute_task", { task_id: "T-001", allow_test_changes: true });
    },
  };
}

export async function throughCompletion(sandbox: Sandbox, env: Record<string, string>): Promise<Judge> {
  const server = await startStdio(sandbox, ["--proof"], { env });
  let task_id: string | undefined;
  const claimed = async (): Promise<string> => {
    task_id ??= (await server.call("add_task", { title: "Improve the maths" })).task.id as string;
    await server.call("claim_task", { task_id });
    return task_id;
  };
  return {
    async judge(...edits) {
      const input = { task_id: await claimed() };
      applyEdits(sandbox.dir, ...edits);
      let reply: Json;
      do reply = await server.reply("complete_task", input);
      while (reply.data?.status === "verifying");
      if (reply.error) {
        undoEdits(sandbox, sandbox.dir);
        const { reason, message, details } = reply.error;
        return reason === "not_proven"
          ? { verdict: details.verdict, said: details.why }
          : { verdict: reason, said: message };
      }
      sandbox.git("add", "-A");
      sandbox.git("commit", "-qm", "Improve the maths");
      task_id = undefined;
      const { verdict, summary } = (await server.call("get_task", input)).task.verification;
      return { verdict, said: summary };
    },
    async allow(paths, ...edits) {
      const id = await claimed();
      applyEdits(sandbox.dir, ...edits);
      sandbox.git("add", "-A");
      const tree = sandbox.git("write-tree");
      undoEdits(sandbox, sandbox.dir);
      await allowEdits(sandbox, id, paths, tree);
    },
  };
}
