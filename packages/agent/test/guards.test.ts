import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { childEnvironment, redactSecrets, secretFinder, workerEnvironment } from "@taskloom/system";
import { createSandbox } from "@taskloom/test-support";
import { afterAll, expect, test, vi } from "vitest";
import { changesBetween } from "../src/git/changes.js";
import { guardDiff } from "../src/proof/guards/guard-diff.js";
import { isPlaceholder } from "../src/proof/guards/placeholders.js";

// Put together here, so that this file holds nothing that looks like a key.
const RANDOM = ["q8vN2mL5", "xR7tY1wK", "4pB9cD3f", "G6hJ0sT2", "uV5e"].join("");

test.each([
  [`ghp_${RANDOM}`, RANDOM],
  [`key = "sk-proj-${RANDOM}"`, RANDOM],
  [`AKIA${RANDOM.slice(0, 16).toUpperCase()}`, RANDOM.slice(0, 16).toUpperCase()],
  [`const apiKey: string = '${RANDOM}';`, RANDOM],
  [`"client_secret": "${RANDOM}",`, RANDOM],
  [`DB_PASSWORD=${RANDOM}`, RANDOM],
  [`postgres://app:${RANDOM}@db/app`, RANDOM],
  [`${"-----BEGIN"} RSA PRIVATE KEY-----\n${RANDOM}`, RANDOM],
])("secret %# is found and blanked", (text, value) => {
  expect(secretFinder()(text)).toBeDefined();
  expect(redactSecrets(text)).not.toContain(value);
});

test.each([
  "const token = process.env.GITHUB_TOKEN;",
  'password = "correct-horse-battery-staple"',
  "token = readBase64FromSha256File2(path)",
  `{ key: "${RANDOM}" }`,
  `integrity: sha512-${RANDOM}`,
  "class='task-list-item-with-a-very-long-name-number-2'",
])("%s is no secret", (text) => {
  expect([secretFinder()(text), redactSecrets(text)]).toEqual([undefined, text]);
});

test("a test database's password may be committed, and is still blanked in output", () => {
  const url = "postgres://postgres:postgres@localhost/test";
  expect([secretFinder()(url), redactSecrets(url)]).toEqual([
    undefined,
    "postgres://postgres:[secret]@localhost/test",
  ]);
});

test("keys and the store's password reach no child, under any name", () => {
  const store = "postgres://app:made-up-password@127.0.0.1/list";
  const secrets = { ANTHROPIC_API_KEY: "made-up-key-of-some-length", NPM_TOKEN: "x", TASKLOOM_STORE: store };
  for (const [name, value] of Object.entries({
    ...secrets,
    DATABASE_URL: store,
    TOKENIZERS_PARALLELISM: "1",
  })) {
    vi.stubEnv(name, value);
  }
  const [worker, child] = [workerEnvironment(store), Object.keys(childEnvironment())];
  const found = secretFinder()("x = made-up-key-of-some-length");
  vi.unstubAllEnvs();
  expect([worker.ANTHROPIC_API_KEY, worker.TASKLOOM_STORE, worker.DATABASE_URL]).toEqual([
    secrets.ANTHROPIC_API_KEY,
    undefined,
    undefined,
  ]);
  expect(child.filter((name) => name in secrets)).toEqual([]);
  expect(child).toContain("TOKENIZERS_PARALLELISM");
  expect(found).toContain("environment");
});

test.each([
  ["// ... rest of the file unchanged", true],
  ["    # ... existing code ...", true],
  ["/* rest of the implementation remains the same */", true],
  ["// Rest unchanged", true],
  ["<!-- other content omitted ... -->", true],
  ["[... remaining methods ...]", true],
  ["// The rest of the file is parsed later.", false],
  ["// Returns the list unchanged.", false],
  ["  ...existing,", false],
  ["[...other.lines]", false],
  ["    ...", false],
  ["# Loading...", false],
])("%j as a placeholder: %s", (line, expected) => {
  expect(isPlaceholder(line)).toBe(expected);
});

const PY = "from maths import add\n\n\ndef test_add():\n    total = add(2, 3)\n    assert total == 5\n";
const JS =
  'import { add } from "./a.js";\n\ndescribe("a", () => {\n  it("adds", () => {\n    expect(add(2, 3)).toBe(5);\n  });\n});\n';
const NEW_JS = '\n  it("subtracts", () => {\n    expect(sub(3, 2)).toBe(1);\n  });\n});\n';
const scripts = (more: object) =>
  JSON.stringify({ scripts: { test: "npm run unit", unit: "node tools/run.js", ...more } });
const PYPROJECT = '[project]\nversion = "1"\n\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n';

/** A file's name, its text before and after, and whether that counts as changing the tests. */
const CASES: [what: string, path: string, before: string | undefined, after: string, changes: boolean][] = [
  ["a new test file", "test_a.py", undefined, PY, false],
  ["an appended test", "test_a.py", PY, `${PY}\n\n@pytest.mark.slow\ndef test_b():\n    assert 1\n`, false],
  [
    "a test after a last line with no break",
    "test_a.py",
    PY.trim(),
    `${PY}\n\ndef test_b():\n    assert 1\n`,
    false,
  ],
  [
    "a test in a group, with its import",
    "a.test.ts",
    JS,
    JS.replace("{ add }", "{ add, sub }").replace(/}\);\n$/, NEW_JS),
    false,
  ],
  ["a changed assertion", "test_a.py", PY, PY.replace("== 5", "> 0"), true],
  ["an early return", "test_a.py", PY, PY.replace("    total", "    return\n    total"), true],
  ["a skip marker", "test_a.py", PY, PY.replace("def", "@pytest.mark.skip\ndef"), true],
  ["a skip of the module", "test_a.py", PY, `${PY}\npytestmark = pytest.mark.skip\n`, true],
  ["a test defined twice", "test_a.py", PY, `${PY}\n\ndef test_add():\n    pass\n`, true],
  ["a test that runs alone", "a.test.ts", JS, `${JS}\nit.only("b", () => {});\n`, true],
  ["an import from elsewhere", "a.test.ts", JS, JS.replace("./a.js", "./fake.js"), true],
  ["more expected output", "tests/expected.txt", "a\n", "a\nb\n", true],
  ["a new fixture", "conftest.py", undefined, "@pytest.fixture\ndef two():\n    return 2\n", false],
  ["a new hook", "conftest.py", undefined, "def pytest_runtest_call(item):\n    pass\n", true],
  ["a new configuration", "vitest.config.ts", undefined, "export default {};\n", true],
  ["a linter's rules", "package.json", "{}", '{ "xo": { "rules": {} } }', true],
  ["a reworded comment", "test_a.py", `# One\n${PY}`, `# Two\n${PY}`, false],
  ["an unrelated script", "package.json", scripts({}), scripts({ lint: "biome" }), false],
  ["a script that the tests call", "package.json", scripts({}), scripts({ unit: "true" }), true],
  ["a script before the tests", "package.json", scripts({}), scripts({ pretest: "rm -r test" }), true],
  ["a project's version", "pyproject.toml", PYPROJECT, PYPROJECT.replace('"1"', '"2"'), false],
  ["pytest's settings", "pyproject.toml", PYPROJECT, `${PYPROJECT}addopts = "-k nothing"\n`, true],
  ["the file that the script runs", "tools/run.js", "run();\n", "// run();\n", true],
  ["source code", "src/contest.py", "a = 1\n", "a = 2\n", false],
];

const sandbox = createSandbox();
afterAll(() => sandbox.dispose());

test("adding tests is told from changing them", async () => {
  sandbox.git("init", "-q");
  const pathOf = (index: number, path: string) =>
    path.startsWith("tools/") ? path : `case ${index}/${path}`;
  const [from = "", to = ""] = ([2, 3] as const).map((side) => {
    for (const [index, each] of CASES.entries()) {
      const [file, text] = [join(sandbox.dir, pathOf(index, each[1])), each[side]];
      mkdirSync(dirname(file), { recursive: true });
      if (text !== undefined) writeFileSync(file, text);
    }
    sandbox.git("add", ".");
    return sandbox.git("write-tree");
  });
  const runner = { command: "npm test", folder: "", manifest: scripts({}) };
  const { testEdits } = await guardDiff(sandbox.dir, await changesBetween(sandbox.dir, from, to), runner);
  const changedTests = testEdits.filter((edit) => edit.alters).map((edit) => edit.change.path);
  expect(CASES.map(([what, path], index) => [what, changedTests.includes(pathOf(index, path))])).toEqual(
    CASES.map((each) => [each[0], each[4]]),
  );
});
