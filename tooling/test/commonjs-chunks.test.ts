import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { asCommonJs } from "../build/commonjs-chunks.js";

const esbuild = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");

const CHUNK = `var fixed = 1;
var counted = 1;
var swapped = 1;
var late;
function change() {
  ++counted;
  [swapped] = [5];
  late = 7;
}
export {
  change,
  counted,
  fixed,
  late,
  swapped as renamed
};
`;

test("a chunk's exports are plain values, but those that change stay live", async () => {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: CHUNK },
    write: false,
    plugins: [asCommonJs],
  });
  const module = { exports: {} };
  new Function("module", Buffer.from(outputFiles[0].contents).toString())(module);
  module.exports.change();

  expect(module.exports).toMatchObject({ fixed: 1, counted: 2, renamed: 5, late: 7 });
  expect(Object.getOwnPropertyDescriptor(module.exports, "fixed")).toHaveProperty("value", 1);
});
