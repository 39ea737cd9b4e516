import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openProject } from "../../src/proof/project.js";
import { snapshot } from "../../src/proof/snapshot.js";
import { landingMessage } from "../../src/work/landing/commits.js";
import { land } from "../../src/work/landing/queue.js";
import { startOf } from "../../src/work/landing/target.js";
import { saveWork } from "../../src/work/saved-work.js";
import { ADD, BROKEN, type Files, MATHS, nodeTest, useProject, writeFiles } from "../proof/project.js";

const MAIN = { branch: "main" };
const VERIFY = 'echo >> "$HOME/runs"; node --test';
const told = (outcomes) => outcomes.map(({ id, outcome }) => `${id} ${outcome}`);

async function useQueue(files = MATHS, verify = VERIFY) {
  const repository = useProject(files);
  const { dir, home, git } = repository;
  const project = await openProject({ dir, stateFolder: join(home, "proof"), settings: { verify } });
  let count = 0;
  /** Work on the current commit, which leaves the checkout as it was. */
  async function candidate(edits: Files, more = {}) {
    const task = { id: `T-${++count}`, title: `Task ${count}`, createdAt: "2027-01-01T00:00:00.000Z" };
    writeFiles(dir, edits);
    const work = await saveWork(project, task, {
      base: git("rev-parse", "HEAD"),
      tree: await snapshot(dir, home),
    });
    git("checkout", "-q", ".");
    git("clean", "-fdq");
    return {
      id: task.id,
      work,
      message: landingMessage(task, work),
      mustPass: [],
      grants: [],
      dependsOn: [],
      ...more,
    };
  }
  const subjects = (branch = "main") => git("log", "--reverse", "--format=%s", branch).split("\n").slice(1);
  return { ...repository, project, candidate, subjects };
}

describe.skipIf(process.platform === "win32")("the landing queue", () => {
  test.each([
    [undefined, 3],
    [12, 10],
  ])("tests 20 tasks together, and halves them if task %s is bad", async (bad, mostRuns) => {
    const { project, candidate, subjects, runs, git } = await useQueue();
    const candidates = [];
    for (let n = 0; n < 20; n++)
      candidates.push(await candidate(n === bad ? { "maths.js": BROKEN } : { [`${n}.js`]: "" }));
    const outcomes = await land(project, MAIN, candidates);
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(
      candidates.map((_, n) => (n === bad ? "failed" : "landed")),
    );
    expect(subjects()).toHaveLength(bad === undefined ? 20 : 19);
    expect(outcomes.at(-1)).toMatchObject({
      commit: git("rev-parse", "main"),
      tree: git("rev-parse", "main^{tree}"),
    });
    expect(runs()).toBeLessThanOrEqual(mostRuns);
  });

  test("sends back what conflicts, or is red only with another, and holds back what builds on that", async () => {
    const { project, candidate, subjects, git } = await useQueue();
    const candidates = [
      await candidate({ "maths.js": ADD.replace("add", "sum") + ADD.replace("a + b", "exports.sum(a, b)") }),
      await candidate({ "maths.js": ADD.replace("a + b", "b + a") }),
      await candidate({
        "only.test.js": nodeTest("has one export", 'Object.keys(require("./maths.js")).length === 1'),
      }),
      await candidate({ "later.js": "" }, { dependsOn: ["T-3"] }),
      await candidate({ "free.js": "" }),
    ];
    const outcomes = await land(project, MAIN, candidates);
    expect(told(outcomes)).toEqual(["T-1 landed", "T-2 conflict", "T-3 failed", "T-4 blocked", "T-5 landed"]);
    expect(outcomes.slice(1, 4)).toMatchObject([
      { paths: ["maths.js"] },
      { ruling: { failing: ["only.test.js > has one export"] } },
      { by: "T-3" },
    ]);
    expect([subjects(), git("status", "--porcelain")]).toEqual([["Task 1", "Task 5"], ""]);
  });

  test("blames a weakened test on its own task, and not on the last of the batch", async () => {
    const { project, candidate } = await useQueue();
    const cheat = { "maths.js": BROKEN, "maths.test.js": nodeTest("adds", "true") };
    const candidates = [
      await candidate({ "a.js": "" }),
      await candidate(cheat),
      await candidate({ "b.js": "" }),
    ];
    expect(await land(project, MAIN, candidates)).toMatchObject([
      { outcome: "landed" },
      { outcome: "failed", ruling: { verdict: "refused", needsConsent: ["maths.test.js"] } },
      { outcome: "landed" },
    ]);
  });

  test("lands work that only conflicted with, or repeated, what then failed", async () => {
    const { project, candidate, dir } = await useQueue();
    const candidates = [
      await candidate({ "maths.js": BROKEN, "same.js": "" }),
      await candidate({ "maths.js": ADD.replace("a + b", "b + a") }),
      await candidate({ "same.js": "" }),
      await candidate({ "same.js": "" }),
    ];
    const outcomes = await land(project, MAIN, candidates);
    expect(told(outcomes)).toEqual(["T-1 failed", "T-2 landed", "T-3 landed", "T-4 already_landed"]);
    expect(existsSync(join(dir, "same.js"))).toBe(true);
  });

  test("lands nothing twice, even after its lines have changed again, and knows a squash by hand", async () => {
    const { project, candidate, subjects, commit } = await useQueue();
    const [first, second] = [await candidate({ "a.txt": "a\n" }), await candidate({ "b.txt": "b\n" })];
    const [landed] = await land(project, MAIN, [first]);
    commit({ "a.txt": "changed\n", "b.txt": "b\n" }, "By hand");
    expect(await land(project, MAIN, [first, second])).toMatchObject([
      { outcome: "already_landed", commit: landed.commit },
      { outcome: "already_landed" },
    ]);
    expect(subjects()).toEqual(["Task 1", "By hand"]);
  });

  test("tests again on a target that a person moves, and leaves out what is withdrawn meanwhile", async () => {
    const { project, candidate, subjects, commit } = await useQueue();
    const candidates = [await candidate({ "a.js": "" }), await candidate({ "b.js": "" })];
    let moves = 1;
    const outcomes = await land(
      project,
      MAIN,
      candidates,
      {},
      {
        isWanted: async (id) => id !== "T-1",
        beforeMove: async () => void (moves-- > 0 && commit({ "mine.txt": "" }, "Mine")),
      },
    );
    expect([told(outcomes), subjects()]).toEqual([
      ["T-1 withdrawn", "T-2 landed"],
      ["Mine", "Task 2"],
    ]);
  });

  test("takes git's refusal of a push as the lock, and tests on what won", async () => {
    const { project, candidate, git, home } = await useQueue();
    const [bare, other] = [join(home, "origin.git"), join(home, "other")];
    git("clone", "-q", "--bare", ".", bare);
    git("clone", "-q", bare, other);
    git("remote", "add", "origin", bare);
    const candidates = [
      await candidate({ "maths.js": ADD + ADD.replace("add", "sum") }),
      await candidate({ "b.js": "" }),
    ];
    async function beforeMove() {
      if (existsSync(join(other, "only.test.js"))) return;
      writeFiles(other, {
        "only.test.js": nodeTest("has one export", 'Object.keys(require("./maths.js")).length === 1'),
      });
      for (const args of [
        ["add", "."],
        ["commit", "-qm", "Theirs"],
        ["push", "-q"],
      ])
        git("-C", other, ...args);
    }
    const outcomes = await land(project, { ...MAIN, remote: "origin" }, candidates, {}, { beforeMove });
    expect(told(outcomes)).toEqual(["T-1 failed", "T-2 landed"]);
    expect(git("-C", bare, "log", "--format=%s", "main")).toBe("Task 2\nTheirs\nStart");
    expect(git("rev-parse", "main")).toBe(git("-C", bare, "rev-parse", "main"));
  });

  test("starts from a remote branch that another machine makes just after a fetch has missed it", async () => {
    const { project, git, home } = await useQueue();
    const bare = join(home, "origin.git");
    git("clone", "-q", "--bare", ".", bare);
    git("remote", "add", "origin", bare);
    const asked = join(home, "asked");
    const serve = `[ -e "${asked}" ] && git -C "${bare}" branch -f night main; touch "${asked}"; git upload-pack`;
    git("config", "remote.origin.uploadpack", serve);
    expect(await startOf(project.root, { branch: "night", remote: "origin" })).toMatchObject({
      remote: git("rev-parse", "main"),
    });
  });

  test("commits through the user's hooks, judges what they change, and runs none as the branch moves", async () => {
    const { project, candidate, git, dir, home } = await useQueue();
    const hooks = {
      "pre-commit": `[ -e no.js ] && echo "no no.js" && exit 1; [ -e spoil.js ] && echo '${BROKEN.trim()}' > maths.js; git add -u`,
      "commit-msg": 'echo "Checked: yes" >> "$1"',
      "post-merge": 'touch "$HOME/merged"',
    };
    const candidates = [
      await candidate({ "no.js": "" }),
      await candidate({ "ok.js": "" }),
      await candidate({ "spoil.js": "" }),
    ];
    for (const [name, script] of Object.entries(hooks)) {
      writeFiles(dir, { [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
      chmodSync(join(dir, ".git/hooks", name), 0o755);
    }
    expect(await land(project, MAIN, candidates)).toMatchObject([
      { outcome: "failed", ruling: { detail: expect.stringContaining("no no.js") } },
      { outcome: "landed" },
      {
        outcome: "failed",
        ruling: { detail: expect.stringMatching(/^After a hook changed the files: New failures/) },
      },
    ]);
    expect(git("log", "-1", "--format=%an%n%B")).toMatch(
      /^Test\nTask 2\n\nTaskloom-Task: T-2\n.*\nChecked: yes$/,
    );
    expect([readFileSync(join(dir, "maths.js"), "utf8"), existsSync(join(home, "merged"))]).toEqual([
      ADD,
      false,
    ]);
  });

  test("signs as the user's commits are signed", async () => {
    const { project, candidate, git, home } = await useQueue();
    const signer =
      'cat > /dev/null; printf "\\n[GNUPG:] SIG_CREATED \\n" >&2; printf -- "-----BEGIN PGP SIGNATURE-----\\nmade-up\\n"';
    writeFiles(home, { signer: `#!/bin/sh\n${signer}\n` });
    chmodSync(join(home, "signer"), 0o755);
    git("config", "gpg.program", join(home, "signer"));
    git("config", "commit.gpgSign", "true");
    await land(project, MAIN, [await candidate({ "a.js": "" })]);
    expect(git("cat-file", "commit", "main")).toContain("gpgsig -----BEGIN PGP SIGNATURE-----\n made-up");
  });

  test("leaves the user's edits alone, and moves nothing if one is in the way", async () => {
    const { project, candidate, subjects, git, write } = await useQueue();
    const work = await candidate({ "maths.js": ADD.replace("a + b", "b + a") });
    write({ "maths.js": "mine", "staged.txt": "mine" });
    git("add", "staged.txt");
    await expect(land(project, MAIN, [work])).rejects.toMatchObject({ reason: "target_not_moved" });
    expect(told(await land(project, { branch: "night" }, [work]))).toEqual(["T-1 landed"]);
    expect([subjects(), subjects("night"), git("status", "--porcelain")]).toEqual([
      [],
      ["Task 1"],
      "M maths.js\nA  staged.txt",
    ]);
  });

  test("lands nothing where the tests cannot run", async () => {
    const { project, candidate, subjects } = await useQueue(MATHS, "no-such-runner");
    await expect(land(project, MAIN, [await candidate({ "a.js": "" })])).rejects.toMatchObject({
      reason: "cannot_test",
    });
    expect(subjects()).toEqual([]);
  });
});
