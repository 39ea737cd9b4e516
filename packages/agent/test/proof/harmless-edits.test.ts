import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSandbox } from "@taskloom/test-support";
import { afterAll, beforeAll, expect, test } from "vitest";
import { changesBetween } from "../../src/git/changes.js";
import { guardDiff } from "../../src/proof/guards/guard-diff.js";
import { withPieces } from "../../src/proof/guards/harmless-edits.js";
import type { TestEdit } from "../../src/proof/guards/test-edits.js";

const PY =
  "class Fake:\n    def put(self, value):\n        return value\n\n\ndef test_saves():\n    total = save(Fake())\n    assert total == 5\n";
const JS =
  'const store = { put: (value) => value };\nit("saves", () => {\n  const wanted = { a: 1 };\n  expect(save(store)).toEqual(wanted);\n});\n';
const GO = "package a\n\ntype fake struct {\n\tn int\n}\n\nfunc (f *fake) Put(v int) {\n\tf.n = v\n}\n";
const BRANCH = '# xfail,\n# for now\nif name in {\n    "a",\n    "b",\n}:\n    assert not works(name)\n';
const KNOWN = 'KNOWN_FAILURES = [\n    "a",\n    "b",\n]\nCASES = [\n    "c",\n    "d",\n]\n';

/** The test file's ending, its text before, a piece to replace, its replacement, and whether that edit is harmless. */
const CASES: [what: string, ending: string, before: string, from: string, to: string, isHarmless: boolean][] =
  [
    [
      "a fake's new method",
      "py",
      PY,
      "return value\n",
      "return value\n\n    def flush(self):\n        pass\n",
      true,
    ],
    ["a fake's new argument", "py", PY, "(self, value)", "(self, value, retries=0)", true],
    ["a new property that is a function", "js", JS, "value }", "value, flush: vi.fn() }", true],
    ["an arrow function's new argument", "js", JS, "(value)", "(key, value)", true],
    ["a Go method's new argument", "go", GO, "(v int)", "(key string, v int)", true],
    [
      "a Go method with its field",
      "go",
      GO,
      "n int\n}\n",
      "n int\n\tdone bool\n}\n\nfunc (f *fake) flush() {\n\tf.done = true\n}\n",
      true,
    ],
    [
      "an xfail mark taken off",
      "py",
      `@pytest.mark.xfail(\n    strict=True\n)\n${PY}`,
      "@pytest.mark.xfail(\n    strict=True\n)\n",
      "",
      true,
    ],
    ["it.fails taken off", "js", JS.replace("it(", "it.fails("), "it.fails(", "it(", true],
    ["a case off the known failures", "py", KNOWN, '    "a",\n', "", true],
    ["a case off a list that a comment explains", "py", BRANCH + PY, '    "a",\n', "", true],
    ["the last such case, with its branch", "py", BRANCH + PY, BRANCH, "", true],
    [
      "any other branch",
      "py",
      BRANCH.replace("xfail", "Bad") + PY,
      BRANCH.replace("xfail", "Bad"),
      "",
      false,
    ],
    ["a case off another list", "py", KNOWN, '    "c",\n', "", false],
    ["a case put on the known failures", "py", KNOWN, '    "a",\n', '    "a",\n    "c",\n', false],
    [
      "a method that the new code does not use",
      "py",
      PY,
      "return value\n",
      "return value\n\n    def other(self):\n        pass\n",
      false,
    ],
    [
      "a function in place of the tested one",
      "py",
      PY,
      "def test_",
      "def save(store):\n    return 5\n\n\ndef test_",
      false,
    ],
    ["a function that swallows the assertion", "py", PY, "    assert", "def flush():\n    assert", false],
    ["a test's new argument", "py", PY, "test_saves()", "test_saves(patched)", false],
    ["another argument in a call", "py", PY, "save(Fake())", "save(Fake(), 5)", false],
    ["more in an expected value", "js", JS, "a: 1", "a: 1, flush: 2", false],
    ["what a fake returns", "py", PY, "return value", "return value + 1", false],
  ];

const sandbox = createSandbox();
const pathOf = (index: number) => `case${index}_test.${CASES[index]?.[1]}`;
let edits: TestEdit[];
beforeAll(async () => {
  sandbox.git("init", "-q");
  const [from = "", to = ""] = [false, true].map((isEdited) => {
    for (const [index, [, , before, piece, replacement]] of CASES.entries()) {
      writeFileSync(join(sandbox.dir, pathOf(index)), isEdited ? before.replace(piece, replacement) : before);
    }
    writeFileSync(join(sandbox.dir, "code.py"), isEdited ? "def save(store):\n    store.flush()\n" : "");
    sandbox.git("add", ".");
    return sandbox.git("write-tree");
  });
  const changes = await changesBetween(sandbox.dir, from, to);
  edits = (await guardDiff(sandbox.dir, changes, { command: "", folder: "", manifest: "" })).testEdits;
});
afterAll(() => sandbox.dispose());

test.each(CASES.map((each, index) => [...each, index] as const))(
  "%s",
  (_, __, before, from, to, isHarmless, index) => {
    const { pieces = [] } = edits.find((edit) => edit.change.path === pathOf(index)) ?? {};
    const bare = (text: string) => text.replace(/\n+/g, "\n");
    const kept = withPieces(
      before,
      pieces.filter((piece) => piece.kind),
    );
    expect(withPieces(before, pieces)).toBe(before.replace(from, to));
    expect(bare(kept)).toBe(bare(isHarmless ? before.replace(from, to) : before));
  },
);
