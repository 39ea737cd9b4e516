import { join } from "node:path";
import { takeLock } from "@taskloom/system";
import { testedProject, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { readAttemptLog, readAttempts, readDispatcherState } from "../../src/index.js";
import { writeJson } from "../../src/state/json-file.js";
import { openAttempt, recordAttempt } from "../../src/work/dispatcher/attempt-log.js";
import { dispatcherFolderOf } from "../../src/work/dispatcher/folders.js";
import { stateFileIn } from "../../src/work/dispatcher/live-state.js";

const task = { id: "T-001", createdAt: "2027-01-02T10:00:00.000Z" };

function repository() {
  const sandbox = useSandbox();
  testedProject(sandbox);
  return { sandbox, root: sandbox.dir, stateFolder: join(sandbox.home, "state") };
}

test("attempts are numbered for each task, and every worktree sees them", async () => {
  const here = repository();
  const failure = { verdict: "failed", why: "adds fails", failing: ["adds"] };
  const startedAt = task.createdAt;
  await recordAttempt(here, task, { agent: "codex", startedAt, outcome: "rejected", failure, log: "Tried" });
  await recordAttempt(here, task, { agent: "gemini", startedAt, outcome: "landed", tokens: 12 });
  const there = { ...here, root: join(here.sandbox.home, "linked") };
  here.sandbox.git("worktree", "add", "-q", "--detach", there.root);

  expect(await readAttempts(there, task)).toMatchObject([
    { number: 1, agent: "codex", outcome: "rejected", failure },
    { number: 2, agent: "gemini", outcome: "landed", tokens: 12 },
  ]);
  expect(await readAttemptLog(there, task, 1)).toBe("Tried");
  expect(await readAttemptLog(there, task, 3)).toBeUndefined();
  expect(await readAttempts(here, { ...task, createdAt: "2027-02-01T00:00:00.000Z" })).toEqual([]);
});

test("a secret that is printed in pieces is blanked, and so are terminal escapes", async () => {
  const here = repository();
  const attempt = await openAttempt(here, task, "codex");
  const key = ["-----BEGIN", "PRIVATE KEY-----\n"].join(" ");
  for (const piece of [
    "\x1b[2Jtoken ghp_",
    `${"a1".repeat(18)}\n`,
    key,
    "c2VjcmV0\n",
    "-----END KEY\n",
    "bye",
  ])
    attempt.write(piece);
  attempt.end({ outcome: "stopped" });
  expect(await readAttemptLog(here, task, 1)).toBe("token [secret]\n[secret]-----END KEY\nbye");
});

test("a dispatcher's state is given only while it holds its lock", async () => {
  const here = repository();
  const folder = await dispatcherFolderOf(here, "night");
  const lock = await takeLock(folder);
  writeJson(stateFileIn(folder), { target: "night", startedAt: task.createdAt });
  expect(await readDispatcherState(here)).toMatchObject({ target: "night" });
  lock?.release();
  expect(await readDispatcherState(here)).toBeUndefined();
});
