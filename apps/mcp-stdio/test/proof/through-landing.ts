import { runCli, type Sandbox, startStdio } from "@taskloom/test-support";
import { allowEdits, type Judge } from "./judges.js";
import { applyEdits } from "./toolchain.js";

/** The work is recorded with no proof, so that `taskloom land` is the first to judge it. */
export async function throughLanding(sandbox: Sandbox, env: Record<string, string>): Promise<Judge> {
  const server = await startStdio(sandbox);
  let allowed: string[] = [];
  return {
    async judge(...edits) {
      const task_id = (await server.call("add_task", { title: "Improve the maths" })).task.id;
      const base = sandbox.git("rev-parse", "HEAD");
      applyEdits(sandbox.dir, ...edits);
      sandbox.git("add", "-A");
      const commit = sandbox.git("commit-tree", "-p", base, "-m", "Work", sandbox.git("write-tree"));
      sandbox.git("reset", "-q", "--hard");
      if (allowed.length > 0) await allowEdits(sandbox, task_id, allowed, commit);
      await server.call("record_work", { task_id, work: { commit, base, files: [] } });
      await server.call("complete_task", { task_id });
      const { data, error } = JSON.parse((await runCli(sandbox, ["land", "--json"], { env })).stdout);
      if (error) return { verdict: error.reason, said: error.message };
      return data.tested
        ? { verdict: data.tested.verdict, said: data.tested.summary }
        : { verdict: data.tasks[0].verdict, said: data.tasks[0].cause };
    },
    async allow(paths) {
      allowed = paths;
    },
  };
}
