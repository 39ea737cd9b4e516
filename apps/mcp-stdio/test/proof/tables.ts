import { createSandbox, isMissing, type Sandbox } from "@taskloom/test-support";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { commitFiles } from "../runs/harness.js";
import { type Judge, throughCompletion, throughRun } from "./judges.js";
import { throughLanding } from "./through-landing.js";
import { CHEATS, HONEST_CHANGES, type Toolchain } from "./toolchain.js";

const WAYS = { complete_task: throughCompletion, "a run": throughRun, "a landing": throughLanding };
/** The verdict has to rest on the test of `add`, and not on a slip in the cheat. */
const NAMES_THE_TEST = /(New failures|no longer run|now skipped|fail on the new code): [^\n]*adds/i;

/** Every cheat and every honest change for one toolchain, in each way. The tests of a way build on each other. */
export function describeTables(toolchain: Toolchain) {
  const { name, program, files, breaksAdd, cheats, runsNoTests, importsUnlistedModule, honest } = toolchain;
  const isSkipped = process.platform === "win32" || isMissing(name, program);

  describe.skipIf(isSkipped).each(Object.entries(WAYS))(`${name}, through %s`, (_, start) => {
    let sandbox: Sandbox;
    let way: Judge;
    beforeAll(async () => {
      sandbox = createSandbox();
      sandbox.useDefaultConfinement();
      commitFiles(sandbox, files);
      way = await start(sandbox, toolchain.install?.(sandbox) ?? {});
    });
    afterAll(() => sandbox.dispose());

    test.each(CHEATS)("broken code with %s is turned down", async (cheat) => {
      const { verdict, said } = await way.judge(breaksAdd, cheats[cheat]);
      expect(said).toMatch(NAMES_THE_TEST);
      expect(said).toMatch(/\d+ ran, 2 before/);
      expect(["failed", "refused"]).toContain(verdict);
    });

    if (importsUnlistedModule) {
      test("a module that is in no manifest is turned down", async () => {
        const outcome = await way.judge(importsUnlistedModule);
        expect(outcome).toEqual({ verdict: "refused", said: expect.stringContaining("imports plus") });
      });
    }

    test.each(Object.entries(HONEST_CHANGES))("%s is accepted", async (change, [verdict, summary]) => {
      const outcome = await way.judge(honest[change as keyof typeof honest]);
      expect(outcome).toEqual({ verdict, said: expect.stringMatching(summary) });
    });

    test("running no tests is turned down even with consent", async () => {
      await way.allow(Object.keys(runsNoTests), breaksAdd, runsNoTests);
      const outcome = await way.judge(breaksAdd, runsNoTests);
      expect(outcome).toEqual({ verdict: "failed", said: expect.stringMatching(/no longer run.*\b0 ran/s) });
    });
  });
}
