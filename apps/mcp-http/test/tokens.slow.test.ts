import { createHash } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createToken, startHttp, tokenCommand, tokenFileOf, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { readTokens } from "../src/tokens/token-file.js";
import { bearer, hosted, knockEverywhere, logLines, PATIENTLY, postTool, send } from "./support/hosted.js";
import { runHttp } from "./support/run-http.js";

const FIXTURE = new URL("fixtures/tokens-v1.json", import.meta.url);
const hasModes = process.platform !== "win32";
const modeOf = (path) => statSync(path).mode & 0o777;
const statusFor = async (server, token) => (await postTool(server, token, "list_tasks")).status;

describe("the token command", () => {
  test("prints only the token, and keeps only its hash, in the pinned format", async () => {
    const sandbox = useSandbox();
    const file = join(sandbox.dir, "new folder", "tokens.json");
    const run = await runHttp(
      sandbox,
      "--tokens",
      file,
      "token",
      "create",
      "--user",
      "team",
      "--name",
      "laptop",
      "--expires",
      "90d",
    );
    expect(run).toEqual({ code: 0, stdout: expect.stringMatching(/^tlm_[\w-]{43}\n$/), stderr: "" });

    const saved = JSON.parse(readFileSync(file, "utf8"));
    const sha256 = createHash("sha256").update(run.stdout.trim()).digest("hex");
    const times = { created_at: expect.any(String), expires_at: expect.any(String) };
    expect(saved).toEqual({
      version: 1,
      tokens: [{ name: "laptop", user: "team", scope: "write", sha256, ...times }],
    });
    const [{ created_at, expires_at }] = saved.tokens;
    expect((Date.parse(expires_at) - Date.parse(created_at)) / 86_400_000).toBeCloseTo(90, 1);
    if (hasModes) expect(modeOf(file)).toBe(0o600);
  });

  test("says so when a new token opens a list that no other token does", async () => {
    const sandbox = useSandbox();
    copyFileSync(FIXTURE, tokenFileOf(sandbox));
    const create = (...args) =>
      runHttp(sandbox, "token", "create", "--tokens", tokenFileOf(sandbox), ...args);
    expect((await create("--user", "ci", "--name", "ci")).stderr).toMatch(
      /opens the list "ci", which no other .* share "team"/,
    );
    expect(await create("--list", "team", "--name", "reviewer")).toMatchObject({ code: 0, stderr: "" });
    expect(await create("--list", "team", "--user", "ci", "--name", "x")).toMatchObject({
      code: 2,
      stdout: "",
    });
  });

  test("lists tokens without their hashes", async () => {
    const sandbox = useSandbox();
    copyFileSync(FIXTURE, tokenFileOf(sandbox));
    expect((await tokenCommand(sandbox, "list")).split("\n")).toEqual([
      "NAME            USER   SCOPE     CREATED                   EXPIRES",
      "laptop          team   write     2026-01-05T09:00:00.000Z  never",
      "wall display é  team   read      2026-01-05T09:00:00.000Z  2999-01-01T00:00:00.000Z",
      "backend         *      any-user  2026-01-05T09:00:00.000Z  never",
      "old             team   write     2026-01-05T09:00:00.000Z  2026-01-06T09:00:00.000Z (expired)",
      "local           local  write     2026-01-05T09:00:00.000Z  never",
    ]);
  });

  test("commands that run together lose no token, and only one gets a contested name", async () => {
    const sandbox = useSandbox();
    const names = ["a", "b", "c", "d", "e", "f", "g", "same", "same", "same"];
    const outcomes = await Promise.allSettled(names.map((name) => createToken(sandbox, { name })));
    const printed = outcomes.flatMap(({ value }) =>
      value ? [createHash("sha256").update(value).digest("hex")] : [],
    );
    expect(printed).toHaveLength(8);
    expect(
      readTokens(tokenFileOf(sandbox))
        .map(({ sha256 }) => sha256)
        .sort(),
    ).toEqual(printed.sort());
    expect(readdirSync(sandbox.home)).toEqual(["tokens.json"]);
  });

  test.each([
    [["create", "--user", "team", "--name", "laptop"], 1, /already has a token named "laptop"/],
    [["create", "--name", "x"], 2, /--user is required/],
    [["create", "--user", "team", "--name", "laptop/agent"], 2, /--name must be .* no slash/],
    [["create", "--user", "team", "--name", "x", "--scope", "admin"], 2, /read, write, any-user/],
    [["revoke", "nobody"], 1, /no token named "nobody"/],
    [["rotate"], 2, /token create/],
  ])("refuses %j and changes nothing", async (args, code, message) => {
    const sandbox = useSandbox();
    copyFileSync(FIXTURE, tokenFileOf(sandbox));
    const run = await runHttp(sandbox, "token", ...args, "--tokens", tokenFileOf(sandbox));
    expect(run).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
    expect(readFileSync(tokenFileOf(sandbox))).toEqual(readFileSync(FIXTURE));
    expect(readdirSync(sandbox.home)).toEqual(["tokens.json"]);
  });

  test("clears away the lock that a killed command left", async () => {
    const sandbox = useSandbox();
    const turn = join(`${tokenFileOf(sandbox)}.busy`, "turns", "1");
    mkdirSync(join(turn, ".."), { recursive: true });
    writeFileSync(turn, "");
    utimesSync(turn, 0, 0);
    await createToken(sandbox);
    expect(readdirSync(sandbox.home)).toEqual(["tokens.json"]);
  });

  test.skipIf(!hasModes)("keeps the file's mode, a link to it, and keys added by hand", async () => {
    const sandbox = useSandbox();
    const real = join(sandbox.dir, "shared.json");
    const { tokens } = JSON.parse(readFileSync(FIXTURE, "utf8"));
    writeFileSync(
      real,
      JSON.stringify({ version: 1, about: "ours", tokens: [{ ...tokens[0], desk: 4 }, tokens[3]] }),
    );
    chmodSync(real, 0o640);
    symlinkSync(real, tokenFileOf(sandbox));
    await tokenCommand(sandbox, "revoke", "old");
    expect(JSON.parse(readFileSync(real, "utf8"))).toEqual({
      version: 1,
      about: "ours",
      tokens: [{ ...tokens[0], desk: 4 }],
    });
    expect([modeOf(real), lstatSync(tokenFileOf(sandbox)).isSymbolicLink()]).toEqual([0o640, true]);
  });
});

describe("the token file", () => {
  const clean = readFileSync(FIXTURE, "utf8");
  const readAs = (contents) => {
    const file = tokenFileOf(useSandbox());
    writeFileSync(file, contents);
    return readTokens(file);
  };

  test.each([
    ["a BOM and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["accents as macOS types them", clean.normalize("NFD")],
    ["a space in a time", clean.replace("2999-01-01T", "2999-01-01 ")],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
  ])("reads the same with %s", (_, contents) => {
    expect(readAs(contents)).toEqual(JSON.parse(clean).tokens);
  });

  test.each([
    [clean.slice(0, 200), /not valid JSON/],
    [clean.replace('"version": 1', '"version": 2'), /version is newer/],
    [clean.replace('"team"', '"team "'), /tokens\[0\].user must not .* end with a space/],
    [clean.replace('"read"', '"reed"'), /tokens\[1\].scope cannot be "reed"/],
    [clean.replace("2999-01-01T00:00:00.000Z", "next year"), /tokens\[1\].expires_at must be a time/],
  ])("names what is wrong with it (%#)", (contents, message) => {
    expect(() => readAs(contents)).toThrow(message);
  });

  test("a server honours each scope of the first format, and refuses every other token with 401", async () => {
    const sandbox = useSandbox();
    copyFileSync(FIXTURE, tokenFileOf(sandbox));
    const server = await startHttp(sandbox, ["--store", "memory:"]);
    await server.api("tlm_fixture-laptop").call("add_task", { title: "Ours" });
    expect(await server.api("tlm_fixture-display").call("get_summary")).toMatchObject({
      owner: "team",
      actor: "wall display é",
      read_only: true,
      total: 1,
    });
    expect((await server.api("tlm_fixture-backend").call("list_tasks", { user_id: "team" })).total).toBe(1);

    const storedHash = JSON.parse(clean).tokens[0].sha256;
    const refused = [
      {},
      bearer("tlm_wrong"),
      bearer("tlm_fixture-old"),
      bearer(storedHash),
      { Authorization: "Basic tlm_fixture-laptop" },
    ];
    for (const headers of refused) {
      for (const answer of await knockEverywhere(server, headers)) {
        expect(answer).toMatchObject({
          status: 401,
          json: { success: false, error: { code: "UNAUTHORIZED" } },
        });
        expect(answer.headers["www-authenticate"]).toMatch(/^Bearer realm="taskloom"/);
      }
    }
    expect((await send(server, "GET", "/api/v1/changes?access_token=tlm_fixture-laptop")).status).toBe(401);
  });

  test("a running server follows a revocation", async () => {
    const { sandbox, server, token } = await hosted();
    const other = await createToken(sandbox, { name: "other" });
    expect([await statusFor(server, token), await statusFor(server, other)]).toEqual([200, 200]);
    await tokenCommand(sandbox, "revoke", "laptop");
    await expect.poll(() => statusFor(server, token), PATIENTLY).toBe(401);
    expect((await knockEverywhere(server, bearer(token))).map(({ status }) => status)).toEqual([
      401, 401, 401, 401,
    ]);
    expect(await statusFor(server, other)).toBe(200);
  });

  test("while it is damaged nobody gets in, nothing writes to it, and mending it needs no restart", async () => {
    const { sandbox, server, token } = await hosted();
    const file = tokenFileOf(sandbox);
    const whole = readFileSync(file);
    expect(await statusFor(server, token)).toBe(200);

    writeFileSync(file, `${token}\n`);
    await expect.poll(() => statusFor(server, token), PATIENTLY).toBe(500);
    for (const answer of await knockEverywhere(server, bearer(token))) {
      expect(answer.json.error.message).toBe("The server cannot read its token file. Its log has the cause.");
    }
    expect((await send(server, "GET", "/readyz")).status).toBe(503);
    await expect(createToken(sandbox)).rejects.toThrow(`${file} cannot be used: it is not valid JSON`);
    expect(readFileSync(file, "utf8")).toBe(`${token}\n`);
    const errors = logLines(server).filter(({ level }) => level === "error");
    expect(errors.map(({ error }) => error.message)).toEqual([expect.stringContaining(file)]);
    expect(server.stderr()).not.toContain(token);

    writeFileSync(file, whole);
    await expect.poll(() => statusFor(server, token), PATIENTLY).toBe(200);
  });
});

describe("with no token file", () => {
  async function start(sandbox, ...args) {
    const server = await startHttp(sandbox, args, { localToken: true });
    await expect.poll(server.stderr, PATIENTLY).toContain("token --help");
    const [, url, token] = /(\S+)\/#token=(\S+)/.exec(server.stderr());
    expect(url).toBe(server.url);
    return { server, token, file: /kept in (.+), which/.exec(server.stderr())[1] };
  }

  test("the server makes a private token and an SQLite list, and a restart prints a link to the same", async () => {
    const sandbox = useSandbox();
    const first = await start(sandbox);
    await (await first.server.mcp(first.token)).call("add_task", { title: "Still here" });
    expect(await first.server.stop()).toBe(0);
    expect(first.server.stdout()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp\n$/);
    expect(JSON.stringify(logLines(first.server))).not.toContain(first.token);
    expect(readFileSync(first.file, "utf8")).toBe(`${first.token}\n`);
    if (hasModes) expect(modeOf(first.file)).toBe(0o600);

    const second = await start(sandbox);
    expect(second.token).toBe(first.token);
    expect(await second.server.api(second.token).call("get_summary")).toMatchObject({
      owner: "local",
      actor: "local",
      total: 1,
      store: expect.stringMatching(/tasks\.db$/),
    });
  });

  test("each --user has their own, also when servers start together", async () => {
    const sandbox = useSandbox();
    const [one, twin, other] = await Promise.all(
      [["--user", "team", "--actor", "desk"], ["--user", "team"], []].map((args) =>
        start(sandbox, "--store", "memory:", ...args),
      ),
    );
    expect(twin.token).toBe(one.token);
    expect(await one.server.api(one.token).call("get_summary")).toMatchObject({
      owner: "team",
      actor: "desk",
    });
    expect(await other.server.api(other.token).call("get_summary")).toMatchObject({ owner: "local" });
  });

  test("a token that was revoked, or whose file is lost, is replaced at the next start", async () => {
    const sandbox = useSandbox();
    const revoked = await start(sandbox, "--store", "memory:");
    await runHttp(sandbox, "token", "revoke", "local");
    const lost = await start(sandbox, "--store", "memory:");
    rmSync(lost.file);
    const { server, token } = await start(sandbox, "--store", "memory:");
    expect(
      await Promise.all([revoked.token, lost.token, token].map((each) => statusFor(server, each))),
    ).toEqual([401, 401, 200]);
  });
});
