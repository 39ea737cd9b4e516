import { expect, test } from "vitest";
import { loseReplies } from "../network.js";
import { BY_TOUCH, centreOf, eventually, newList, openBoard } from "../open-board.js";

const titlesOf = async (agent) => (await agent.call("list_tasks")).tasks.map(({ title }) => title);

export function meaning() {
  test("Keep both shows its result first, and leaves each tick on its own line", async () => {
    const { agent, panel, press, taskOf } = await openBoard(
      [{ title: "Work", description: "- [ ] Write tests" }],
      "task=T-001",
    );
    await press("Edit");
    await panel.getByLabel("Description").fill("- [ ] Get legal approval\n- [ ] Write tests");
    await panel.getByLabel("Tags").fill("#api #urgent");
    await agent.call("update_task", { task_id: "1", description: "- [x] Write tests" });
    await press("Save");
    const both = "- [ ] Get legal approval\n- [x] Write tests";
    expect(await panel.locator(".both").textContent()).toBe(both);
    await press("Keep both");
    await press("Save");
    await eventually(() => taskOf("1")).toMatchObject({ description: both, tags: ["api", "urgent"] });
    await panel.getByRole("button", { name: "Edit" }).waitFor();
    expect(await panel.evaluate((each) => each.contains(document.activeElement))).toBe(true);
  });

  test("what was typed for one question cannot be sent to the next, until the person says so", async () => {
    const { page, agent, press, shows, taskOf } = await openBoard(
      [{ title: "Deploy", waiting_on: "Keep src/__tests__/a.js?" }],
      "view=needs-you",
    );
    await shows("Keep src/__tests__/a.js?");
    const box = page.getByLabel("Answer to T-001");
    await box.fill("yes, go");
    await agent.call("update_task", { task_id: "1", waiting_on: "Drop the database?" });
    await shows("What you typed was for an earlier one: “Keep src/__tests__/a.js?”");
    await box.press("Control+Enter");
    expect(await box.inputValue()).toBe("yes, go");

    // The draft outlives the view, and a wait that someone else ends.
    await page.getByRole("link", { name: "Activity" }).click();
    await agent.call("update_task", { task_id: "1", clear: ["waiting_on"] });
    await agent.call("update_task", { task_id: "1", waiting_on: "Ship it?" });
    await page.getByRole("link", { name: "Needs you" }).click();
    await shows("This is a new question.");
    expect(await page.getByRole("button", { name: "Answer", exact: true }).count()).toBe(0);
    await press("Use it for this one");
    await press("Answer");
    await eventually(async () => (await taskOf("1")).answered).toMatchObject({
      question: "Ship it?",
      answer: "yes, go",
    });
  });

  test("a tap does not undo the change that has just taken the place of the one it was meant for", async () => {
    const { page, agent, shows, taskOf } = await openBoard(
      [{ title: "One" }, { title: "Two" }],
      "view=activity",
      BY_TOUCH,
    );
    await agent.call("update_task", { task_id: "1", priority: "high" });
    const undo = (change) => page.getByRole("button", { name: `Undo change ${change}` });
    const spot = await centreOf(undo(2));
    // However busy the machine is, the tap comes right after the change.
    await page.evaluate((now) => Object.assign(performance, { now: () => now }) && undefined, 1e9);
    await agent.call("update_task", { task_id: "2", priority: "low" });
    expect(await centreOf(undo(3))).toEqual(spot);
    await page.touchscreen.tap(...spot);
    await shows("that click did nothing");
    expect((await taskOf("2")).priority).toBe("low");
    await undo(2).tap();
    await eventually(async () => (await taskOf("1")).priority).toBe("medium");
  });

  test("a batch keeps its cards as the column refills, says what changed, and keeps its Undo", async () => {
    const tasks = [
      { title: "A", priority: "low", tags: ["x"] },
      { title: "B", priority: "low" },
    ];
    const { page, agent, press, shows, toasts, taskOf } = await openBoard(tasks);
    for (const id of ["T-001", "T-002"]) await page.getByLabel(`Select ${id}`).click();
    await agent.call("add_tasks", { tasks: Array.from({ length: 40 }, () => ({ title: "Urgent" })) });
    await shows("32 of 42");
    await press("Change…");
    await page.getByLabel("What to change").selectOption("Add tags");
    await page.getByLabel("New value").fill("#x");
    await page.getByRole("button", { name: "Apply" }).dblclick();
    await shows("1 of 2 tasks changed");
    await press("Apply");
    await shows("Nothing changed");
    await press("Undo", toasts);
    await eventually(async () => (await taskOf("2")).tags).toBeUndefined();

    await agent.call("delete_task", { task_id: "2" });
    await shows("No longer on the board, so no longer selected: T-002");
    await shows("1 selected");
  });

  test("after a Save whose reply was lost, more typing is saved with no conflict, and once", async () => {
    const { page, panel, press, shows, taskOf } = await openBoard(
      [{ title: "Work", description: "One" }],
      "task=T-001",
    );
    await press("Edit");
    await loseReplies(page, "update_task", 3);
    await panel.getByLabel("Description").fill("One\nTwo");
    await press("Save");
    await shows("The server did not answer");
    await panel.getByLabel("Description").fill("One\nTwo\nThree");
    await press("Save");
    await panel.getByRole("button", { name: "Edit" }).waitFor();
    expect((await taskOf("1")).description).toBe("One\nTwo\nThree");
  });

  test("a line that was discarded can be added afresh, and a retry never goes to another list", async () => {
    const { page, agent, press, card, token, shows } = await openBoard();
    const add = async (line) => {
      await page.getByLabel("Add a task").fill(line);
      await page.keyboard.press("Enter");
    };
    await loseReplies(page, "add_task", 3);
    await add("Water the plants");
    await press("Discard");
    await press("Discard it");
    await agent.call("delete_task", { task_id: "1" });
    await add("Water the plants");
    await card("T-002").waitFor();

    const other = await newList([{ title: "Theirs" }]);
    const signIn = async (token, title) => {
      await page.evaluate((link) => location.assign(link), `#token=${token}`);
      await shows(title);
    };
    const call = page.waitForEvent("requestfailed", (request) => request.url().endsWith("add_task"));
    await page.route(
      "**/tools/add_task",
      (route) => signIn(other.token, "Theirs").then(() => route.abort()),
      { times: 1 },
    );
    await add("For the first list");
    await call;
    // The page's timers fire in order, so this one comes after the pause before the retry.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    await signIn(token, "You signed in again before this was finished.");
    expect([await titlesOf(other.agent), await titlesOf(agent)]).toEqual([["Theirs"], ["Water the plants"]]);
  });
}
