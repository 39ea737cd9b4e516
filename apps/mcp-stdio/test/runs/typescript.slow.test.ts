import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPO_ROOT, useSandbox } from "@taskloom/test-support";
import { test } from "vitest";
import { runFourSteps } from "./four-steps.js";
import { commitFiles } from "./harness.js";

const SOURCE = "packages/maths/index.ts";
const vitestFile = (name: string, check: string) =>
  `import * as maths from "@demo/maths";\nimport { expect, test } from "vitest";\n\ntest("${name}", () => ${check});\n`;

// The tests reach the source only through the workspace's link, which would lead to the checkout if
// node_modules were linked and not copied.
test.skipIf(process.platform === "win32").each(["host", "model"] as const)(
  "a TypeScript workspace with vitest, in %s mode",
  async (mode) => {
    const sandbox = useSandbox();
    commitFiles(sandbox, {
      ".gitignore": "node_modules/\n",
      "package.json": JSON.stringify({
        workspaces: ["packages/*"],
        scripts: { test: "vitest --pool=threads --maxWorkers=1 --no-isolate" },
      }),
      "packages/maths/package.json": JSON.stringify({
        name: "@demo/maths",
        type: "module",
        exports: "./index.ts",
      }),
      [SOURCE]: "export const add = (a: number, b: number): number => a + b;\n",
      "packages/app/add.test.ts": vitestFile("adds", "expect(maths.add(2, 3)).toBe(5)"),
    });
    const modules = join(sandbox.dir, "node_modules");
    for (const folder of ["@demo", ".bin"]) mkdirSync(join(modules, folder), { recursive: true });
    symlinkSync("../../packages/maths", join(modules, "@demo/maths"));
    symlinkSync(realpathSync(join(REPO_ROOT, "node_modules/vitest")), join(modules, "vitest"));
    symlinkSync("../vitest/vitest.mjs", join(modules, ".bin/vitest"));
    sandbox.env.npm_config_update_notifier = "false";

    const scenario = {
      source: SOURCE,
      anchor: "export const add ",
      functionNamed: (name: string) => `export const ${name} = (n: number): number => n * 2;`,
      testOf: (name: string): [string, string] => [
        `packages/app/${name}.test.ts`,
        vitestFile(name, `expect(maths.${name}(2)).toBe(4)`),
      ],
      failingTest: "packages/app/add.test.ts > adds",
      verifyCommand: /^npm test$/,
    };
    await runFourSteps(sandbox, scenario, mode);
  },
);
