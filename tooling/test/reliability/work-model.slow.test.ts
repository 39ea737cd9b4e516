// Agents in the worktrees of two clones edit, park, fail, merge by hand, crash and land in a seeded order. Each task has
// a file of its own, so the model knows what its work must be. `WORK_SEEDS=3,4` tries other orders.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { landTasks, openProject } from "@taskloom/agent";
import { createProver } from "@taskloom/agent/proof";
import { localWorkplace } from "@taskloom/config";
import { createCatalogue } from "@taskloom/tools";
import { expect, test } from "vitest";
import { createTeam } from "../../../packages/sync/test/team.js";
import { seededRandom } from "./faults/random.js";

const SEEDS = (process.env.WORK_SEEDS ?? "1,2").split(",").map(Number);
const STEPS = 45;
/** Red if a file is broken, or if the two rivals' files meet, as they may in a merge or a landing. */
const CHECK = '! grep -qs BROKEN T-*.txt && [ "$(grep -ls RIVAL T-*.txt | wc -l)" -lt 2 ]\n';
const NEEDS = { "T-002": ["T-001"], "T-003": ["T-002"], "T-005": ["T-001", "T-004"] };
const RIVALS = ["T-006", "T-007"];
const IDS = [1, 2, 3, 4, 5, 6, 7].map((number) => `T-00${number}`);

const fileOf = (id) => `${id}.txt`;
const allNeeds = (id) => (NEEDS[id] ?? []).flatMap((each) => [each, ...allNeeds(each)]);
const isRed = (texts) =>
  texts.some((text) => text.includes("BROKEN")) || texts.filter((text) => text.includes("RIVAL")).length > 1;

async function createWorld() {
  const team = await createTeam();
  const { sandbox, git, bare } = team;
  const stateFolder = join(sandbox.home, "proof");
  const settings = { verify: "sh check.sh", waitMs: 100_000 };
  const { ana, ben } = await team.pair(IDS);
  for (const [id, dependsOn] of Object.entries(NEEDS)) await ana.tasks.update(id, { dependsOn });
  writeFileSync(join(ana.root, "check.sh"), CHECK);
  await git(ana.root, "add", ".");
  await git(ana.root, "commit", "-qm", "Check");
  await git(ana.root, "push", "-q");
  await git(ben.root, "pull", "-q");
  await git(ana.root, "config", "taskloom.pushWork", "true");

  let sessions = 0;
  /** A new session in a worktree, which is made anew unless one is given. */
  async function startAgent(clone, left?) {
    const name = `agent${++sessions}`;
    const { dir, branch } = left ?? { dir: join(sandbox.dir, name), branch: name };
    if (!left) await git(clone.root, "worktree", "add", "-q", "-b", name, dir, "main");
    const prover = createProver({ dir, stateFolder, settings });
    sandbox.defer(() => prover.close());
    const workplace = localWorkplace({ dir, resident: false });
    const read = (file) => (existsSync(join(dir, file)) ? readFileSync(join(dir, file), "utf8") : undefined);
    return { clone, dir, branch, read, tasks: clone.as(name, { prover, workplace }), holds: undefined };
  }

  async function land(clone, isKilled) {
    const catalogue = createCatalogue({ store: clone.store });
    const call = async (tool, args) => {
      if (isKilled && tool === "record_work") throw new Error("Killed");
      const reply = await catalogue.call(tool, args, { owner: "local", actor: clone.name, person: true });
      if (!reply.success) throw new Error(reply.error.message);
      return reply.data;
    };
    const project = await openProject({ dir: clone.root, stateFolder, settings });
    await landTasks(project, call, { push: true }).catch((error) => expect(error.message).toBe("Killed"));
  }

  const sync = async () => {
    for (const clone of [ana, ben, ana]) await clone.sync();
  };
  await sync();
  const agents = [await startAgent(ana), await startAgent(ana), await startAgent(ben)];
  return { git, bare, env: sandbox.env, ana, ben, agents, startAgent, land, sync };
}

async function play(seed, seen) {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const { git, bare, env, ana, ben, agents, startAgent, land, sync } = await createWorld();
  /** Each work that a task has had, with the clone that saved it. */
  const saved = new Map();
  let edits = 0;

  const textIn = async (root, commit, id) => `${await git(root, "show", `${commit}:${fileOf(id)}`)}\n`;
  const stateOf = ({ dir }) =>
    execSync("git status --porcelain -b; git ls-files -s; git stash list; git rev-parse HEAD; git diff", {
      cwd: dir,
      env,
    }).toString();
  /** Invariant 5: no call touches a worktree's files, index, stash or branch. */
  async function untouched(agent, call) {
    const before = stateOf(agent);
    const result = await call();
    expect(stateOf(agent)).toBe(before);
    return result;
  }
  /** Invariants 1 and 2: the task's work is its own file, as its holder left it, and nothing else. */
  async function expectSaved(agent, id) {
    const { work } = await agent.clone.task(id);
    const text = agent.read(fileOf(id));
    if (text === undefined) return expect(work).toBeUndefined();
    expect([work.files, await textIn(agent.dir, work.commit, id)]).toEqual([[fileOf(id)], text]);
    if (!saved.has(work.commit)) saved.set(work.commit, { id, clone: agent.clone });
  }
  const commitAll = async ({ dir }) => {
    await git(dir, "add", "-A");
    await git(dir, "commit", "-q", "--allow-empty", "-m", "By hand");
  };

  const steps = {
    async claim(agent) {
      const result = await untouched(agent, () => agent.tasks.claim());
      if (result.passedOver) seen.add("passed over");
      if (!result.claimed) return;
      const { id } = result.task;
      agent.holds = id;
      for (const { command, conflicts } of result.missingWork ?? []) {
        execSync(command, { cwd: agent.dir, env, stdio: "pipe" });
        seen.add(conflicts ? "conflict" : "brought");
        if (conflicts) return steps.edit(agent);
      }
      // Invariant 3.
      for (const each of [...allNeeds(id), id]) {
        const { work } = await agent.clone.task(each);
        if (work)
          expect(agent.read(fileOf(each)), each).toBe(
            await textIn(agent.dir, work.landed?.commit ?? work.commit, each),
          );
      }
      if (agent.read(fileOf(id)) === undefined) await steps.edit(agent);
    },
    async edit(agent, kind = pick(["good", "good", "BROKEN"])) {
      const rival = RIVALS.includes(agent.holds) ? " RIVAL" : "";
      writeFileSync(join(agent.dir, fileOf(agent.holds)), `${kind} ${++edits}${rival}\n`);
    },
    async complete(agent) {
      const id = agent.holds;
      const outcome = await untouched(agent, () =>
        agent.tasks.complete(id).then(
          () => "completed",
          (error) => error.reason ?? Promise.reject(error),
        ),
      );
      seen.add(outcome);
      // Invariant 2: the verdict goes by the task's own file, and by finished work, whatever else lies in the worktree.
      const counted = [agent.read(fileOf(id))];
      for (const file of readdirSync(agent.dir).filter((each) => /^T-/.test(each) && each !== fileOf(id))) {
        const isCommitted = (await git(agent.dir, "status", "--porcelain", "--", file)) === "";
        const { status, work } = await agent.clone.task(file.slice(0, 5));
        const isLeftOut =
          status === "completed"
            ? !isCommitted && agent.read(file).includes("BROKEN")
            : work &&
              (!isCommitted ||
                (await textIn(agent.dir, work.commit, file.slice(0, 5)).catch(() => "")) ===
                  agent.read(file));
        if (!isLeftOut) counted.push(agent.read(file));
      }
      if (!isRed(counted)) expect(outcome).toBe("completed");
      if (isRed(counted.slice(0, 1))) expect(outcome).not.toBe("completed");
      if (outcome !== "cannot_test") await expectSaved(agent, id);
      if (outcome === "completed") agent.holds = undefined;
      else await steps.edit(agent, "good");
    },
    async park(agent) {
      const id = agent.holds;
      await untouched(agent, () =>
        agent.tasks.update(id, pick([{ waitingOn: "Go on?" }, { status: "pending" }])),
      );
      await expectSaved(agent, id);
      agent.holds = undefined;
      if ((await agent.clone.task(id)).waitingOn) await agent.clone.tasks.answer(id, "Yes");
    },
    commit: commitAll,
    async merge(agent) {
      await commitAll(agent);
      await git(agent.dir, "fetch", "-q");
      const idle = agents.filter((other) => other !== agent && other.clone === agent.clone && !other.holds);
      const from = pick(["origin/main", ...idle.map(({ branch }) => branch)]);
      await git(agent.dir, "merge", "-q", "--no-edit", from).catch(() => git(agent.dir, "merge", "--abort"));
    },
    async crash(agent) {
      const losesWorktree = random(2) === 0;
      await agent.tasks.expireLeases();
      if (losesWorktree) {
        await git(agent.clone.root, "worktree", "remove", "--force", agent.dir);
        await git(agent.clone.root, "branch", "-D", agent.branch);
        await git(agent.clone.root, "gc", "-q", "--prune=now");
      }
      const next = await startAgent(agent.clone, losesWorktree ? undefined : agent);
      agents[agents.indexOf(agent)] = next;
      if (!agent.holds || losesWorktree) return;
      await next.tasks.claim({ taskId: agent.holds });
      next.holds = agent.holds;
    },
    async land(agent) {
      const isKilled = random(2) === 0;
      await untouched(agent, () => land(agent.clone, isKilled));
      if (isKilled) await land(agent.clone, false);
    },
  };

  let tip = await git(bare, "rev-parse", "main");
  async function checkTarget() {
    const now = await git(bare, "rev-parse", "main");
    if (now === tip) return;
    // Invariants 5, 4 and 7: it only moves forward, to a green tree, and no task lands twice.
    await git(bare, "merge-base", "--is-ancestor", tip, now);
    const texts = (await git(bare, "grep", "-h", "", now, "--", "T-*.txt")).split("\n");
    const landed = (await git(bare, "log", "--format=%(trailers:key=Taskloom-Task,valueonly)", now))
      .split(/\s+/)
      .filter(Boolean);
    expect([isRed(texts), landed.length]).toEqual([false, new Set(landed).size]);
    tip = now;
    seen.add("landed");
  }

  const log = [];
  try {
    for (let step = 0; step < STEPS; step++) {
      const agent = pick(agents);
      const name = pick(
        agent.holds
          ? ["edit", "complete", "complete", "complete", "park", "park", "commit", "merge", "crash"]
          : ["claim", "claim", "claim", "claim", "merge", "land"],
      );
      log.push(`${agent.branch} ${name} ${agent.holds ?? ""}`);
      await steps[name](agent);
      if (!["edit", "commit", "merge"].includes(name)) await sync();
      await checkTarget();
    }
    for (const clone of [ben, ana, ben]) {
      await land(clone, false);
      await sync();
      await checkTarget();
    }
  } catch (error) {
    error.message += `\nSeed ${seed}, after: ${log.join("; ")}`;
    throw error;
  }

  const onRemote = await git(bare, "for-each-ref", "refs/taskloom/work");
  for (const clone of [ana, ben]) await git(clone.root, "gc", "-q", "--prune=now");
  for (const [commit, { id, clone }] of saved) {
    const { status, work } = await clone.task(id);
    // Invariant 6, and invariant 1: work is on the target, or is still to be had where it was saved.
    if (clone === ben) expect(onRemote).not.toContain(commit);
    // Landed work has left the remote, unless it was merged by hand and so has no commit of its own.
    if ((await git(bare, "log", "main")).includes(`Taskloom-Work: ${commit}`))
      expect(onRemote).not.toContain(id);
    if (work?.landed) expect(await git(bare, "branch", "--contains", work.landed.commit)).toContain("main");
    else
      expect([status, await git(clone.root, "cat-file", "-t", commit)]).toEqual([
        expect.not.stringMatching("completed"),
        "commit",
      ]);
  }
}

test.skipIf(process.platform === "win32")(
  "no order of edits, crashes, merges and landings breaks an invariant",
  async () => {
    const seen = new Set();
    for (const seed of SEEDS) await play(seed, seen);
    expect([...seen]).toEqual(
      expect.arrayContaining(["brought", "completed", "landed", "not_proven", "passed over"]),
    );
  },
  900_000,
);
