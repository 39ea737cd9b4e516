import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { useSandbox } from "@taskloom/test-support";
import { build } from "tsup";
import { expect, test } from "vitest";
import { appBuild } from "../build/presets.js";

/** Builds an app on an SDK whose validator is in this file, and gives the bundle. */
async function bundleWith(validatorFile: string): Promise<string> {
  const { dir } = useSandbox();
  const validator = `node_modules/@modelcontextprotocol/${validatorFile}`;
  const files = {
    "main.js": `import * as validator from "./${validator}"; console.log(validator);`,
    [validator]: 'export { Ajv as AjvJsonSchemaValidator } from "ajv";',
    "node_modules/ajv/index.js": "export class Ajv { compileSchema() {} }",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  const outDir = join(dir, "dist");
  await build({ ...appBuild({ main: join(dir, "main.js") }), outDir, config: false, silent: true });
  return readFileSync(join(outDir, "main.js"), "utf8");
}

test.each([
  ["sdk/dist/esm/validation/ajv-provider.js", "sdk/dist/esm/validation/default.js"],
  ["server/dist/shimsNode.mjs", "server/dist/shims.mjs"],
])("ajv is left out through %s, and the build fails if that becomes %s", async (today, renamed) => {
  expect(await bundleWith(today)).not.toContain("compileSchema");
  await expect(bundleWith(renamed)).rejects.toThrow("Update the stubs");
});
