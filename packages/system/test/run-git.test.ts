import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runGit } from "@taskloom/system";
import { useSandbox } from "@taskloom/test-support";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllEnvs());

const [, major, minor] = /(\d+)\.(\d+)/.exec(execFileSync("git", ["version"]).toString());
const hasConfiguredHooks = Number(major) > 2 || Number(minor) >= 54;

function useRepository() {
  const { dir, home } = useSandbox();
  vi.stubEnv("HOME", home);
  const git = (...args) => execFileSync("git", args, { cwd: dir, stdio: "pipe" });
  git("init", "-qb", "main");
  git("config", "user.name", "Test");
  git("config", "user.email", "test@example.com");
  git("commit", "--allow-empty", "-qm", "First");
  const hookFile = (event, script) => {
    mkdirSync(join(dir, ".git", "hooks"), { recursive: true });
    writeFileSync(join(dir, ".git", "hooks", event), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  };
  const hookSetting = (event, script) => {
    git("config", "--global", `hook.my-${event}.command`, `${script} #`);
    git("config", "--global", `hook.my-${event}.event`, event);
  };
  return { dir, home, git, hookFile, hookSetting };
}

const KINDS = hasConfiguredHooks ? ["hookFile", "hookSetting"] : ["hookFile"];

test.each(KINDS)("a %s runs only where hooks are asked for", async (kind) => {
  const { dir, home, ...repository } = useRepository();
  for (const event of ["post-checkout", "post-index-change", "reference-transaction", "pre-commit"])
    repository[kind](event, `echo ${event} >> '${home}/ran'`);
  for (const args of ["checkout -qb other", "read-tree HEAD", "commit --allow-empty -m Second"])
    expect((await runGit(dir, args.split(" "))).exitCode).toBe(0);
  expect(existsSync(join(home, "ran"))).toBe(false);
  await runGit(dir, ["checkout", "-q", "main"], { hooks: true });
  expect(readFileSync(join(home, "ran"), "utf8")).toContain("post-checkout");
});

test.each(KINDS)("a push has the user's secrets, and its %s does not", async (kind) => {
  const { dir, home, git, ...repository } = useRepository();
  for (const name of ["GIT_SSL_KEY", "VAULT_TOKEN", "ANTHROPIC_API_KEY"]) vi.stubEnv(name, "set");
  const record = (file) => `echo "$GIT_SSL_KEY,$VAULT_TOKEN,$ANTHROPIC_API_KEY" > '${home}/${file}'`;
  const seenBy = (file) => readFileSync(join(home, file), "utf8").trim();
  git("init", "-q", "--bare", join(home, "origin"));
  git("remote", "add", "origin", join(home, "origin"));
  git("config", "remote.origin.receivepack", `${record("transport")}; git receive-pack`);
  repository[kind]("pre-push", `${record("hook")}; grep -q refs/heads/main`);
  const push = (branch) => runGit(dir, ["push", "origin", branch], { remote: true, hooks: true });
  expect(await push("main")).toMatchObject({ exitCode: 0 });
  expect([seenBy("transport"), seenBy("hook")]).toEqual(["set,set,", "set,,"]);
  git("branch", "refused");
  expect((await push("refused")).exitCode).toBe(1);
});

test("a credential helper gets its variable only from a command that talks to a remote", async () => {
  const { dir, git } = useRepository();
  vi.stubEnv("VAULT_TOKEN", "made-up");
  git("config", "credential.helper", '!echo username=me; echo "password=$VAULT_TOKEN" #');
  const fill = async (remote) =>
    (await runGit(dir, ["credential", "fill"], { remote, input: "url=https://example.com\n" })).stdout;
  expect(await fill(true)).toContain("password=made-up");
  expect(await fill(false)).not.toContain("made-up");
});

test.each([
  [{ timeoutMs: 50 }, "!sleep 30", "timed_out"],
  [{ silenceMs: 50 }, "!sleep 30", "timed_out"],
  [{ signal: AbortSignal.abort() }, "!sleep 30", "timed_out"],
  [{ maxBytes: 1000 }, "!yes", "too_much_output"],
  [{ env: { PATH: "/nowhere" } }, "version", "not_started"],
])("git is stopped by %j", async (limit, alias, stopped) => {
  const options = { ...limit, remote: true, settings: [`alias.slow=${alias}`] };
  expect(await runGit(useSandbox().dir, ["slow"], options)).toMatchObject({ exitCode: -1, stopped });
});
