import { createToken, startHttp, startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { BY_TOUCH, eventually, openBoard, tapOn, usePage } from "../open-board.js";

export function truth() {
  test("a filter and a name find an epic's subtasks in every column, and a held one can be taken over", async () => {
    const { page, agent, agentNamed, user, card, panel, press, shows, taskOf, expectColumn } =
      await openBoard(
        [
          { ref: "epic", title: "Epic", project: "shop" },
          ...["Done", "Held", "Free"].map((title) => ({ title, parent_id: "epic" })),
        ],
        "project=shop",
      );
    await agent.call("complete_task", { task_id: "2" });
    await (await agentNamed("codex")).call("claim_task", { task_id: "3" });
    await expectColumn("In progress", ["T-003"]);
    await expectColumn("Done", ["T-002"]);
    await page.getByRole("searchbox").fill("@codex");
    await expectColumn("Ready", []);
    await card("T-003").click();
    await press("Take over", panel);
    await press("Override");
    await eventually(async () => (await taskOf("3")).assignee).toBe(`${user}/board`);
    await eventually(() => panel.evaluate((each) => each.contains(document.activeElement))).toBe(true);

    await agent.call("delete_task", { task_id: "4" });
    await page.getByRole("searchbox").fill("T-4");
    await shows("T-004 was deleted");
  });

  test("a killed agent's task is abandoned at once", async () => {
    const sandbox = useSandbox();
    const token = await createToken(sandbox);
    const [server, agent, { page, visit, card }] = await Promise.all([
      startHttp(sandbox),
      startStdio(sandbox),
      usePage(),
    ]);
    await agent.call("add_task", { title: "Half done" });
    await agent.call("claim_task");
    await visit(server.url, token);
    await card("T-001").getByText("m left").waitFor();
    await agent.kill();
    await card("T-001").getByText("Agent stopped").waitFor();
    await page.getByRole("link", { name: "Needs you 1" }).waitFor();
  });

  test("the graph names what can start beyond what it draws, and Focus starts afresh with the parent that asks", async () => {
    const steps = Array.from({ length: 200 }, () => ({ title: "Step", parent_id: "plan", priority: "high" }));
    const { page, card, press, panel } = await openBoard(
      [
        { ref: "plan", title: "Plan", priority: "high", waiting_on: "Go?" },
        ...steps,
        { title: "Free", priority: "low" },
      ],
      "view=graph&task=T-002",
      { viewport: { width: 1200, height: 700 } },
    );
    await page.getByLabel("Can start now").getByText("Free").waitFor();
    await press("Fit to the window");
    await eventually(async () => (await card("T-002").boundingBox()).width).toBeLessThan(50);
    await panel.getByRole("link", { name: "Focus" }).click();
    await eventually(() => page.locator(".node").allTextContents()).toEqual([
      expect.stringMatching(/^T-002Waits for T-001/),
      expect.stringMatching(/^T-001Needs an answer/),
    ]);
    expect((await card("T-002").boundingBox()).width).toBeGreaterThan(150);
    await page.setViewportSize({ width: 667, height: 320 });
    expect((await page.locator(".canvas").boundingBox()).height).toBeGreaterThan(180);
  });

  test("Mark as seen still counts a completion that was made before, and arrives after", async () => {
    const { page, agent, press, shows } = await openBoard([], "view=needs-you");
    const unproven = (id, completed_at) => ({
      ...{
        id,
        title: id,
        status: "completed",
        priority: "medium",
        version: 1,
        completed_at,
        updated_at: completed_at,
      },
      verification: { verdict: "unverified", at: completed_at },
    });
    // Two clocks cannot be set apart on one machine, so the completions are added to the server's replies.
    const tasks = [unproven("T-002", "2027-01-02T10:00:00.000Z")];
    await page.route(/tools\/(list_tasks|get_summary)$/, async (route) => {
      const json = await (await route.fetch()).json();
      if (route.request().postDataJSON().status === "unproven")
        Object.assign(json.data, { tasks, total: tasks.length });
      await route.fulfill({ json: { ...json, data: { ...json.data, unproven: tasks.length } } });
    });
    await agent.call("add_task", { title: "One" });
    await eventually(() => page.title()).toBe("(1) Taskloom");
    await press("Mark as seen");
    await eventually(() => page.title()).toBe("Taskloom");
    tasks.push(unproven("T-003", "2027-01-02T09:00:00.000Z"));
    await agent.call("add_task", { title: "Two" });
    await shows("Mark as seen");
    await eventually(() => page.title()).toBe("(1) Taskloom");
  });

  test("a waiting task shows its date, a cut description can be ticked, and a long note opens in history", async () => {
    const description = `- [ ] Test\n\n${"A long line. ".repeat(3000)}\n\n- [ ] Test`;
    const { agent, card, panel, press, taskOf } = await openBoard(
      [{ title: "Work", description, waiting_on: "Go?", not_before: "2099-03-14" }],
      "task=T-001",
    );
    for (const place of [card("T-001"), panel]) await place.getByText("Until Mar 14, 2099").waitFor();
    await panel.getByRole("checkbox").click();
    await eventually(async () => (await taskOf("1")).description).toBe(description.replace("[ ]", "[x]"));

    await agent.call("update_task", { task_id: "1", note: "One more line. ".repeat(30) });
    const note = panel.locator("blockquote");
    const folded = (await note.boundingBox()).height;
    await press("Show all", note);
    await eventually(async () => (await note.boundingBox()).height).toBeGreaterThan(folded + 30);
  });

  test("on a phone the column stays, a toast covers no button, and Show more keeps the focus", async () => {
    const tasks = Array.from({ length: 32 }, () => ({ title: "Work" }));
    const { page, agent, card, toasts } = await openBoard(tasks, "", BY_TOUCH);
    await card("T-001").waitFor();
    await agent.call("claim_task");
    await page.getByRole("button", { name: "Ready 31", pressed: true }).waitFor();
    // A load that the claim cut in two has the new count already, but is one card short until the next.
    await card("T-031").waitFor();
    await page.getByRole("button", { name: "Show more" }).press("Enter");
    await card("T-032").waitFor();
    expect(await page.evaluate(() => document.activeElement.dataset.task)).toBe("T-031");

    await card("T-032").tap();
    await tapOn(page.getByRole("button", { name: "Start" }));
    await toasts.getByText("T-032 is now yours").waitFor();
    const [toast, workspace] = await Promise.all(
      [".toast:has(p)", ".workspace"].map((each) => page.locator(each).boundingBox()),
    );
    expect(toast.y).toBeGreaterThanOrEqual(workspace.y + workspace.height);
  });

  test("Show more, pressed again and again, leaves the focus on the last row before the last press", async () => {
    const { page, card } = await openBoard(Array.from({ length: 102 }, () => ({ title: "Work" })));
    await page.getByRole("button", { name: "Show more" }).press("Enter");
    await card("T-090").waitFor();
    await page.keyboard.press("Enter");
    await card("T-102").waitFor();
    expect(await page.evaluate(() => document.activeElement.dataset.task)).toBe("T-090");

    await page.getByRole("link", { name: "Activity" }).click();
    await page.locator(".batch summary").waitFor();
    // A button that was there already would show as the batch opens, and a press on it would be lost.
    expect(await page.locator(".batch button").count()).toBe(0);
    await page.locator(".batch summary").press("Enter");
    await page.locator(".batch").getByRole("button", { name: "Show more" }).press("Enter");
    await page.getByRole("link", { name: "T-102 Work" }).waitFor();
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("T-100 Work");
  });

  test("a reply that comes late takes no row from a batch", async () => {
    const tasks = Array.from({ length: 350 }, () => ({ title: "Work" }));
    const { page } = await openBoard(tasks, "view=activity");
    const [summary, more] = [page.locator(".batch summary"), page.locator(".batch button")];
    const rows = () => page.locator(".batch li").count();
    for (const count of [100, 0]) {
      await summary.press("Enter");
      await eventually(rows).toBe(count);
    }
    const held = [];
    await page.route("**/tools/list_changes", (route) =>
      route.request().postDataJSON().change ? held.push(route) : route.fallback(),
    );
    await summary.press("Enter");
    await eventually(() => held.length).toBe(1);
    await page.route("**/tools/list_changes", (route) => route.continue());
    for (const count of [200, 300]) {
      await more.press("Enter");
      await eventually(rows).toBe(count);
    }

    const lastPage = page.waitForResponse((each) => each.request().postDataJSON()?.edits_from);
    await held[0].continue();
    await (await lastPage).finished();
    // Nothing should happen, so there is only time to wait for.
    await page.waitForTimeout(300);
    expect([await rows(), await more.count()]).toEqual([300, 1]);
  });
}
