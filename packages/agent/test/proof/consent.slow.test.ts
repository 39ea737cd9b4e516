import { describe, expect, test } from "vitest";
import { ADD, type Files, MATHS, nodeTest, SWAPPED, useProject } from "./project.js";

const OLD = { "old.test.js": nodeTest("is old", "true"), "other.test.js": nodeTest("is other", "true") };

async function withConsentFor(edit: Files) {
  const project = useProject({
    ...MATHS,
    ...OLD,
    "maths.test.js": `require("./maths.js");\n${MATHS["maths.test.js"]}`,
  });
  await project.begin();
  project.write(edit);
  const files = Object.entries(edit).map(([path, text]) => ({
    path,
    before: project.git("rev-parse", `HEAD:${path}`),
    after: text ? project.git("hash-object", path) : undefined,
  }));
  await project.tasks.request("T-001", { kind: "tests", text: "May it?", files });
  await project.person.allow("T-001");
  return project;
}

describe.skipIf(process.platform === "win32")("consent", () => {
  test("for one file lets no test of another go", async () => {
    const project = await withConsentFor({ "old.test.js": null });
    project.write({ "other.test.js": null });
    expect(await project.done()).toMatchObject({
      failing: ["other.test.js > is other"],
      files: ["other.test.js"],
    });
    project.write({ "other.test.js": nodeTest("is renamed", "true"), "maths.js": SWAPPED });
    expect(await project.done()).toMatchObject({ verdict: "passed", counts: { ran: 2, before: 3 } });
  });

  test("holds for the edit that was shown, and for no other of that file", async () => {
    const project = await withConsentFor({ "old.test.js": nodeTest("is old", "1") });
    project.write({ "old.test.js": null });
    expect(await project.done()).toMatchObject({ reason: "not_proven", files: ["old.test.js"] });
    expect((await project.person.get("T-001")).task.request.text).toContain("deletes old.test.js");
  });

  test("to delete a file does not cover the tests that it has gained since", async () => {
    const project = await withConsentFor({ "old.test.js": null });
    project.commit({ "old.test.js": OLD["old.test.js"] + nodeTest("is newer", "true") });
    await project.tasks.claim();
    project.write({ "old.test.js": null });
    expect(await project.done()).toMatchObject({ reason: "not_proven", files: ["old.test.js"] });
  });

  test("that was denied is told to a holder who has not waited for it", async () => {
    const project = useProject({ ...MATHS, ...OLD });
    await project.begin();
    project.write({ "old.test.js": null });
    await project.done();
    await project.person.deny("T-001", "That test is right");
    expect((await project.done()).why).toContain("Denied: That test is right");
  });

  test("that a task waits for is not swapped for another by a forced completion", async () => {
    const project = useProject({ ...MATHS, ...OLD });
    await project.begin();
    project.write({ "old.test.js": null });
    await project.done();
    await project.tasks.update(1, { waitingOn: "It is obsolete" });
    project.write({ "other.test.js": null });
    await expect(project.tasks.complete(1, { force: true })).rejects.toMatchObject({ reason: "not_proven" });
    expect((await project.person.allow(1)).task.allowed.files).toMatchObject([{ path: "old.test.js" }]);
  });

  test("for a source does not let it stop the tests", async () => {
    const project = await withConsentFor({ "maths.js": `${ADD}process.exit(0);\n` });
    expect(await project.done()).toMatchObject({ verdict: "failed", failing: ["maths.test.js > adds"] });
  });
});
