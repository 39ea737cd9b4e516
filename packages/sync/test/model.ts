import { AsyncLocalStorage } from "node:async_hooks";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { createMemoryStore, createTaskList, formatTaskId, isTaskloomError } from "@taskloom/core";
import { expect, onTestFailed, onTestFinished, vi } from "vitest";
import { REF } from "./remote.js";
import { createTeam, expectAgreement } from "./team.js";

const HOUR = 3_600_000;
const MOST_CLONES = 4;

function randomFrom(seed: number) {
  let state = seed * 2654435761;
  return (below: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Gives a function that runs work, and all that it starts, under a clock that is so many milliseconds off. */
function useSkewedClocks() {
  const skews = new AsyncLocalStorage<number>();
  const trueNow = Date.now;
  const now = () => trueNow() + (skews.getStore() ?? 0);
  const skewed = new Proxy(Date, {
    construct: (Plain, args) => new Plain(...(args.length > 0 ? args : [now()])),
    get: (Plain, key) => (key === "now" ? now : Plain[key]),
  });
  vi.stubGlobal("Date", skewed);
  onTestFinished(() => void vi.unstubAllGlobals());
  return (skew: number, work) => skews.run(skew, work);
}

/**
 * Clones with clocks that disagree change the list at random, go offline and sync in any order. They are copied, lost
 * and restored, and their agents all have one name. Then each invariant is checked.
 */
export async function runModel(seed: number, transport: "path" | "http", steps: number) {
  const random = randomFrom(seed);
  const pick = (items) => items[random(items.length)];
  const team = await createTeam(transport);
  await team.git(team.bare, "config", "receive.denyNonFastForwards", "true");
  const { ana, ben } = await team.pair(["One", "Two", "Three", "Four"]);
  const members = [ana, ben, await team.member("cai")];
  await members[2].sync({ takeIds: true });
  const withSkew = useSkewedClocks();
  const onMachineOf = (member, work) => withSkew([0, -HOUR, 2 * HOUR, 0][members.indexOf(member)], work);
  const offline = new Set();
  let tips = [];
  /** The creation time that each id was first seen with. */
  const births = new Map<number, string>();
  /** The records of the file that every clone imports, and the record that each imported task was made from. */
  const stories = [];
  const storyOf = new Map<number, string>();
  /** Two clones may each make a task of one story, so such tasks go by the story's name. */
  const keyOf = (id: number) => storyOf.get(id) ?? id;
  /** By task, the texts that were acknowledged, and that no later edit knowingly replaced. */
  const owed = new Map<unknown, Set<string>>();
  const owe = (id: number, text: string) => owed.set(keyOf(id), (owed.get(keyOf(id)) ?? new Set()).add(text));
  /** Tags that a clone removed. Each tag is added only once, so none may come back. */
  const removedTags = new Set<string>();
  const [deleted, completed, everFreed] = [new Set(), new Set(), new Set()];
  const purged = new Set<number>();
  /** Tasks with a confirmed claim. */
  const held = new Set();
  let counter = 0;
  const fresh = (kind: string) => `${kind}-${++counter}-x`;
  const replace = async (member, next) => {
    members[members.indexOf(member)] = next;
    offline.delete(member);
    await next.sync({ takeIds: true });
  };

  const changes = {
    async add({ tasks }, task) {
      const title = fresh("title");
      const added = await tasks.add({ title, ...(random(3) === 0 && { parentId: task.id }) });
      const id = Number(added.task.id.slice(2));
      expect(births.has(id), `${added.task.id} was given twice`).toBe(false);
      births.set(id, added.task.createdAt);
      owe(id, title);
    },
    async import(member) {
      const source = fresh("story");
      if (stories.length === 0 || random(2))
        stories.push({ where: source, key: source, source, title: source });
      await member.tasks.import(stories, { origin: "prd.json", update: true });
      for (const { id, source } of await member.all()) if (source) storyOf.set(id, source);
    },
    async edit({ tasks }, task) {
      const field = pick(["title", "description", "project"]);
      const value = fresh(field);
      await tasks.update(task.id, { [field]: value });
      owed.get(keyOf(task.id))?.delete(task[field]);
      owe(task.id, value);
    },
    async tag({ tasks }, task) {
      const [removed, added] = [random(2) ? task.tags[0] : undefined, fresh("tag")];
      await tasks.update(task.id, { tags: [...task.tags.filter((tag) => tag !== removed), added] });
      owed.get(keyOf(task.id))?.delete(removed);
      removedTags.add(removed);
      owe(task.id, added);
    },
    async note({ tasks }, task) {
      const note = fresh("note");
      await tasks.update(task.id, { note });
      owe(task.id, note);
    },
    depend({ tasks }, task, other, live) {
      const kept = task.dependsOn.filter((id) => live.some((each) => each.id === id)).slice(-1);
      return tasks.update(task.id, { dependsOn: [...kept, other.id] });
    },
    move: ({ tasks }, task, other) => tasks.update(task.id, { parentId: other.id }),
    async ask({ tasks }, task) {
      if (task.status !== "pending") return;
      await tasks.update(
        task.id,
        task.waitingOn ? { clear: ["waitingOn"] } : { waitingOn: fresh("question") },
      );
      everFreed.add(keyOf(task.id));
    },
    async claim(member) {
      const claim = await member.as("ubuntu").claim();
      if (!claim.claimed) return;
      expect(claim.unconfirmed ?? false).toBe(offline.has(member));
      const key = keyOf(Number(claim.task.id.slice(2)));
      if (claim.unconfirmed) return;
      expect(held.has(key) && !everFreed.has(key), `${claim.task.id} was handed out twice`).toBe(false);
      held.add(key);
    },
    renew: (member) => member.as("ubuntu").renewLeases(),
    async release(member, task) {
      if (task.status !== "in_progress") return;
      await member.as("ubuntu").update(task.id, { status: "pending" });
      everFreed.add(keyOf(task.id));
    },
    async complete(member, task) {
      await member.as("ubuntu").complete(task.id);
      completed.add(keyOf(task.id));
    },
    async delete(member, task, _, live) {
      if (live.length < 5) return;
      await member.tasks.delete(task.id);
      const gone = (await member.all()).filter(
        ({ id, deletedAt }) => deletedAt && live.some((each) => each.id === id),
      );
      for (const { id } of gone) for (const set of [deleted, everFreed]) set.add(keyOf(id));
    },
    async purge(member) {
      for (const { id, deletedAt } of await member.all()) if (deletedAt) purged.add(id);
      await member.tasks.purge();
    },
    async toggle(member) {
      await member.setOnline(offline.delete(member) || !offline.add(member));
    },
    async sync(member) {
      if (offline.has(member))
        return expect(member.sync()).rejects.toMatchObject({ reason: "remote_unreachable" });
      const others = members.filter((other) => other !== member && !offline.has(other) && random(3) === 0);
      await Promise.all([member, ...others].map((each) => onMachineOf(each, each.sync)));
      tips.push(await team.tip());
    },
  };

  const mishaps = {
    async copy(member) {
      if (members.length === MOST_CLONES) return;
      members.push(team.copy(member, fresh("copy")));
      if (offline.has(member)) offline.add(members.at(-1));
    },
    restore: async (member) => replace(member, await team.loseAndRestore(member)),
    async loseState(member) {
      await member.setOnline(true);
      rmSync(join(member.syncFolder(), "state.json"));
      await replace(member, member);
    },
    async cloneAgain(member) {
      await member.setOnline(true);
      await member.sync();
      await member.close();
      rmSync(member.root, { recursive: true });
      await replace(member, await team.member(member.name, { store: basename(member.storePath) }));
    },
    async publishAnew(member) {
      if (offline.has(member)) return;
      await member.sync();
      await team.git(team.bare, "update-ref", "-d", REF);
      await member.sync();
      tips = [];
    },
  };
  const names =
    "add add import edit edit edit tag tag note note depend depend move ask claim claim renew release complete delete purge toggle sync sync sync";

  const trace = [];
  onTestFailed(() => console.error(`Seed ${seed}:\n${trace.join("\n")}`));
  for (let step = 0; step < steps; step++) {
    const member = pick(members);
    const all = await member.all();
    for (const { id, createdAt } of all)
      expect(births.get(id) ?? births.set(id, createdAt).get(id)).toBe(createdAt);
    const live = all.filter((task) => !task.deletedAt);
    const linked = live.flatMap(({ parentId, dependsOn }) => [parentId ?? [], dependsOn].flat());
    expect(linked.filter((id) => !all.some((task) => task.id === id))).toEqual([]);
    expect(live.filter((task) => task.status === "in_progress" && task.waitingOn)).toEqual([]);
    // Each kind of mishap comes round in turn, so that a short run has them all.
    const kinds = Object.values(mishaps);
    const act =
      step % 20 === 19 ? kinds[((step + 1) / 20 + seed) % kinds.length] : changes[pick(names.split(" "))];
    const [task, other] = [pick(live), pick(live)];
    trace.push(`${member.name}: ${act.name} ${formatTaskId(task.id)} (next text ${counter + 1})`);
    await onMachineOf(member, () => act(member, task, other, live)).catch((error) => {
      const refusals = ["cycle", "held", "blocked", "open_subtasks", "finished", "waiting", "task_changed"];
      if (offline.has(member)) refusals.push("out_of_ids");
      if (!isTaskloomError(error) || !refusals.includes(error.reason)) throw error;
    });
  }

  for (const member of offline) await member.setOnline(true);
  await expectAgreement(...members.map((each) => ({ ...each, sync: () => onMachineOf(each, each.sync) })));
  const snapshot = await members[0].tasks.export();
  for (const [id, createdAt] of births) {
    const same = snapshot.tasks.find((task) => task.id === id);
    expect(same?.createdAt ?? createdAt).toBe(createdAt);
    if (purged.has(id)) expect(same, `${formatTaskId(id)} came back after its purge`).toBeUndefined();
    // A purge knowingly erases what its clone had, and with it what other clones have done since.
    if (deleted.has(keyOf(id))) continue;
    const standing = snapshot.tasks.filter((task) => keyOf(task.id) === keyOf(id) && !task.deletedAt);
    expect(standing, `${formatTaskId(id)} is gone, or there twice`).toHaveLength(1);
    const [task] = standing;
    for (const text of owed.get(keyOf(id)) ?? []) expect(JSON.stringify(task)).toContain(text);
    expect(task.tags.filter((tag) => removedTags.has(tag))).toEqual([]);
    if (completed.has(keyOf(id))) expect(task.status).toBe("completed");
  }

  // A list that is worked out afresh has no unsound link, and the same readiness as the merged ones.
  // By its early clock no lease has ended, as none has in any clone, whichever clock set it.
  const clock = () => new Date(Date.now() - 2 * HOUR);
  const rebuilt = createTaskList(createMemoryStore(), { owner: "local", actor: "check", clock });
  expect((await rebuilt.restore(snapshot)).warnings).toEqual([]);
  const views = async (tasks) => {
    const { byState } = await tasks.summary();
    const rows = [];
    for await (const { id, state, blockedBy, openSubtasks } of tasks.iterate({ status: "all" }))
      rows.push(`${id} ${state} ${blockedBy} ${openSubtasks}`);
    return { byState, rows: rows.sort() };
  };
  for (const member of members)
    expect(await onMachineOf(member, () => views(member.tasks))).toEqual(await views(rebuilt));

  expect((await team.git(team.bare, "rev-list", REF)).split("\n")).toEqual(expect.arrayContaining(tips));
  for (const { root } of members) {
    expect(await team.git(root, "status", "--porcelain", "--branch")).toBe("## main...origin/main");
    await expect(team.git(root, "rev-parse", "--verify", "FETCH_HEAD")).rejects.toThrow();
  }
}
