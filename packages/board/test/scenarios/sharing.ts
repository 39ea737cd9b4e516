import { renameSync } from "node:fs";
import { join } from "node:path";
import { cliData, createToken, runCli, startHttp, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { DESKTOP } from "../../scripts/browser.js";
import { eventually, usePage } from "../open-board.js";

export function sharing() {
  test("a shared list says what is waiting, why it cannot sync, and what another clone did", async () => {
    const sandbox = useSandbox();
    const [remote, other] = [join(sandbox.home, "remote.git"), join(sandbox.home, "other")];
    sandbox.git("init", "-q", "--bare", remote);
    for (const clone of [sandbox.dir, other]) {
      sandbox.git("clone", "-q", remote, clone);
      // The test says when to sync.
      sandbox.git("-C", clone, "config", "taskloom.autosync", "false");
    }
    await cliData(sandbox, ["add", "First"]);
    await cliData(sandbox, ["sync"]);
    const token = await createToken(sandbox);
    const [server, { page, visit, card, shows }] = await Promise.all([startHttp(sandbox), usePage()]);
    await visit(server.url, token);
    const state = () => page.locator(".sync").textContent();
    await eventually(state).toMatch(/^Synced (just now|\dm ago)$/);

    await (await server.mcp(token)).call("update_task", { task_id: "1", priority: "high" });
    await eventually(state).toMatch(/ · 1 waiting$/);
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.setViewportSize(DESKTOP);

    // No change event tells of a sync that fails, or of one that only sends.
    renameSync(remote, `${remote}.away`);
    expect((await runCli(sandbox, ["sync"])).code).not.toBe(0);
    const { problem } = (await server.api(token).call("get_summary")).sync;
    await eventually(() => page.locator(".banner").textContent()).toContain(
      problem.message.replaceAll("`", ""),
    );
    expect(await page.locator(".banner code").allTextContents()).toContain("taskloom sync");
    expect(await state()).toBe("Sync failed · 1 waiting");
    renameSync(`${remote}.away`, remote);
    await cliData(sandbox, ["sync"]);
    await eventually(state).not.toContain("waiting");
    expect(await page.locator(".banner").count()).toBe(0);

    for (const command of [["sync"], ["done", "1"], ["sync"]])
      await cliData(sandbox, command, { cwd: other });
    await cliData(sandbox, ["sync"]);
    await card("T-001").and(page.locator('[data-standing="completed"]')).waitFor();
    await page.getByRole("link", { name: "Activity" }).click();
    await shows("sync completed T-001 First");
  });
}
