import { useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { runWorkSoak } from "../../soak/work-soak.js";

// The soak finds processes through /proc.
test.runIf(process.platform === "linux")(
  "through kills of the dispatcher and its agents, the target stays green and each task's work lands once",
  async () => {
    const { killed, edits, problems } = await runWorkSoak(useSandbox(), { seed: 1, tasks: 5, kills: 6 });
    expect(problems).toEqual([]);
    expect(killed).toEqual({ dispatcher: 2, group: 2, agent: 2 });
    expect(edits).toBeGreaterThanOrEqual(5);
  },
  300_000,
);
