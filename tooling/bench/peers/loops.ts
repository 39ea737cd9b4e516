// Two other tools that run agents through a plan. Each takes a script named `claude` as its agent, and neither tests.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Step {
  name: string;
  seconds: number;
  after: string[];
}

export interface Loop {
  name: string;
  packages: string[];
  /** Writes the plan into the project, and gives the command that works it, from node_modules. */
  prepare(dir: string, plan: readonly Step[], jobs: number, modules: string): string[];
}

export const titleOf = ({ name, seconds }: Step): string => `step-${name}-takes-${seconds}`;

const ralphTui: Loop = {
  name: "ralph-tui 0.11.0",
  packages: ["ralph-tui@0.11.0", "bun"],
  prepare(dir, plan, jobs, modules) {
    const userStories = plan.map((step) => ({
      ...{ id: step.name, title: titleOf(step), description: "", acceptanceCriteria: [] },
      ...{ priority: 1, passes: false, dependsOn: step.after },
    }));
    writeFileSync(join(dir, "prd.json"), JSON.stringify({ name: "Night", userStories }));
    mkdirSync(join(dir, ".ralph-tui"));
    writeFileSync(join(dir, ".ralph-tui", "config.toml"), 'configVersion = "2.1"\nautoCommit = true\n');
    const bun = join(
      modules,
      "@oven",
      `bun-linux-${process.arch === "x64" ? "x64" : "aarch64"}`,
      "bin",
      "bun",
    );
    const flags = [
      "--headless",
      "--no-setup",
      "--no-notify",
      "--iterations",
      "0",
      "--parallel",
      String(jobs),
      "--direct-merge",
    ];
    return [bun, join(modules, "ralph-tui", "dist", "cli.js"), "run", "--prd", "prd.json", ...flags];
  },
};

const ralphy: Loop = {
  name: "ralphy 4.7.2",
  packages: ["ralphy-cli@4.7.2"],
  prepare(dir, plan, jobs, modules) {
    // It has no dependencies, only groups that run one after another. Each step gets the earliest that it can.
    const groupOf = ({ after }: Step): number =>
      1 + Math.max(0, ...plan.filter(({ name }) => after.includes(name)).map(groupOf));
    const tasks = plan.map((step) => ({
      title: titleOf(step),
      completed: false,
      parallel_group: groupOf(step),
    }));
    writeFileSync(
      join(dir, "tasks.yaml"),
      JSON.stringify({ tasks: tasks.sort((a, b) => a.parallel_group - b.parallel_group) }),
    );
    return [
      ...["env", "AGENT_COMMITS=1", process.execPath],
      join(modules, "ralphy-cli", "bin.js"),
      "--yaml",
      "tasks.yaml",
      "--parallel",
      "--max-parallel",
      String(jobs),
    ];
  },
};

export const LOOPS: readonly Loop[] = [ralphTui, ralphy];
