// What tests, the soak and the benchmark need to run `taskloom work` with no real agent in reach.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "./programs.js";
import type { Sandbox } from "./sandbox.js";

const TOOLS =
  "git sh bash env cat sleep mkdir rm ls cp mv sed grep head tail tr cut wc touch uname basename dirname ps which unshare bwrap socat".split(
    " ",
  );

/** Gives the sandbox a PATH of Node, git and a few system tools, on which no agent program can be found. */
export function withoutAgentPrograms(sandbox: Sandbox, node = process.execPath): { bin: string } {
  const bin = join(sandbox.home, "..", "bin");
  mkdirSync(bin);
  symlinkSync(node, join(bin, "node"));
  for (const name of TOOLS) {
    const found = findProgram(name);
    if (found) symlinkSync(found, join(bin, name));
  }
  sandbox.env.PATH = bin;
  return { bin };
}

export function writeProgram(file: string, script: string): void {
  writeFileSync(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

/** The command lines of the processes that have this home folder. It sees into sandboxes too. Linux only. */
export function processesOf({ home }: Sandbox): { pid: number; command: string }[] {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const read = (file: string): string[] => readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0");
        return read("environ").includes(`HOME=${home}`)
          ? { pid: Number(pid), command: read("cmdline").join(" ") }
          : [];
      } catch {
        // It has ended meanwhile, or is another user's.
        return [];
      }
    });
}
