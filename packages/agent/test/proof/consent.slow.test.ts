import { describe, expect, test } from "vitest";
import { ADD, MATHS, nodeTest, SWAPPED, useProject } from "./project.js";

const OLD = { "old.test.js": nodeTest("is old", "true"), "other.test.js": nodeTest("is other", "true") };

async function withConsentFor(path: string) {
  const project = useProject({
    ...MATHS,
    ...OLD,
    "maths.test.js": `require("./maths.js");\n${MATHS["maths.test.js"]}`,
  });
  await project.begin();
  await project.tasks.update("T-001", { waitingOn: `May I change ${path}?` });
  await project.person.answer("T-001", "Yes");
  return project;
}

describe.skipIf(process.platform === "win32")("consent", () => {
  test("for one file lets no test of another go", async () => {
    const project = await withConsentFor("old.test.js");
    project.write({ "old.test.js": null, "other.test.js": null });
    expect(await project.done()).toMatchObject({
      failing: ["other.test.js > is other"],
      files: ["other.test.js"],
    });
    project.write({ "other.test.js": nodeTest("is renamed", "true"), "maths.js": SWAPPED });
    expect(await project.done()).toMatchObject({ verdict: "passed", counts: { ran: 2, before: 3 } });
  });

  test("for a source does not let it stop the tests", async () => {
    const project = await withConsentFor("maths.js");
    project.write({ "maths.js": `${ADD}process.exit(0);\n` });
    expect(await project.done()).toMatchObject({ verdict: "failed", failing: ["maths.test.js > adds"] });
  });
});
