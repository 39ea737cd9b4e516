import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BROKEN, MATHS, SWAPPED, useProject, writeFiles } from "./project.js";

const MINE = { "maths.js": SWAPPED };
const SUBTRACTS = { "maths.js": BROKEN, "maths.test.js": MATHS["maths.test.js"]?.replace("5", "-1") ?? "" };

/** An agent on a branch, and a second worktree in which others move main. */
function useTwoWorktrees() {
  const project = useProject({ ...MATHS, "old.test.js": 'require("node:test").test("is old", () => {});\n' });
  const main = join(project.home, "main");
  project.git("checkout", "-qb", "work");
  project.git("worktree", "add", "-q", main, "main");
  return {
    ...project,
    main,
    /** Counted as the agent's edit, this would be refused. */
    dropTestOnMain() {
      writeFiles(main, { "old.test.js": null });
      project.git("-C", main, "commit", "-qam", "Drop a test");
    },
  };
}

describe.skipIf(process.platform === "win32")("commits from elsewhere are not the task's edits", () => {
  test.each([
    ["merged", ["merge", "--no-edit", "main"]],
    ["rebased onto", ["rebase", "main"]],
    ["pulled with a rebase", ["pull", "--rebase", ".", "main"]],
    ["merged and not yet committed", ["merge", "--no-commit", "main"]],
  ])("when %s", async (_, args) => {
    const project = useTwoWorktrees();
    // An earlier task's work on the branch, which a rebase copies.
    project.commit({ "earlier.test.js": 'require("node:test").test("is earlier", () => {});\n' });
    await project.begin();
    project.commit(MINE);
    project.dropTestOnMain();
    project.git(...args);
    expect(await project.done()).toMatchObject({
      verdict: "passed",
      summary: "2 ran, 2 before. 1 of 1 changed line ran. No test shows the change.",
    });
  });

  test("a task that only caught up with main has no change", async () => {
    const project = useTwoWorktrees();
    await project.begin();
    project.dropTestOnMain();
    project.git("merge", "main");
    expect((await project.done()).summary).toContain("Nothing has changed");
  });

  test("its own commits still count after they have been to main and back", async () => {
    const project = useTwoWorktrees();
    await project.begin();
    project.commit(SUBTRACTS);
    project.git("-C", project.main, "merge", "work");
    project.dropTestOnMain();
    project.git("merge", "main");
    expect(await project.done()).toMatchObject({ files: ["maths.test.js"], counts: { ran: 1, before: 1 } });
  });

  test("so do those that it made on a side branch", async () => {
    const project = useTwoWorktrees();
    await project.begin();
    project.git("checkout", "-qb", "side");
    project.commit(SUBTRACTS);
    project.git("checkout", "-q", "work");
    project.git("merge", "--no-ff", "--no-edit", "side");
    expect((await project.done()).files).toEqual(["maths.test.js"]);
  });

  test("and an amendment of the commit at which it was claimed", async () => {
    const project = useTwoWorktrees();
    project.commit({ "earlier.test.js": 'require("node:test").test("is earlier", () => {});\n' });
    await project.begin();
    project.write({ "earlier.test.js": null, ...MINE });
    project.git("commit", "-qa", "--amend", "--no-edit");
    expect((await project.done()).failing).toEqual(["earlier.test.js > is earlier"]);
  });
});
