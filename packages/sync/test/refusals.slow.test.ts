// Hosts are stood in for by hooks of a real remote, which print what those hosts are reported to print.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { REF } from "./remote.js";
import { createTeam, expectAgreement, failureOf } from "./team.js";

const [MINUTE, HOUR] = [60_000, 3_600_000];

function setHook({ bare }, name: string, script: string) {
  mkdirSync(join(bare, "hooks"), { recursive: true });
  writeFileSync(join(bare, "hooks", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

test("a lost race is known by the moved ref, however the host words it", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair(["One", "Two"]);
  const before = await team.tip();
  await ana.tasks.claim();
  const winner = await team.tip();
  await team.git(team.bare, "update-ref", REF, before);
  const refusal =
    "TF401028: The reference has already been updated by another client, so you cannot update it.";
  const script = `rm "$0"; env -u GIT_QUARANTINE_PATH git update-ref ${REF} ${winner}; echo '${refusal}'; exit 1`;
  setHook(team, "pre-receive", script);
  const claim = await ben.tasks.claim();
  expect(claim.task.id).toBe("T-002");
  expect(claim).not.toHaveProperty("unconfirmed");
});

test.each(["a fork", "a host that drops it"])(
  "a claim that is pushed to %s is unconfirmed",
  async (place) => {
    const team = await createTeam();
    const { ana } = await team.pair();
    const fork = join(team.sandbox.dir, "fork.git");
    await team.git(team.bare, "clone", "-q", "--mirror", team.bare, fork);
    if (place === "a fork") await team.git(ana.root, "remote", "set-url", "--push", "origin", fork);
    else setHook(team, "post-receive", 'read old new ref; git update-ref "$ref" "$old"');
    expect(await ana.tasks.claim()).toMatchObject({ claimed: true, unconfirmed: true });
    expect((await ana.status()).message).toMatch(
      /1 change is waiting.*where other clones look, does not have it/,
    );
  },
);

test("of two offline claims under one name, the loser hears", async () => {
  const { ana, ben } = await (await createTeam()).pair();
  await ben.setOnline(false);
  for (const member of [ana, ben]) await member.as("ubuntu").claim();
  await ben.setOnline(true);
  await ben.sync();
  const { items } = await ben.as("ubuntu").takeNewNotes();
  expect(items).toMatchObject([{ text: expect.stringMatching(/Two holders named ubuntu.*should stop/) }]);
});

test.each([-HOUR, HOUR])(
  "a lease set by a clock that is %i ms off runs from when it was seen",
  async (skew) => {
    const { ana, ben } = await (await createTeam()).pair(["One"], { leaseMs: 30 * MINUTE });
    const start = Date.now();
    vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const at = (minutes: number, member) => {
      vi.setSystemTime(start + minutes * MINUTE + (member === ana ? skew : 0));
      return member;
    };
    await at(0, ana).tasks.claim();
    expect(await at(0, ben).tasks.claim()).toMatchObject({ claimed: false });
    expect((await ben.task("T-001")).state).toBe("in_progress");
    expect(await ben.all()).toEqual(await ana.all());
    await at(20, ana).tasks.renewLeases();
    await ana.sync();
    await at(20, ben).sync();
    // Neither a note from here nor one from there is a renewal.
    await at(40, ben).tasks.update(1, { note: "Still on it?" });
    await ben.sync();
    await at(45, ana).tasks.update(1, { note: "Yes" });
    await ana.sync();
    expect(await at(49, ben).tasks.claim()).toMatchObject({ claimed: false });
    expect(await at(56, ben).tasks.claim()).toMatchObject({ claimed: true });
  },
);

test("with autosync off, a renewal is sent, and nothing else starts a sync", async () => {
  const team = await createTeam();
  const { ana } = await team.pair(["One"], { leaseMs: 30 * MINUTE });
  await ana.tasks.claim();
  const claimed = await team.tip();
  const writer = team.open("ana", ana.root);
  await writer.add("Waits");
  await writer.close();
  expect(await team.tip()).toBe(claimed);
  const server = team.open("ana", ana.root, { leaseMs: HOUR, timing: { delay: 10, pushGap: 0 } });
  await server.tasks.renewLeases();
  const { leaseExpiresAt } = await server.task("T-001");
  const file = () => team.git(team.bare, "show", `${REF}:tasks/000/T-001.json`);
  await expect.poll(file, { timeout: 60_000 }).toContain(leaseExpiresAt);
});

test.each([{ status: "completed" }, { status: "pending" }, { waitingOn: "Which colour?" }])(
  "with autosync off, the end of a claim is sent: %j",
  async (ending) => {
    const { ana, ben } = await (await createTeam()).pair(["One"], { leaseMs: 30 * MINUTE });
    await ana.tasks.claim();
    await ana.tasks.update(1, ending);
    await ana.close();
    await ben.sync();
    expect(await ben.task("T-001")).toMatchObject(ending);
  },
);

test("a host's refusal keeps the file and the link that it names, with advice that fits", async () => {
  const team = await createTeam();
  const { ana } = await team.pair();
  await ana.add("Two");
  const refusalOf = async (...lines: string[]) => {
    setHook(team, "pre-receive", `cat <<'END'\n${lines.join("\n")}\nEND\nexit 1`);
    const { reason, message } = await failureOf(ana.sync());
    expect(reason).toBe("push_refused");
    return message;
  };
  const link = "https://host.example/team/app/security/secret-scanning/unblock-secret/2gakJr";
  const scanning = await refusalOf(
    `error: GH013: Repository rule violations found for ${REF}.`,
    "- GITHUB PUSH PROTECTION",
    `  ${"—".repeat(40)}`,
    ...Array.from({ length: 12 }, (_, line) => `    Line ${line} of what the host says about blocked pushes`),
    `      —— Some API Key ${"—".repeat(20)}`,
    "           path: tasks/000/T-002.json:4",
    `       ${link}`,
  );
  for (const part of ["tasks/000/T-002.json:4", `${link} `, "out of T-002"]) expect(scanning).toContain(part);

  await ana.sync({ ref: "taskloom" }).catch(() => {});
  const rule = await refusalOf("GitLab: Commit message does not follow the pattern '^JIRA-\\d+'");
  expect(rule).toMatch(/does not follow the pattern.*exempt refs\/\S+ from it/);
  expect(await refusalOf("Rule violations found for refs/heads/taskloom.")).not.toContain(
    "takes only branches",
  );
});

test("push.gpgSign does not stop a sync, and one that cannot sign is not called unreachable", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair();
  await team.git(ana.root, "config", "push.gpgSign", "true");
  await team.git(ana.root, "config", "gpg.program", "false");
  await ana.add("Two");
  await expectAgreement(ana, ben);
  await team.git(team.bare, "config", "receive.certNonceSeed", "made-up");
  await ana.add("Three");
  expect(await failureOf(ana.sync())).toMatchObject({
    reason: "push_refused",
    message: expect.stringMatching(/sign/),
  });
});

test.each(["the repository's", "the user's"])(
  "credentials that %s settings include for this very folder apply",
  async (whose) => {
    const team = await createTeam("http");
    const { ana } = await team.pair();
    team.server.mode = "password";
    const file = join(team.sandbox.dir, "credentials.config");
    writeFileSync(file, `[http]\n\textraHeader = Authorization: Basic ${btoa("ana:made-up")}\n`);
    const scope = whose === "the user's" ? "--global" : "--local";
    await team.git(ana.root, "config", scope, `includeIf.gitdir:${join(ana.root, ".git")}.path`, file);
    await ana.add("Two");
    expect(await ana.sync()).toMatchObject({ sentTotal: 1 });
  },
);
