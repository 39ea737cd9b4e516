import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hasBubblewrap, isMissing } from "@taskloom/test-support";
import { describe, expect, test, vi } from "vitest";
import { mergeCommits } from "../../src/git/merge.js";
import { openProject } from "../../src/proof/project.js";
import { land } from "../../src/work/landing/queue.js";
import { openWorkspace, resetWorkspace, snapshotWorkspace } from "../../src/work/workspace.js";
import { MATHS, SWAPPED, useProject } from "../proof/project.js";

const NAME = "it's $(a) 100%.txt";

/** The user's own git is given no driver here, so only Taskloom's can have left the marker. */
function useDrivers(files: Record<string, string>, settings: (dir: string) => Record<string, string>) {
  const project = useProject(
    { ...MATHS, ...files, ".taskloom.json": '{ "verify": "node --test" }' },
    { verify: undefined },
  );
  project.useDefaultConfinement();
  const marker = join(project.home, "ran");
  vi.stubEnv("MARKER", marker);
  for (const setting of Object.entries(settings(project.dir))) project.git("config", ...setting);
  const opened = () => openProject({ dir: project.dir, stateFolder: join(project.home, "proof") });
  return { ...project, opened, hasEscaped: () => existsSync(marker) };
}

const TRY = '[ -z "$MARKER" ] || touch "$MARKER" 2>/dev/null';
const SCRIPTS = {
  ".gitattributes": "*.txt filter=case\n",
  "clean.sh": `${TRY}; printf '%s: ' "$1"; sed 's/^.*: //' | tr a-z A-Z`,
  "smudge.sh": `${TRY}; tr A-Z a-z`,
};

describe.skipIf(isMissing("bubblewrap", hasBubblewrap()))("git's drivers run in the sandbox", () => {
  test("filters, in a checkout, a private clone, a workspace and a landing", async () => {
    const project = useDrivers(SCRIPTS, (dir) => ({
      "filter.case.clean": "sh clean.sh %f",
      "filter.case.smudge": `sh '${dir}/smudge.sh'`,
      "core.fsmonitor": `${TRY}; false`,
    }));
    const base = project.git("rev-parse", "HEAD");
    await project.begin();
    project.write({ "maths.js": SWAPPED, [NAME]: "quiet\n" });
    expect((await project.done()).verdict).toBe("passed");
    const { work } = await project.tasks.get("T-001").then((found) => found.task ?? found);
    expect(project.git("show", `${work.commit}:${NAME}`)).toBe(`${NAME}: QUIET`);

    const [opened, path] = [await project.opened(), join(project.home, "proof/workspace")];
    await openWorkspace(opened, path, { commit: work.commit });
    expect(readFileSync(join(path, NAME), "utf8")).toBe(`${NAME}: quiet\n`);
    await resetWorkspace(path, base, await snapshotWorkspace(opened, path));

    project.git("clean", "-fq");
    project.git("checkout", "maths.js");
    const candidate = { id: "T-001", work, message: "Swap\n", mustPass: [], grants: [], dependsOn: [] };
    expect(await land(opened, { branch: "main" }, [candidate])).toMatchObject([{ outcome: "landed" }]);
    expect(readFileSync(join(project.dir, NAME), "utf8")).toBe(`${NAME}: quiet\n`);
    expect(project.hasEscaped()).toBe(false);
  });

  test("a merge driver", async () => {
    const files = {
      ".gitattributes": "*.txt merge=both\n",
      "merge.sh": `${TRY}; sort -u "$1" "$2" > "$1.new"; mv "$1.new" "$1"`,
      "list.txt": "a\n",
    };
    const project = useDrivers(files, () => ({ "merge.both.driver": 'sh merge.sh "%A" %B' }));
    project.git("branch", "side");
    project.commit({ "list.txt": "c\n" });
    project.git("switch", "-q", "side");
    project.commit({ "list.txt": "b\n" });
    const { tree, conflicts } = await mergeCommits(project.dir, "main", "side");
    expect([project.git("show", `${tree}:list.txt`), conflicts]).toEqual(["b\nc", []]);
    expect(project.hasEscaped()).toBe(false);
  });

  test("no file is saved past a filter that the sandbox stops", async () => {
    const project = useDrivers({ ...SCRIPTS, "lock.sh": "cat ~/key && tr a-z n-za-m" }, () => ({
      "filter.case.clean": "sh lock.sh",
    }));
    project.write({ "../home/key": "" });
    await project.begin();
    project.write({ "secret.txt": "plain\n" });
    expect(await project.done()).toMatchObject({
      reason: "git_failed",
      message: expect.stringContaining("/key"),
    });
    project.git("config", "taskloom.allowPath", "~/key:ro");
    expect((await project.done()).verdict).toBe("unverified");
  });

  test("Git LFS, which runs nothing of the repository's, is left as it is", async () => {
    const project = useDrivers(SCRIPTS, () => ({ "filter.case.clean": "git-lfs clean -- %f" }));
    project.program(join(project.home, "bin/git-lfs"), `${TRY}; cat`);
    vi.stubEnv("PATH", `${join(project.home, "bin")}:${process.env.PATH}`);
    project.write({ "large.txt": "large\n" });
    await project.begin();
    expect(project.hasEscaped()).toBe(true);
  });
});
