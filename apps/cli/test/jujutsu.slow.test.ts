import { execFileSync } from "node:child_process";
import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { cliData, findProgram, isMissing, runCli, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";

describe.skipIf(isMissing("Jujutsu", findProgram("jj")))("in a Jujutsu workspace with no .git", () => {
  function twoWorkspaces(layout: string, path: string) {
    const sandbox = useSandbox();
    const [first, second] = [join(sandbox.dir, "first"), join(sandbox.dir, path)];
    const jj = (cwd: string, ...args: string[]) =>
      execFileSync(findProgram("jj"), args, { cwd, env: sandbox.env, stdio: "ignore" });
    jj(sandbox.dir, "git", "init", layout, first);
    jj(first, "workspace", "add", second);
    return { sandbox, first, second };
  }

  test.each([
    ["--colocate", "second"],
    ["--colocate", "first/second"],
    ["--no-colocate", "second"],
  ])("commands use the repository's list, and proof tests no other folder (%s, %s)", async (layout, path) => {
    const { sandbox, first, second } = twoWorkspaces(layout, path);
    mkdirSync(join(second, "src"));
    if (layout === "--colocate") sandbox.git("-C", first, "commit", "--allow-empty", "-m", "Start");
    await cliData(sandbox, ["add", "Shared", "--dir", first]);
    const { task } = await cliData(sandbox, ["claim", "--dir", join(second, "src")]);
    expect(task).toMatchObject({
      title: "Shared",
      workplace: { worktree: expect.stringContaining("second") },
    });
    expect((await cliData(sandbox, ["list"])).tasks).toEqual([]);

    const done = await runCli(sandbox, ["done", "1", "--proof", "--verify", "exit 0", "--dir", second]);
    expect(done).toMatchObject({ code: 1, stderr: expect.stringContaining("is a Jujutsu workspace") });
  });

  test("one whose repository has gone is refused", async () => {
    const { sandbox, first, second } = twoWorkspaces("--colocate", "second");
    renameSync(first, `${first}-moved`);
    expect((await runCli(sandbox, ["add", "Lost", "--dir", second])).stderr).toContain(
      "no git repository was found",
    );
  });
});
