import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { BROKEN, DOUBLE, DOUBLES, MATHS, nodeTest, useProject, writeFiles } from "./project.js";

const WORK = { "maths.js": DOUBLE, "double.test.js": DOUBLES };

test.skipIf(process.getuid?.() !== 0)(
  "another user's repository is proven if safe.directory names it",
  async () => {
    const project = useProject();
    execFileSync("chown", ["-R", "65534", project.dir]);
    project.git("config", "--global", "safe.directory", project.dir);
    await project.begin();
    project.write(WORK);
    expect(await project.done()).toMatchObject({ verdict: "passed" });
  },
);

describe.each([
  ["a sparse partial clone", ["--filter=blob:none", "--sparse"]],
  ["a sparse partial clone with no old trees", ["--filter=tree:0", "--sparse"]],
  ["a shallow sparse partial clone", ["--filter=blob:none", "--sparse", "--depth=1"]],
  ["a partial clone", ["--filter=blob:none"]],
])("%s, with its remote out of reach", (_name, flags) => {
  async function useClone() {
    const project = useProject({ ...MATHS, "far/away.txt": "old" });
    project.commit({ "far/away.txt": "new", "near/by.txt": "here" });
    const [origin, dir] = [join(project.home, "origin"), join(project.home, "clone")];
    project.git("clone", "-q", "--bare", "-c", "uploadpack.allowFilter=true", ".", origin);
    project.git("clone", "-q", ...flags, pathToFileURL(origin).href, dir);
    if (flags.includes("--sparse")) project.git("-C", dir, "sparse-checkout", "set", "near");
    renameSync(origin, `${origin}-away`);
    const agent = project.agentIn(dir);
    await agent.begin();
    return { ...agent, write: (files) => writeFiles(dir, files) };
  }

  test("refuses broken work, also outside its folders, and proves good work", async () => {
    const { write, done } = await useClone();
    write({ "maths.js": BROKEN });
    expect(await done()).toMatchObject({ failing: ["maths.test.js > adds"] });
    write({ ...WORK, "other/new.test.js": nodeTest("is red", "false") });
    expect((await done()).failing).toEqual(["other/new.test.js > is red"]);
    write({ "other/new.test.js": null });
    expect(await done()).toMatchObject({ verdict: "passed" });
  });
});
