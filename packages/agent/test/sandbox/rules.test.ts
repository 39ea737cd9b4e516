import { join } from "node:path";
import { redactSecrets, withoutUrlPasswords } from "@taskloom/system";
import { useSandbox } from "@taskloom/test-support";
import { expect, onTestFinished, test, vi } from "vitest";
import { sandboxAdvice } from "../../src/proof/sandbox/blocked.js";
import { readSandboxSettings } from "../../src/proof/sandbox/settings.js";
import { withoutCredentials } from "../../src/proof/sandbox/stand-ins.js";

test.each([
  ["postgres://app:hunter2@db/app", "postgres://app:[secret]@db/app"],
  ["redis://:p@ss@db:6379", "redis://:[secret]@db:6379"],
  [
    "jdbc:postgresql://db/app?user=me&password=pw&ssl=true",
    "jdbc:postgresql://db/app?user=me&password=[secret]&ssl=true",
  ],
  ["postgres://app@db:5432/app", undefined],
  ["https://example.invalid:8443/@scope/name", undefined],
])("a password in %s is withheld and blanked", (url, blanked) => {
  expect(redactSecrets(url)).toBe(blanked ?? url);
  expect(withoutUrlPasswords({ DATABASE_URL: url })).toEqual(blanked ? {} : { DATABASE_URL: url });
});

test.each([
  ["Error: getaddrinfo EAI_AGAIN example.invalid", "taskloom.network true"],
  ["urlopen error [Errno -3] Temporary failure in name resolution", "taskloom.network true"],
  ["ModuleNotFoundError: No module named 'freezegun'", undefined],
  ["KeyError: 'DATABASE_URL'", "taskloom.copy"],
  ["expected 2 to be 3", undefined],
])("the failure %j calls for %s", (output, setting) => {
  vi.stubEnv("DATABASE_URL", "postgres://app:hunter2@db/app");
  onTestFinished(() => void vi.unstubAllEnvs());
  const site = { sandbox: { program: "bwrap", settings: { network: false, ports: [], places: [] } } };
  expect(sandboxAdvice(site, output)).toEqual(setting && expect.stringContaining(setting));
});

test.each([
  ["sandbox", "maybe", "on or off"],
  ["allowPort", "80", "one port from 1024"],
  ["allowPort", "5432,6379", "one port from 1024"],
  ["allowPath", "../data", "a path that starts with / or ~/"],
])("taskloom.%s = %j is refused, and not passed over", async (key, value, wanted) => {
  const { dir, git } = useSandbox();
  git("init", "-q");
  git("config", `taskloom.${key}`, value);
  await expect(
    readSandboxSettings(dir, { common: join(dir, ".git"), worktrees: [dir] }),
  ).rejects.toMatchObject({
    reason: "cannot_test",
    message: expect.stringContaining(`taskloom.${key} must be ${wanted}`),
  });
});

test("Maven's settings keep their mirrors, and lose their credentials", () => {
  const mirror = (user: string) =>
    `<mirror><id>own</id><url>https://${user}example.invalid/m2</url></mirror>`;
  const secrets =
    "<servers>\n<server>me</server></servers><!-- was: hunter1 --><npm.token>hunter2</npm.token>";
  expect(withoutCredentials("settings.xml", `<settings>${secrets}${mirror("me:hunter3@")}</settings>`)).toBe(
    `<settings>${mirror("")}</settings>`,
  );
});
