import { useSandbox } from "@taskloom/test-support";
import { test } from "vitest";
import { runFourSteps } from "./four-steps.js";
import { commitFiles, NODE_PROJECT, NODE_TEST, nodeTest } from "./harness.js";

// The slow tests take the same four steps through pytest and vitest, in both modes.
test("a model plans four steps and writes them, and the three that pass are merged", async () => {
  const sandbox = useSandbox();
  commitFiles(sandbox, NODE_PROJECT);
  await runFourSteps(
    sandbox,
    {
      source: "maths.js",
      anchor: "exports.add ",
      functionNamed: (name) => `exports.${name} = (n) => n * 2;`,
      testOf: (name) => [
        `test/${name}.test.js`,
        nodeTest(name, `assert.equal(require("../maths.js").${name}(2), 4);`),
      ],
      failingTest: "test/maths.test.js > adds",
      verifyCommand: /^node --test$/,
      args: NODE_TEST,
    },
    "model",
  );
});
