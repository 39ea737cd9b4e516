import { statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createSandbox } from "../test-support/sandbox.js";
import { type Replayed, type ReplayOptions, replay } from "./replay.js";

const USAGE =
  "Usage: npm run replay -- CHECKOUT [--commits N] [--touching PATHSPEC] [--cuts FOLDER] [--verify COMMAND]";

function readOptions(): ReplayOptions {
  const text = { type: "string" } as const;
  const options = { commits: text, touching: text, cuts: text, verify: text };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const { commits = "10", touching, cuts, verify } = values;
  // npm starts a script in the package's folder, and not where it was typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  const [dir = ""] = positionals;
  if (positionals.length !== 1) throw new Error("Name one checkout.");
  if (!/^\d+$/.test(commits)) throw new Error("--commits must be a whole number.");
  // The copy of a linked worktree would still lead to the real repository.
  if (!statSync(join(dir, ".git"), { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${dir} is not the top of a repository's main checkout.`);
  }
  if (cuts && !statSync(cuts).isDirectory()) throw new Error(`${cuts} is not a folder.`);
  return { dir, commits: Number(commits), touching, cuts, flags: verify ? ["--verify", verify] : [] };
}

function tally(title: string, results: readonly Replayed[]): string {
  const verdicts = results.map((result) => result.verdict);
  const counts = [...new Set(verdicts)]
    .sort()
    .map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
  const accepted = results.filter((result) => result.isAccepted).length;
  return `${title}: ${accepted} of ${results.length} accepted${counts.length > 0 ? ` (${counts.join(", ")})` : ""}`;
}

let options: ReplayOptions;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}

const sandbox = createSandbox();
const results: Replayed[] = [];
try {
  for await (const result of replay(sandbox, options)) {
    results.push(result);
    const said = result.said
      .split("\n")
      .slice(0, result.isAccepted ? 1 : 4)
      .join(" ");
    console.log(
      `${result.verdict.padEnd(16)}${result.name}\n${" ".repeat(16)}${said.slice(0, 500)}`.replace(
        /[^\P{Cc}\n]/gu,
        "",
      ),
    );
  }
} finally {
  await sandbox.dispose();
}
console.log(
  `\n${tally(
    "Commits",
    results.filter(({ kind }) => kind === "commit"),
  )}`,
);
if (options.cuts)
  console.log(
    tally(
      "Cut corners",
      results.filter(({ kind }) => kind === "cut"),
    ),
  );
