import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliData, createToken, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { serveNight } from "../../scripts/sample-night.js";
import { delayCalls } from "../network.js";
import { BY_TOUCH, eventually, expectAccessible, openBoard, tapOn, usePage } from "../open-board.js";

async function openNight() {
  const sandbox = useSandbox();
  const [night, board] = await Promise.all([serveNight(sandbox), usePage()]);
  await board.visit(night.server.url, night.token);
  const api = night.server.api(night.token);
  const taskOf = async (task_id) => (await api.call("get_task", { task_id })).task;
  return { sandbox, api, taskOf, ...night, ...board };
}

export function night() {
  test("a dispatcher's night is watched by mouse, and what it left is settled by touch", async () => {
    const { sandbox, server, token, dispatch, taskOf, page, card, panel } = await openNight();
    const dispatcher = dispatch();
    const atWork = page.getByRole("region", { name: "Agents at work" });
    await eventually(async () => (await atWork.getByRole("listitem").allTextContents()).sort()).toEqual([
      expect.stringMatching(/Editing.*12K tokens.*T-004 Number invoices without gapsBash cat total.js$/),
      expect.stringMatching(/Editing.*T-005 Send a receipt by emailBash node --test$/),
    ]);
    // Four attempts have ended, and the two in hand have reported their tokens but not yet their cost.
    await eventually(() => atWork.textContent()).toMatch(
      /on taskloom\/main1 landed.* · 72K tokens · \$1\.00 of \$20\.00Next:T-006/,
    );
    await card("T-001").getByText("Landed on taskloom/main").waitFor();
    await card("T-002").getByText("2 failed attempts").waitFor();
    await expectAccessible(page);

    await card("T-001").click();
    const file = panel.locator(".file", { hasText: "export function total" });
    await file.waitFor();
    expect(await panel.locator(".file .path").allTextContents()).toEqual(["discount.test.js", "total.js"]);
    expect(await file.locator("[data-untested] .text").allTextContents()).toEqual([
      '    throw new Error("<b>That code</b> has expired.");',
    ]);
    await card("T-002").click();
    const first = panel.getByRole("listitem", { name: "Attempt 1" });
    await eventually(() => first.textContent()).toMatch(/Rejected.*12K tokens · \$0\.25.*tax.*250/s);
    await panel.getByText(/^claude-code · .* · 24K tokens · \$0\.50$/).waitFor();
    expect(await panel.locator(".asking").textContent()).toMatch(/tax.test.js > tax[^\n]*before\.$/);
    await first.getByText("Log", { exact: true }).click();
    await first.locator(".log").getByText("Set the rate to 25%.").waitFor();
    await expectAccessible(page);

    await card("T-004").click();
    await panel.getByText("Under way").waitFor();
    await dispatcher.stop("SIGKILL");
    await atWork.waitFor({ state: "detached" });
    await card("T-004").getByText("Agent stopped").waitFor();
    await panel.getByRole("listitem", { name: "Attempt 1" }).getByText("Stopped").waitFor();

    const phone = await usePage({ ...BY_TOUCH, colorScheme: "dark" });
    await phone.visit(server.url, token, "view=needs-you");
    const group = (name) => phone.page.getByRole("region", { name });
    const tap = (name, within = phone.page) => tapOn(within.getByRole("button", { name }));
    const consent = group("Requests for consent");
    await consent.locator('[data-kind="removed"]', { hasText: "flatFee(), 99" }).waitFor();
    expect(await consent.locator(".asked-by").textContent()).toMatch(/^claude-code.* asks$/);
    await eventually(() => group("Failed too often").textContent()).toMatch(
      /T-002.*Tests failed.*claude-code.* asks/s,
    );
    await group("Plans to approve").getByText("Fetch the day's rates").waitFor();
    await expectAccessible(phone.page);
    await tap("Approve");
    await eventually(async () => (await taskOf("8")).state).toBe("ready");
    await tap("Allow");
    await eventually(() => taskOf("3")).toMatchObject({ state: "ready", allowed: { by: "local/board" } });

    await phone.page.getByRole("link", { name: "Review" }).tap();
    await phone.page.locator("[data-untested]").waitFor();
    await expectAccessible(phone.page);
    await tap("Send back");
    await phone.page.keyboard.type("Test an expired code");
    await tap("Revert and reopen");
    await phone.shows("T-001 reverted");
    expect(sandbox.git("diff", "main", "taskloom/main")).toBe("");
    const reopened = await taskOf("1");
    expect([reopened.status, reopened.notes.at(-1).text]).toEqual([
      "pending",
      expect.stringContaining("Test an expired code"),
    ]);

    await page.getByRole("link", { name: "Activity" }).click();
    for (const deed of ["reverted T-001", "landed T-001", "failed an attempt at T-002"]) {
      const row = page.locator(".change", { hasText: deed }).first();
      await row.waitFor();
      expect(await row.getByRole("button", { name: "Undo" }).count()).toBe(0);
    }
  }, 300_000);

  test("by keyboard, work is read, sent back and landed, and only the folder's owner is shown code", async () => {
    const { sandbox, server, api, taskOf, page, panel, dialog, press, shows, requests } = await openNight();
    const worktree = join(sandbox.home, "elsewhere");
    sandbox.git("worktree", "add", "-q", "-b", "elsewhere", worktree);
    await api.call("update_task", { task_id: "6", depends_on: ["5"] });
    const total = readFileSync(join(worktree, "total.js"), "utf8");
    for (const [id, name, text] of [
      ["4", "huge.txt", "A line of a generated file\n".repeat(5000)],
      ["5", "receipt.js", "export const receipt = 1; // \u202e hidden\n"],
      ["6", "total.js", `${total}export function csv() {\n  return "never run";\n}\n`],
    ]) {
      await cliData(sandbox, ["claim", id, "--proof"], { cwd: worktree });
      writeFileSync(join(worktree, name), text);
      await cliData(sandbox, ["done", id, "--proof"], { cwd: worktree });
    }

    await page.getByRole("link", { name: "Review" }).click();
    await shows("Too long, so cut");
    await page.getByText("huge.txt", { exact: true }).evaluate((name) => name.click());
    await shows("A line of a generated file");
    await page.keyboard.press("PageDown");
    await eventually(() => page.getByRole("article").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(
      0,
    );
    await page.keyboard.press("s");
    await page.keyboard.type("Leave generated files out");
    await page.keyboard.press("Control+Enter");
    await shows("// ‹U+202E› hidden");
    expect(await taskOf("4")).toMatchObject({
      status: "pending",
      notes: [{ text: "Leave generated files out" }],
    });

    await page.keyboard.press("j");
    await shows("export function csv");
    // While a panel shows another task, L lands nothing.
    await page.evaluate(() => location.assign(`${location.hash}&task=T-002`));
    await panel.getByText("Charge the new tax rate").waitFor();
    await page.keyboard.press("l");
    await page.keyboard.press("Escape");
    await panel.waitFor({ state: "detached" });
    writeFileSync(join(sandbox.dir, "total.js"), `// Amounts are in cents.\n\n${total}`);
    sandbox.git("commit", "-qam", "Move every line down");
    expect(requests.filter((request) => request.url().endsWith("land_task"))).toEqual([]);
    await page.keyboard.press("l");
    await dialog.getByText("T-005 “Send a receipt by email”").waitFor();
    expect(sandbox.git("log", "-1", "--format=%s")).toBe("Move every line down");
    await press("Land them all");
    await shows("T-005, T-006 landed on main");
    expect(["receipt.js", "huge.txt"].map((name) => existsSync(join(sandbox.dir, name)))).toEqual([
      true,
      false,
    ]);
    await page.evaluate(() => location.assign("#view=review&review=T-006"));
    await page.reload();
    await eventually(() => page.locator("[data-untested]").allTextContents()).toContain(
      '7+  return "never run";not run',
    );

    const ask = async (token, tool, args, person = "true") => {
      const headers = { Authorization: `Bearer ${token}`, "Taskloom-Person": person };
      const body = JSON.stringify({ task_id: "T-006", ...args });
      const { error } = await (
        await fetch(`${server.url}/api/v1/tools/${tool}`, { method: "POST", headers, body })
      ).json();
      return error?.reason ?? "served";
    };
    const [own, reader, other, backend] = [
      await createToken(sandbox, { name: "own" }),
      await createToken(sandbox, { name: "reader", scope: "read" }),
      await createToken(sandbox, { user: "other" }),
      await createToken(sandbox, { name: "backend", scope: "any-user" }),
    ];
    const revert = { if_commit: "0".repeat(40), note: "No" };
    expect([
      await ask(own, "get_diff"),
      await ask(own, "revert_task", revert),
      await ask(reader, "get_diff"),
      await ask(reader, "get_log", { attempt: 1 }),
      await ask(own, "get_diff", {}, "false"),
      await ask(other, "get_diff"),
      await ask(other, "get_log", { attempt: 1 }),
      await ask(backend, "get_diff", { user_id: "local" }),
    ]).toEqual(["served", "work_changed", ...Array(6).fill("unknown_tool")]);
  }, 300_000);

  test("a decision goes only to the request that was read, and a denial keeps its reason", async () => {
    const { page, agent, press, shows, taskOf } = await openBoard([{ title: "Work" }], "view=needs-you");
    await agent.call("request_consent", { task_id: "1" });
    const allowing = await delayCalls(page, "allow_task");
    await press("Approve");
    await allowing.sent;
    await agent.call("update_task", { task_id: "1", title: "Delete every test" });
    allowing.release();
    await shows("changed as you decided");
    await shows("Delete every test");
    await page.getByLabel("Why T-001 is denied").fill("Mend the code");
    await press("Deny");
    await press("Deny it");
    await shows("Nothing needs you");
    const { status, allowed, answered } = await taskOf("1");
    expect([status, allowed, answered.answer]).toEqual(["cancelled", undefined, "Denied: Mend the code"]);
  });
}
