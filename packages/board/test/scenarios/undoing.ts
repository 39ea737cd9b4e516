import { expect, test } from "vitest";
import { centreOf, eventually, openBoard } from "../open-board.js";

/** Clicks, waits until the page shows the outcome, and clicks the same spot again half a second after the first. */
async function slowDoubleClick(page, name, outcome) {
  await page.mouse.move(0, 0);
  const spot = await centreOf(page.getByRole("button", { name, exact: true }));
  // The page's clock stands still, so the pause is the same on a busy machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.mouse.click(...spot);
  await outcome.waitFor();
  await page.clock.runFor(500);
  await page.mouse.click(...spot);
  await page.clock.resume();
}

export function undoing() {
  test("a change that arrives while the pointer is on Undo moves no row", async () => {
    const { page, agent, shows, taskOf, toasts, user } = await openBoard(
      [{ title: "One" }, { title: "Two" }],
      "view=activity",
    );
    await agent.call("update_task", { task_id: "1", priority: "high" });
    const undo = page.getByRole("button", { name: "Undo change 2" });
    await undo.hover();
    const spot = await centreOf(undo);
    await agent.call("update_task", { task_id: "2", priority: "low" });
    await shows("1 new change");
    await page.mouse.click(...spot);
    await toasts.getByText(`Undone: ${user} edited T-001 “One”`).waitFor();
    expect([(await taskOf("1")).priority, (await taskOf("2")).priority]).toEqual(["medium", "low"]);
  });

  test("a button that someone's change puts under a resting pointer ignores the first click", async () => {
    const { page, agent, panel, shows, taskOf } = await openBoard([{ title: "Work" }], "task=T-001");
    const start = panel.getByRole("button", { name: "Start" });
    await start.hover();
    const spot = await centreOf(start);
    await agent.call("complete_task", { task_id: "1" });
    await panel.locator("button:hover", { hasText: "Reopen" }).waitFor();
    await page.mouse.click(...spot);
    await shows("The page changed under your pointer");
    expect((await taskOf("1")).status).toBe("completed");
  });

  test("a slow double click on Start, Delete or Undo acts once", async () => {
    const { page, panel, toasts, requests, press, taskOf } = await openBoard(
      [{ title: "Work" }],
      "task=T-001",
      { device: {} },
    );
    await page.clock.install();
    await page.reload();
    const sent = (tool) =>
      requests.filter((each) => each.url().endsWith(tool) && each.postDataJSON().if_obstacles !== "dry run")
        .length;
    await slowDoubleClick(page, "Start", toasts.getByText("T-001 is now yours"));
    await panel.getByText("Held by").waitFor();
    await slowDoubleClick(page, "Delete", toasts.getByText("T-001 deleted"));
    await slowDoubleClick(page, "Undo", toasts.getByText("Undone: T-001 deleted"));
    await panel.getByRole("heading", { name: "Work" }).waitFor();
    expect([sent("update_task"), sent("delete_task"), sent("undo")]).toEqual([1, 1, 1]);
    expect((await taskOf("1")).status).not.toBe("completed");
    await press("Redo");
    await toasts.getByText("Redone: T-001 deleted").waitFor();
  });

  test("undoing a batch from one task's history asks first, and a batch opens to its tasks", async () => {
    const tasks = Array.from({ length: 40 }, (_, index) => ({ title: `Step ${index + 1}` }));
    const { panel, dialog, press, counts, shows } = await openBoard(tasks, "task=T-007");
    await panel.getByText("40 tasks", { exact: true }).click();
    await eventually(() => panel.locator(".batch li").count()).toBe(40);
    await press("Undo change 1");
    await dialog.getByText("This removes all 40 tasks:").waitFor();
    await press("Leave it");
    expect(await counts()).toEqual(["0", "40", "0", "0"]);
    await press("Undo change 1");
    await press("Undo for 40 tasks");
    await shows("No tasks yet");
  });

  test("undo gives a task back to the agent that it was taken from, or says that it could not", async () => {
    const { agent, user, card, column, panel, press, shows, taskOf, expectColumn } = await openBoard(
      [{ title: "Work" }],
      "task=T-001",
    );
    await agent.call("claim_task");
    await expectColumn("In progress", ["T-001"]);
    await card("T-001").dragTo(column("Ready"));
    await press("Override");
    await shows("T-001 released");
    await press("Undo");
    await shows("Undone: T-001 released");
    expect(await taskOf("1")).toMatchObject({ status: "in_progress", assignee: user });

    const { change } = await agent.call("complete_task", { task_id: "1" });
    await press(`Undo change ${change}`, panel);
    await shows(`The claim of ${user} on T-001 did not come back`);
  });
}
