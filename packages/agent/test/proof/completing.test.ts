import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROKEN, DOUBLE, DOUBLES, useProject } from "./project.js";

describe.skipIf(process.platform === "win32")("completing a task under proof", () => {
  test("is refused while red, and records the tested tree when green, leaving the checkout alone", async () => {
    const project = useProject();
    project.write({ "maths.js": "stashed" });
    project.git("stash");
    await project.begin();
    project.write({ "maths.js": BROKEN });
    expect(await project.done()).toMatchObject({
      reason: "not_proven",
      failing: ["maths.test.js > adds"],
      counts: { ran: 1, before: 1 },
    });

    project.commit({ "maths.js": DOUBLE });
    project.write({ "double.test.js": DOUBLES, "staged.txt": "one" });
    project.git("add", "staged.txt");
    project.write({ "staged.txt": "two" });
    const state = () => [
      readFileSync(join(project.dir, ".git/index")),
      project.git("--no-optional-locks", "status", "--porcelain", "--ignored"),
      project.git("for-each-ref", "refs/heads", "refs/stash", "refs/tags"),
      project.git("worktree", "list"),
    ];
    const before = state();
    const verification = await project.done();
    expect(state()).toEqual(before);
    project.git("add", "-A");
    expect(verification).toMatchObject({
      verdict: "passed",
      tree: project.git("write-tree"),
      summary: "2 ran, 1 before. 1 of 1 changed line ran. 1 new test, red before, green now.",
    });
  });
});
