import { expect, test } from "vitest";
import { PHONE } from "../../scripts/browser.js";
import { delayReplies } from "../network.js";
import { eventually, openBoard, tapOn } from "../open-board.js";

const focusedTask = (page) => page.evaluate(() => document.activeElement.dataset.task);
const isOnScreen = (card) =>
  card.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

export function cards() {
  test("a second Shift+arrow during a slow reply moves the card again", async () => {
    const { page, card, expectColumn, toasts } = await openBoard([{ title: "Work" }]);
    const slow = await delayReplies(page, "update_task");
    await card("T-001").press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    slow.release();
    await expectColumn("Done", ["T-001"]);
    await eventually(() => toasts.locator("p").allTextContents()).toEqual(["T-001 completed"]);
  });

  test("a card that is moved into a long, hidden column, or added to one, stays in sight", async () => {
    const urgent = Array.from({ length: 40 }, () => ({ title: "Urgent", priority: "high" }));
    const { page, agent, card } = await openBoard([{ title: "Chore", priority: "low" }, ...urgent], "", {
      viewport: PHONE,
    });
    await agent.call("complete_task", { task_id: "1" });
    await page.getByRole("button", { name: "Done 1" }).click();
    await card("T-001").press("Shift+ArrowLeft");
    await page.getByRole("button", { name: "In progress 1", pressed: true }).waitFor();
    await page.keyboard.press("Shift+ArrowLeft");
    await page.getByRole("button", { name: "Ready 41", pressed: true }).waitFor();
    expect([await focusedTask(page), await isOnScreen(card("T-001"))]).toEqual(["T-001", true]);

    await page.getByLabel("Add a task").fill("Another chore !low");
    await page.keyboard.press("Enter");
    await eventually(() => isOnScreen(card("T-042"))).toBe(true);
  });

  test("search takes an id, a number, #tag and +project, and offers what a typo may have meant", async () => {
    const { page, column, expectColumn } = await openBoard([
      { title: "Upgrade to version 3", tags: ["ops"] },
      { title: "Renew the certificate", project: "infra" },
      { title: "Third", tags: ["ops"], project: "infra" },
    ]);
    const search = page.getByRole("searchbox");
    for (const [text, ids] of [
      ["T-2", ["T-002"]],
      ["#ops +infra", ["T-003"]],
      ["3", ["T-001"]],
    ]) {
      await search.fill(text);
      await expectColumn("Ready", ids);
    }
    await search.press("Enter");
    expect(await column("Done").locator(".column-empty").textContent()).toBe("No match here.");
    expect(page.url()).toMatch(/#q=3$/);

    await search.fill("certifcate");
    await page
      .getByLabel("Similar tasks")
      .getByRole("link", { name: /Renew the certificate/ })
      .waitFor();
  });

  test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])(
    "“today” is the reader's day in %s",
    async (timezoneId) => {
      const { page, card, taskOf } = await openBoard([], "", { device: { timezoneId } });
      await page.getByLabel("Add a task").fill("Pay the bill by today");
      await page.getByLabel("Understood as").getByText("Today").waitFor();
      await page.keyboard.press("Enter");
      await card("T-001").getByText("Today").waitFor();
      expect((await taskOf("1")).due).toBe(new Date().toLocaleDateString("en-CA", { timeZone: timezoneId }));
    },
  );

  test("by touch alone, a task is selected, opened, started and ticked", async () => {
    const { page, card, panel, shows, taskOf } = await openBoard(
      [{ title: "Work", description: "- [ ] Try it" }],
      "",
      {
        viewport: PHONE,
        device: { hasTouch: true, isMobile: true },
      },
    );
    await page.getByLabel("Select T-001").tap();
    await shows("1 selected");
    await page.getByRole("button", { name: "Select none" }).tap();
    await card("T-001").tap();
    await tapOn(panel.getByRole("button", { name: "Start" }));
    await panel.getByText("Held by").waitFor();
    await tapOn(panel.getByRole("checkbox"));
    await eventually(() => taskOf("1")).toMatchObject({ status: "in_progress", description: "- [x] Try it" });
  });

  test("by touch alone, a question is answered, a claim is overridden and given back, and the graph is panned", async () => {
    const chain = Array.from({ length: 6 }, (_, index) => ({
      ref: `step${index}`,
      title: `Step ${index + 1}`,
      depends_on: index > 0 ? [`step${index - 1}`] : [],
    }));
    const { page, agent, user, card, shows, taskOf } = await openBoard(
      [...chain, { title: "Deploy", waiting_on: "Which region?" }],
      "view=needs-you",
      { viewport: PHONE, device: { hasTouch: true, isMobile: true } },
    );
    const tap = (name) => tapOn(page.getByRole("button", { name, exact: true }));
    await page.getByLabel("Answer to T-007").tap();
    await page.keyboard.type("Frankfurt");
    await tap("Answer");
    await shows("Nothing needs you");

    await agent.call("claim_task", { task_id: "1" });
    await page.getByRole("link", { name: "Graph" }).tap();
    await card("T-001").tap();
    for (const name of ["Release claim", "Override"]) await tap(name);
    await shows("T-001 released");
    await tapOn(page.locator(".toast").getByRole("button", { name: "Undo" }));
    await eventually(async () => (await taskOf("1")).assignee).toBe(user);
    await tap("Close");

    // The swipe starts on a task, and must not open it.
    const { x, y, width, height } = await card("T-001").boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (moved) => ({ x: x + width - 10 - moved, y: y + height / 2 });
    await touch("touchStart", at(0));
    for (const moved of [30, 60, 90, 120]) await touch("touchMove", at(moved));
    await touch("touchEnd");
    await eventually(async () => (await card("T-001").boundingBox()).x).toBeLessThan(x - 50);
    expect(page.url()).toMatch(/#view=graph$/);
  });
}
