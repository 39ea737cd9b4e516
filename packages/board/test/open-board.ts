import { createSandbox, createToken, startHttp } from "@taskloom/test-support";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { DESKTOP, launchBrowser, PHONE } from "../scripts/browser.js";

const DEADLINE_MS = 60_000;
let [browser, sharedPage, sandbox, server] = [];
let owners = 0;

export function shareBrowserAndServer() {
  beforeAll(async () => {
    sandbox = createSandbox();
    [browser, server] = await Promise.all([launchBrowser(), startHttp(sandbox, ["--store", "memory:"])]);
    // West of UTC, where a due date that is read as a moment slips back a day.
    sharedPage = await browser.newPage({ timezoneId: "America/Los_Angeles" });
    // The board asks before it is left with unsaved text.
    sharedPage.on("dialog", (dialog) => dialog.accept());
  });
  afterAll(() => Promise.all([browser?.close(), sandbox?.dispose()]));
}

export const BY_TOUCH = { viewport: PHONE, device: { hasTouch: true, isMobile: true } };

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Taps as a person does: again, if the board ignored the tap because another control had just left that spot. An ignored
 * tap never reaches the control.
 */
export async function tapOn(control) {
  const taps = await control.evaluateHandle((element) => {
    const arrived = [];
    element.addEventListener("click", (event) => arrived.push(event));
    return arrived;
  });
  await eventually(() => control.tap().then(() => taps.evaluate(({ length }) => length))).toBe(1);
}

export const eventually = (read) => expect.poll(read, { timeout: DEADLINE_MS });

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  const overflowing = await page
    .locator(".card, .panel-body, .panel-head, .activity, .reviewed, .masthead")
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.className),
    );
  expect(overflowing).toEqual([]);
}

/**
 * The shared tab, signed out, or with `device` a tab of its own. The test fails on any script error or breach of the
 * security policy.
 */
export async function usePage({ viewport = DESKTOP, colorScheme = "light", device } = {}) {
  const page = device ? await browser.newPage(device) : sharedPage;
  page.setDefaultTimeout(DEADLINE_MS);
  await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme })]);
  const [faults, requests] = [[], []];
  const listeners = Object.entries({
    pageerror: (error) => faults.push(error.message),
    console: (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    request: (request) => requests.push(request),
  });
  for (const [event, listener] of listeners) page.on(event, listener);
  onTestFinished(async () => {
    for (const [event, listener] of listeners) page.off(event, listener);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    if (page.url() !== "about:blank") await page.evaluate(() => localStorage.clear());
    await (device ? page.close() : page.goto("about:blank"));
    expect(faults).toEqual([]);
  });
  return { requests, ...controlsOf(page) };
}

export function controlsOf(page) {
  const column = (name) => page.getByRole("region", { name, exact: true });
  const idsIn = (name) =>
    column(name)
      .locator(".card:visible")
      .evaluateAll((cards) => cards.map((card) => card.dataset.task));
  return {
    page,
    column,
    card: (id) => page.locator(`[data-task="${id}"]`),
    panel: page.getByRole("complementary"),
    dialog: page.getByRole("dialog"),
    toasts: page.locator(".toasts"),
    /** Clicks the button of that exact name. The pointer leaves first, or the click might count as a double one. */
    async press(name, within = page) {
      await page.mouse.move(0, 0);
      await within.getByRole("button", { name, exact: true }).click();
    },
    type: (text) => page.keyboard.type(text, { delay: 60 }),
    shows: (text) => page.getByText(text).first().waitFor(),
    expectColumn: (name, ids) => eventually(() => idsIn(name)).toEqual(ids),
    counts: () => page.locator(".column h2 .count").allTextContents(),
    async visit(url, token, fragment = "") {
      await page.goto(`${url}/#token=${token}&${fragment}`);
      await page.locator('[data-connection="live"]').waitFor();
    },
  };
}

/** A list that no other test uses, on the shared server, and an MCP client that shares its token with the board. */
export async function newList(tasks = []) {
  const user = `owner${++owners}`;
  const token = await createToken(sandbox, { user });
  const agent = await server.mcp(token);
  if (tasks.length > 0) await agent.call("add_tasks", { tasks });
  const taskOf = async (task_id) => (await agent.call("get_task", { task_id, full: true })).task;
  const agentNamed = (name) => server.mcp(token, name);
  return { user, token, agent, agentNamed, taskOf, server, sandbox };
}

export async function openBoard(tasks = [], fragment = "", options = {}) {
  const [list, board] = await Promise.all([newList(tasks), usePage(options)]);
  await board.visit(server.url, list.token, fragment);
  return { ...list, ...board };
}
