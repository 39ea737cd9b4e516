import { createSandbox } from "@taskloom/test-support";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveSample } from "../../scripts/sample-board.js";
import { eventually, expectAccessible, usePage } from "../open-board.js";

// The sample's dates count from this moment, in this machine's time zone.
const LOADED_AT = new Date();

export function looks() {
  let [sandbox, url, token] = [];
  beforeAll(async () => {
    sandbox = createSandbox();
    ({ url, token } = await serveSample(sandbox));
  });
  afterAll(() => sandbox.dispose());

  test("cards show blockers, progress, leases and verdicts, and the graph shows a plan in order", async () => {
    const { page, visit, card, counts, expectColumn } = await usePage({ device: {} });
    await page.clock.setFixedTime(LOADED_AT);
    await visit(url, token, "task=T-001");
    await expectColumn("Blocked", ["T-018", "T-007", "T-008", "T-009", "T-001", "T-019"]);
    expect(await counts()).toEqual(["6", "5", "3", "4"]);
    for (const [id, facts] of Object.entries({
      "T-001": /High.*3\/9 subtasks/,
      "T-004": /Tests passed/,
      "T-005": /in T-001.*Tomorrow.*billing.*db.*jobs.*claude-code2\dm lefthourly-rollup/,
      "T-009": /Waits for T-006, T-007/,
      "T-011": /Overdue · Yesterday/,
      "T-012": /cursor/,
      "T-018": /should unused calls be refunded, or/,
      "T-019": /Until /,
      "T-013": /gemini-cliLease expired/,
      "T-016": /Low.*Unverified/,
    }))
      await eventually(() => card(id).textContent()).toMatch(facts);

    await page.getByRole("link", { name: "Plan", exact: true }).click();
    await eventually(() => page.locator(".diagram .node").count()).toBe(7);
    await page.getByLabel("Show finished").check();
    await eventually(() => page.locator(".diagram .node").count()).toBe(10);
    const links = await page
      .locator(".edge")
      .evaluateAll((edges) => edges.map((edge) => edge.dataset.link.split(" ")));
    // Nine dependencies, and the three subtasks that no sibling waits for.
    expect(links).toHaveLength(12);
    const nodes = Object.fromEntries(
      await page
        .locator(".node")
        .evaluateAll((all) =>
          all.map((node) => [
            node.dataset.task,
            { left: node.offsetLeft, colour: getComputedStyle(node).backgroundColor },
          ]),
        ),
    );
    expect(links.filter(([from, to]) => nodes[from].left >= nodes[to].left)).toEqual([]);
    // Done, in progress, blocked, ready, and waiting on subtasks.
    expect(new Set(Object.values(nodes).map(({ colour }) => colour)).size).toBe(5);
    expect(page.url()).toMatch(/#view=graph&plan=T-001&finished=shown$/);
  });

  test("Needs you shows where abandoned work is and what a verdict rests on, and stops counting what was seen", async () => {
    const { page, visit, press, panel } = await usePage();
    await visit(url, token, "view=needs-you&task=T-005");
    const need = (id) => page.getByRole("listitem", { name: id }).textContent();
    expect(await need("T-013")).toMatch(/gemini-cliLease expired.*ci-cache.*\/src\/gemini-cli on build-1/);
    expect(await need("T-016")).toMatch(
      /Unverified.*212 ran, 212 before. The tests do not load the changed code.npm test at/,
    );
    await panel.getByRole("link", { name: "https://example.com/designs/usage-billing" }).waitFor();
    await eventually(() => page.title()).toBe("(3) Taskloom");
    await press("Mark as seen");
    await eventually(() => page.title()).toBe("(2) Taskloom");
    await page.reload();
    await eventually(() => page.title()).toBe("(2) Taskloom");
  });

  test.each([
    ["a light desktop", { colorScheme: "light" }],
    ["a dark phone", { colorScheme: "dark", viewport: { width: 320, height: 640 } }],
  ])("axe finds nothing serious, and nothing overflows, on %s", async (_name, options) => {
    const { page, visit, press, card, panel, shows } = await usePage(options);
    await page.goto(url);
    await shows("Sign in to Taskloom");
    await expectAccessible(page);
    await visit(url, token);
    await card("T-005").waitFor();
    if (options.viewport) {
      await press("Done 4");
      await card("T-016").waitFor();
      expect(await card("T-005").isVisible()).toBe(false);
      await expectAccessible(page);
      await press("In progress 3");
    }
    await card("T-005").click();
    await panel.locator(".change").first().waitFor();
    await expectAccessible(page);
    for (const [view, part] of [
      ["Needs you 3", ".need"],
      ["Graph", ".diagram .node"],
      ["Activity", ".activity .change"],
    ]) {
      await page.getByRole("link", { name: view, exact: true }).click();
      await page.locator(part).first().waitFor();
      await expectAccessible(page);
    }

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const isLight = async () => (await background()) === "rgb(255, 255, 255)";
    expect(await isLight()).toBe(options.colorScheme === "light");
    await press("Switch theme");
    expect(await isLight()).toBe(options.colorScheme === "dark");
  });
}
