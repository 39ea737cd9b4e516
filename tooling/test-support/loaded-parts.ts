import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** For Node's `--require`. The program then logs each of its chunks as it is compiled. */
export const LOG_LOADS = fileURLToPath(new URL("log-loads.cjs", import.meta.url));

/** Each heavy part, by a piece of its code. */
const PARTS = {
  "2025-11-25": "function createMcpServer(",
  "2026-07-28": "function serveStdio(",
  proof: "function createProver(",
  judge: "function judgeChange(",
  sync: "function claimShared(",
  landing: "function landTasks(",
  dispatcher: "function workOnTask(",
};

/** The heavy parts that a program loaded, from what `LOG_LOADS` had it write. */
export function loadedParts(stderr: string): string[] {
  const chunks = [...stderr.matchAll(/^loaded (.*)$/gm)].map(([, file = ""]) => readFileSync(file, "utf8"));
  if (chunks.length === 0) throw new Error(`The program logged no chunk:\n${stderr}`);
  return Object.entries(PARTS)
    .filter(([, piece]) => chunks.some((code) => code.includes(piece)))
    .map(([part]) => part);
}
