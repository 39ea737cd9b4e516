import { chmodSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { readPatch } from "../src/work/read-patch.js";

test("git's own diffs are read, whatever the files are called and however they changed", () => {
  const sandbox = useSandbox();
  const at = (name) => join(sandbox.dir, name);
  sandbox.git("init", "-q");
  for (const name of ["a b c.js", "gone.txt", "old name.txt", "run.sh"])
    writeFileSync(at(name), `${name}\n-- two\nthree\n`);
  sandbox.git("add", ".");
  sandbox.git("commit", "-qm", "First");
  writeFileSync(at("a b c.js"), "a b c.js\n++ two\n@@ -9 +9 @@\nthree");
  writeFileSync(at('café "x".bin'), Buffer.from([0, 1, 2]));
  rmSync(at("gone.txt"));
  renameSync(at("old name.txt"), at("néw.txt"));
  symlinkSync("néw.txt", at("link"));
  chmodSync(at("run.sh"), 0o755);
  sandbox.git("add", ".");

  const files = sandbox
    .git("diff", "--cached")
    .split(/^(?=diff --git )/m)
    .map(readPatch);
  expect(files.map(({ path, remarks, added, removed }) => [path, ...remarks, added, removed])).toEqual([
    ["a b c.js", 3, 2],
    ['café "x".bin', "new", "binary", 0, 0],
    ["gone.txt", "deleted", 0, 3],
    ["link", "new", "symbolic link", 1, 0],
    ["néw.txt", "renamed from old name.txt", 0, 0],
    ["run.sh", "now executable", 0, 0],
  ]);
  expect(files.filter(({ isCut }) => isCut)).toEqual([]);
  expect(
    files[0].lines.filter(({ kind }) => kind === "added").map(({ after, text }) => [after, text]),
  ).toEqual([
    [2, "++ two"],
    [3, "@@ -9 +9 @@"],
    [4, "three"],
  ]);
});

test.each([
  ["whole", "@@ -1 +1,2 @@\n-a\n+b\n+c\n\\ No newline at end of file\n", false],
  ["cut after a line", "@@ -1 +1,2 @@\n-a\n+b\n", true],
  ["cut in its header", "index 12…\nThe change is longer than this.", true],
  [
    "cut in its last line, with a sentence to say so",
    "@@ -1 +1,2 @@\n-a\n+b\n+c…\nThe change is longer than this.",
    true,
  ],
])("a patch that is %s is known as that", (_name, lines, isCut) => {
  expect(readPatch(`diff --git a/a b/a\n${lines}`).isCut).toBe(isCut);
});
