// Writes docs/board.png. Given a folder, it also saves every view there, in both themes and at both widths.
import { join, resolve } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { createSandbox, REPO_ROOT } from "../../../tooling/test-support/sandbox.js";
import { DESKTOP, launchBrowser, PHONE } from "./browser.js";
import { serveSample } from "./sample-board.js";
import { serveNight } from "./sample-night.js";

const [folder] = process.argv.slice(2);
const browser = await launchBrowser();
const sandboxes = [createSandbox(), createSandbox()] as const;
try {
  const [plan, night] = await Promise.all([serveSample(sandboxes[0]), serveNight(sandboxes[1])]);
  night.dispatch();
  const views = {
    night: {
      on: night,
      fragment: "",
      shows: '.at-work:has-text("cat total.js"):has-text("node --test")',
    },
    review: { on: night, fragment: "view=review", shows: ".code" },
    requests: { on: night, fragment: "view=needs-you", shows: ".code" },
    attempts: { on: night, fragment: "task=T-002", shows: ".code" },
    board: { on: plan, fragment: "", shows: ".card" },
    "needs-you": { on: plan, fragment: "view=needs-you", shows: ".asked-by .clip" },
    graph: { on: plan, fragment: "view=graph", shows: ".node" },
    panel: { on: plan, fragment: "task=T-005", shows: ".change" },
    activity: { on: plan, fragment: "view=activity", shows: ".change" },
  };

  const shoot = async (
    { on, fragment, shows }: { on: Pick<typeof night, "server" | "token">; fragment: string; shows: string },
    options: BrowserContextOptions,
    path?: string,
  ): Promise<Buffer> => {
    const page = await browser.newPage(options);
    await page.goto(`${on.server.url}/#token=${on.token}&${fragment}`);
    for (const selector of [shows, '[data-connection="live"]'])
      await page.locator(`${selector}:visible`).first().waitFor({ timeout: 180_000 });
    return page.screenshot({ path }).finally(() => page.close());
  };

  const viewport = { width: 1280, height: 700 };
  const halves = [
    await shoot(views.night, { viewport }),
    await shoot(views.review, { viewport, colorScheme: "dark" }),
  ].map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  const picture = await browser.newPage({ viewport });
  await picture.setContent(`<body style="margin: 0; display: grid">${halves.join("")}`);
  await picture.screenshot({ path: join(REPO_ROOT, "docs", "board.png"), fullPage: true });

  for (const [name, view] of folder ? Object.entries(views) : []) {
    for (const colorScheme of ["light", "dark"] as const) {
      const path = (width: string): string => resolve(folder ?? "", `${name}-${colorScheme}-${width}.png`);
      await shoot(view, { colorScheme, viewport: DESKTOP }, path("desktop"));
      await shoot(view, { colorScheme, viewport: PHONE, hasTouch: true, isMobile: true }, path("phone"));
    }
  }
} finally {
  await browser.close();
  for (const sandbox of sandboxes) await sandbox.dispose();
}
