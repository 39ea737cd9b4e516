import { expect, onTestFinished, test, vi } from "vitest";
import { Outward } from "../src/remote/outward.js";

const { asSent } = new Outward({ commonDir: "/srv/c++/app/.git" });
const task = { id: 1, title: "Fix /etc/app/config", status: "pending", tags: [], dependsOn: [], notes: [] };

/** Sending it on from another clone must change nothing more. */
function sent(fields: object) {
  const once = asSent({ ...task, ...fields });
  expect(asSent(once)).toBe(once);
  expect(once.title).toBe(task.title);
  return once;
}

test.each([
  ["npm test", "npm test"],
  ["npm run test:unit", "npm run test:unit"],
  ["node --test", "node --test"],
  ["./gradlew check", "./gradlew check"],
  ["go test ./...", "go test ./..."],
  ["/home/ana/.venv/bin/python -m pytest", "…/python -m …"],
  ["PGPASS='two words' DB=x make test", "PGPASS=… DB=… make test"],
  ["DB_PASSWORD=hunter2 npm test", "DB_PASSWORD=… npm test"],
  ["pytest --password hunter2", "pytest --password …"],
  ["pytest --password=hunter2", "pytest …"],
  ["mysqltest -phunter2", "mysqltest …"],
  ["check postgres://app:hunter2@db/app", "check …"],
  ["sh -c 'login hunter2 && npm test'", "sh -c …"],
])("the command %s is sent as %s", (command, expected) => {
  expect(sent({ verification: { command } }).verification.command).toBe(expected);
});

test.each([
  ["/home/Ana Smith/my app", "…/my app"],
  ["/app", "…/app"],
  ["C:\\Users\\ana\\app", "…/app"],
  ["\\\\server\\share\\app", "…/app"],
])("the worktree %s is sent as %s", (worktree, expected) => {
  expect(sent({ workplace: { worktree, branch: "fix/a/b" } }).workplace).toEqual({
    worktree: expected,
    branch: "fix/a/b",
  });
});

test("any field that Taskloom records loses its paths and passwords, at any depth", () => {
  const why =
    "at f (file:///home/ana/app/a.js:3) in src/a/b.js, see https://ana:pw@ci.example/a/b?token=abc&x=1";
  expect(sent({ lastFailure: { why, failing: ["/home/ana/app/a.test.js > adds"] } }).lastFailure).toEqual({
    why: "at f (…/a.js:3) in src/a/b.js, see https://ci.example/a/b?token=…&x=1",
    failing: ["…/a.test.js > adds"],
  });
  const request = { files: [{ path: "/home/ana/app/a.js" }, { path: "test/a.js" }] };
  expect(sent({ request }).request.files).toEqual([{ path: "…/a.js" }, { path: "test/a.js" }]);
});

test("in written text, only the clone's own folders are shortened", () => {
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, "/home/ana");
  onTestFinished(() => void vi.unstubAllEnvs());
  const sentFrom = (commonDir: string, description: string) =>
    new Outward({ commonDir }).asSent({ ...task, description }).description;
  expect(sentFrom("/srv/c++/app/.git", "See /srv/c++/app/a.js:3, in /srv/c++/app. Or /home/ana/b")).toBe(
    "See …/app/a.js:3, in …/app. Or ~/b",
  );
  const others = "GET /app/users, /home/anabel/x, /home/ana.b, https://host.example/home/ana/x";
  expect(sentFrom("/app/.git", others)).toBe(others);
});
