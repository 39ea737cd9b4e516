import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isMissing, type Sandbox, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { runFourSteps } from "./four-steps.js";
import { commitFiles, create, PYTHON, replace, startAgent, writeFiles } from "./harness.js";

const SOURCE = "src/maths/__init__.py";
const PROJECT = {
  ".gitignore": ".venv/\n",
  "pyproject.toml": '[project]\nname = "maths"\n',
  [SOURCE]: "def add(a, b):\n    return a + b\n",
  "tests/test_add.py": "from maths import add\n\n\ndef test_add():\n    assert add(2, 3) == 5\n",
};

/** A virtual environment as `pip install -e` leaves it: a .pth file points at the checkout. */
function installEditable(sandbox: Sandbox, folder: string) {
  const venv = join(sandbox.dir, ".venv");
  execFileSync(PYTHON ?? "", ["-m", "venv", "--without-pip", "--system-site-packages", venv], {
    env: sandbox.env,
  });
  const packages = join(venv, "lib", readdirSync(join(venv, "lib"))[0] ?? "", "site-packages");
  writeFiles(packages, { "maths.pth": `${join(sandbox.dir, folder)}\n` });
  return packages;
}

describe.skipIf(isMissing("pytest", PYTHON) || process.platform === "win32")("a Python project", () => {
  test.each(["host", "model"] as const)("with an editable install, in %s mode", async (mode) => {
    const sandbox = useSandbox();
    commitFiles(sandbox, PROJECT);
    const packages = installEditable(sandbox, "src");
    const scenario = {
      source: SOURCE,
      anchor: "def add(",
      functionNamed: (name: string) => `def ${name}(n):\n    return n * 2\n\n`,
      testOf: (name: string): [string, string] => [
        `tests/test_${name}.py`,
        `import maths\n\n\ndef test_${name}():\n    assert maths.${name}(2) == 4\n`,
      ],
      failingTest: "tests.test_add > test_add",
      verifyCommand: /^python -m pytest$/,
    };
    await runFourSteps(sandbox, scenario, mode);
    expect(readdirSync(packages)).toEqual(["maths.pth"]);
  });

  test("an editable install of any folder leads to the code that is judged", async () => {
    const sandbox = useSandbox();
    const { [SOURCE]: source, ...rest } = PROJECT;
    commitFiles(sandbox, { ...rest, "lib/maths.py": source });
    installEditable(sandbox, "lib");
    const agent = await startAgent(sandbox);
    await agent.begin(["Break add"]);
    const run = await agent.submit(replace("lib/maths.py", "a + b", "a - b"));
    expect(run.steps[0]).toMatchObject({ verdict: "failed", detail: expect.stringContaining("test_add") });
  });

  test("no tests is unverified; then a same-size edit in the same second is still seen", async () => {
    const sandbox = useSandbox();
    commitFiles(sandbox, { "maths.py": PROJECT[SOURCE] });
    // Gives the source one fixed time, as two edits within a second would.
    const verify = `touch -t 202001010000 maths.py; ${PYTHON} -m pytest`;
    const agent = await startAgent(sandbox, ["--verify", verify]);
    await agent.begin(["Describe it", "Test it", "Break it"]);
    await agent.submit(create("README.md", "Maths\n"));
    await agent.submit(create("test_add.py", PROJECT["tests/test_add.py"]));
    const run = await agent.submit(replace("maths.py", "a + b", "a - b"));
    expect(run.steps).toMatchObject([
      { verdict: "unverified", detail: "No tests ran." },
      { verdict: "unverified", counts: { ran: 1, before: 0 } },
      { verdict: "failed", state: "active" },
    ]);
    expect(sandbox.git("ls-tree", "-r", "--name-only", run.branch)).toBe("README.md\nmaths.py\ntest_add.py");
  });
});
