import { once } from "node:events";
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  endProcessTree,
  hasEnded,
  identify,
  isLocked,
  isRunning,
  startProcess,
  takeLock,
  whileLocked,
} from "@taskloom/system";
import { useSandbox } from "@taskloom/test-support";
import { expect, onTestFinished, test } from "vitest";

/** A shell, and a child of it that ignores SIGTERM. */
async function startTree() {
  const script = `sh -c 'trap "" TERM; echo $$; exec sleep 60' & wait`;
  const child = startProcess("sh", ["-c", script], { stdio: ["ignore", "pipe", "ignore"] });
  const leader = identify(child.pid);
  onTestFinished(() => endProcessTree(leader));
  const [said] = await once(child.stdout, "data");
  return { child, leader, inner: identify(Number(said)) };
}

const onPosix = test.skipIf(process.platform === "win32");

onPosix("a tree ends whole, even where a member ignores the polite signal", async () => {
  const { leader, inner } = await startTree();
  expect([await isRunning(leader), await isRunning(inner)]).toEqual([true, true]);
  await endProcessTree(leader);
  await expect.poll(() => [hasEnded(leader), hasEnded(inner)]).toEqual([true, true]);
});

onPosix(
  "a process that only has the id of an earlier one is not taken for it, and is not ended",
  async () => {
    const { leader } = await startTree();
    const earlier = { pid: leader.pid, started: "1", seen: Date.now() - 60_000 };
    await endProcessTree(earlier);
    expect([await isRunning(earlier), await isRunning(leader)]).toEqual([false, true]);
  },
);

onPosix("the next holder of a dead worker's lock ends what the worker left running", async () => {
  const { dir } = useSandbox();
  const { child, leader, inner } = await startTree();
  (await takeLock(dir)).passTo(leader.pid);
  expect(await takeLock(dir)).toBeUndefined();
  child.kill("SIGKILL");
  await once(child, "exit");
  expect([await isLocked(dir), hasEnded(inner)]).toEqual([false, false]);
  expect(await takeLock(dir)).toBeDefined();
  await expect.poll(() => hasEnded(inner)).toBe(true);
});

test("those who wait get the lock one at a time, and nothing is left of it", async () => {
  const { home } = useSandbox();
  const before = readdirSync(home);
  const inside = [];
  let count = 0;
  const visit = async () => {
    inside.push(++count);
    await sleep(2);
    count--;
  };
  const waiting = { patienceMs: 60_000 };
  await Promise.all(Array.from({ length: 12 }, () => whileLocked(join(home, "lock"), waiting, visit)));
  expect(inside).toEqual(Array(12).fill(1));
  expect(readdirSync(home)).toEqual(before);
});

test("a holder on another machine keeps the lock until it has shown no progress for five minutes", async () => {
  const { dir } = useSandbox();
  const turn = join(dir, "turns", "7");
  mkdirSync(join(dir, "turns"));
  writeFileSync(turn, JSON.stringify({ holder: { pid: 2 ** 30, seen: Date.now() }, host: "elsewhere" }));
  expect(await takeLock(dir, { patienceMs: 30 })).toBeUndefined();
  const earlier = new Date(Date.now() - 301_000);
  utimesSync(turn, earlier, earlier);
  const lock = await takeLock(dir);
  expect(readdirSync(join(dir, "turns"))).toEqual([String(lock.turn)]);
});
