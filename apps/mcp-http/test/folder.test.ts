import { once } from "node:events";
import { expect, test } from "vitest";
import { cutDiff } from "../src/folder/cut-diff.js";
import { createLandings } from "../src/folder/landings.js";

const patchOf = (name, lines) =>
  `diff --git a/${name} b/${name}\n@@ -0,0 +1,${lines} @@\n${"+a line\n".repeat(lines)}`;

test("a huge file is cut at a line's end, and takes no room from the next", () => {
  const small = `${patchOf("a.js", 1)}+\rdiff --git a/inside b/inside\n`;
  const { files, cut } = cutDiff(patchOf("lock", 100_000) + small);
  expect(files).toEqual([{ patch: expect.stringMatching(/\+a line\n$/), cut: true }, { patch: small }]);
  expect([cut, files[0].patch.length <= 60_000]).toEqual([true, true]);
  expect(cutDiff(small)).toEqual({ files: [{ patch: small }] });
});

test("of many large files, the first 300 are named, and the reply stays small", () => {
  const { files, cut, files_left_out } = cutDiff(
    Array.from({ length: 400 }, (_, index) => patchOf(index, 2000)).join(""),
  );
  expect([cut, files.length, files_left_out, files.at(-1).patch.split("\n")[0]]).toEqual([
    true,
    300,
    100,
    "diff --git a/299 b/299",
  ]);
  expect(JSON.stringify(files).length).toBeLessThan(620_000);
});

test("a slow landing is started once, however often it is asked for, and closing stops it", async () => {
  const landings = createLandings(1);
  const finishers = [];
  const slow = ({ report }) => {
    report("Testing");
    return new Promise((resolve) => finishers.push(resolve));
  };
  for (const _ of [1, 2])
    expect(await landings.follow("a", slow)).toEqual({ status: "working", activity: "Testing" });
  finishers[0]({ status: "done", branch: "main" });
  expect([await landings.follow("a", slow), finishers.length]).toEqual([
    { status: "done", branch: "main" },
    1,
  ]);

  let hasStopped = false;
  await landings.follow("b", async ({ signal }) => {
    await once(signal, "abort");
    hasStopped = true;
  });
  await landings.close();
  expect(hasStopped).toBe(true);
});
