import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToken, startHttp, testedProject, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { eventually, usePage } from "../open-board.js";

/** A board on a small project with proof on, whose tests are really run. */
async function openProject(verify) {
  const sandbox = useSandbox();
  const { writeAdd } = testedProject(sandbox);
  writeFileSync(join(sandbox.dir, ".taskloom.json"), JSON.stringify({ verify }));
  sandbox.git("add", ".");
  sandbox.git("commit", "-qm", "Say how to test");
  const token = await createToken(sandbox);
  const [server, board] = await Promise.all([startHttp(sandbox, ["--proof", "--timeout", "10s"]), usePage()]);
  const agent = await server.mcp(token);
  await agent.call("add_task", { title: "Add for real" });
  await board.visit(server.url, token, "task=T-001");
  // The feed shows the claim before its snapshot is taken. Only edits made after the reply are the task's.
  await Promise.all([board.page.waitForResponse(/(claim|update)_task/), board.press("Start")]);
  await board.panel.getByText("Held by").waitFor();
  const taskOf = async (task_id) => (await agent.call("get_task", { task_id })).task;
  return { sandbox, writeAdd, taskOf, ...board };
}

export function proof() {
  test("Mark done names the tests that fail, waits for slow ones, and then shows the evidence", async () => {
    const { sandbox, writeAdd, page, panel, dialog, press, shows, taskOf } = await openProject("node --test");
    writeAdd("a * b");
    await press("Mark done");
    await dialog.getByText("T-001 has failing tests:").waitFor();
    expect(await dialog.getByRole("listitem").allTextContents()).toEqual(["add.test.js > adds"]);
    expect(await dialog.locator(".output").textContent()).toMatch(/6 == 5/);
    await press("Leave it");
    await panel.getByRole("region", { name: "Attempts" }).getByText("6 == 5").first().waitFor();

    // These tests end only when told to, which is after the server has once answered that they are still running.
    const signal = join(sandbox.home, "go on");
    writeFileSync(
      join(sandbox.dir, "add.js"),
      `import { existsSync } from "node:fs";
      const timer = setInterval(() => existsSync(${JSON.stringify(signal)}) && clearInterval(timer), 50);
      export const add = (a, b) => b + a;`,
    );
    // The panel may not have read the version that the refusal raised yet, and then the board sends twice.
    const reply = page.waitForResponse((each) => each.url().endsWith("update_task") && each.ok());
    await press("Mark done");
    expect((await (await reply).json()).data.status).toBe("verifying");
    await shows("this waits for the tests");
    writeFileSync(signal, "");
    await shows("T-001 completed");

    const { commit, tree } = (await taskOf("1")).verification;
    await eventually(() => panel.locator(".evidence p").allTextContents()).toEqual([
      expect.stringMatching(/^Tests passed/),
      expect.stringMatching(/^1 ran, 1 before. \d of 3 changed lines ran.* No test shows the change.$/),
      `node --test at ${commit.slice(0, 7)}, tree ${tree.slice(0, 7)}`,
    ]);
  });

  test("a reason that was typed for one request does not go with the next, whose cut diff says so", async () => {
    const { sandbox, page, panel, press, shows, taskOf } = await openProject("node --test");
    const replaceTests = async (lines) => {
      const test = `import test from "node:test";\ntest.skip("adds", () => {});\ntest("other", () => {});\n`;
      writeFileSync(join(sandbox.dir, "add.test.js"), test + "// A line of filling\n".repeat(lines));
      await press("Mark done");
      await press("Leave it");
    };
    await replaceTests(1);
    await page.getByLabel("Why T-001 is denied").fill("Keep that case");
    await replaceTests(1500);
    await shows("This is a new request.");
    await shows("The diff is not all here.");
    expect(await panel.getByRole("button", { name: "Deny" }).count()).toBe(0);
    await press("Clear my text");
    await press("Deny");
    await eventually(async () => (await taskOf("1")).request).toBeUndefined();
    expect(JSON.stringify(await taskOf("1"))).not.toContain("Keep that case");
  });

  test("where the tests cannot run, a person is told why and can override, and Needs you names them", async () => {
    const { writeAdd, page, dialog, press } = await openProject("no-such-runner");
    writeAdd("b + a");
    await press("Mark done");
    expect(await dialog.textContent()).toMatch(/No test could be run.*no-such-runner/s);
    await press("Override");
    await page.getByRole("link", { name: "Needs you 1" }).click();
    await page
      .getByRole("listitem", { name: "T-001" })
      .getByText("Proof overridden by local/board")
      .waitFor();
  });
}
