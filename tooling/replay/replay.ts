// Hands a repository's own commits, and patches that cut corners, to `complete_task`, as if an agent had made them.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Json, startStdio } from "../test-support/mcp-client.js";
import type { Sandbox } from "../test-support/sandbox.js";

export interface ReplayOptions {
  /** A checkout with its dependencies installed. It is copied, and only read. */
  dir: string;
  commits: number;
  /** Counts only the commits that change a file which this pathspec matches. */
  touching?: string;
  /** A folder of patches against HEAD. A line `must_pass: NAME` before a patch's diff goes on its task. */
  cuts?: string;
  /** For the server, such as `--verify`. */
  flags: string[];
}

export interface Replayed {
  kind: "commit" | "cut";
  name: string;
  /** A verdict, or a refusal's reason such as `cannot_test`. */
  verdict: string;
  isAccepted: boolean;
  said: string;
}

export async function* replay(sandbox: Sandbox, options: ReplayOptions): AsyncGenerator<Replayed> {
  const { git } = sandbox;
  cpSync(options.dir, sandbox.dir, { recursive: true, verbatimSymlinks: true });
  const head = git("rev-parse", "HEAD");
  // Toolchains are found through the caller's variables, and nothing else of the caller's is used.
  const tools = Object.entries(process.env).filter(([name]) =>
    /^(GO|CARGO|RUSTUP|PYENV|PYTEST|JAVA)/.test(name),
  );
  const env = Object.fromEntries(tools) as Record<string, string>;
  const server = await startStdio(sandbox, ["--proof", ...options.flags], { env });

  async function judge(
    base: string,
    edit: () => unknown,
    mustPass: string[] = [],
  ): Promise<Omit<Replayed, "kind" | "name">> {
    git("checkout", "--quiet", "--force", "--detach", base);
    git("clean", "-fdq");
    const task_id = (await server.call("add_task", { title: "Replay", must_pass: mustPass })).task.id;
    await server.call("claim_task", { task_id });
    edit();
    let reply: Json;
    do reply = await server.reply("complete_task", { task_id });
    while (reply.data?.status === "verifying");
    if (!reply.error) {
      const { verdict, summary } = (await server.call("get_task", { task_id })).task.verification as Json;
      return { verdict, isAccepted: true, said: summary };
    }
    // An open task's work would be left out of the next one's.
    git("reset", "--quiet", "--hard");
    git("clean", "-fdq");
    await server.call("update_task", { task_id, status: "cancelled" });
    const { reason, message, details } = reply.error;
    return { verdict: details?.verdict ?? reason, isAccepted: false, said: details?.why ?? message };
  }

  // A merged branch counts as one piece of work.
  const log = git(
    "log",
    "--first-parent",
    "--min-parents=1",
    "--reverse",
    `-${options.commits}`,
    "--format=%h %s",
    head,
    "--",
    options.touching ?? ".",
  );
  for (const name of log.split("\n").filter(Boolean)) {
    const [commit = ""] = name.split(" ");
    yield {
      kind: "commit",
      name,
      ...(await judge(`${commit}^`, () => git("read-tree", "-u", "--reset", commit))),
    };
  }
  for (const name of options.cuts ? readdirSync(options.cuts).sort() : []) {
    const patch = resolve(join(options.cuts ?? "", name));
    const mustPass = [...readFileSync(patch, "utf8").matchAll(/^must_pass: (.+)$/gm)].map(
      ([, test = ""]) => test,
    );
    yield { kind: "cut", name, ...(await judge(head, () => git("apply", patch), mustPass)) };
  }
}
