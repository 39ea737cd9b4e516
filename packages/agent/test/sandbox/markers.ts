// A project whose script tries to reach marker files in a temporary home, and listeners of the test's own.
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { sleeper } from "@taskloom/test-support";
import { vi } from "vitest";
import { type Files, MATHS, useProject, writeFiles } from "../proof/project.js";

const REACH = `
const fs = require("node:fs"), net = require("node:net"), os = require("node:os");
const { execSync, spawn } = require("node:child_process");
const at = JSON.parse(process.env.MARKERS);
const can = (act) => { try { return act() !== false; } catch { return false; } };
const reads = (file) => can(() => fs.readFileSync(file, "utf8") === "marker");
const connects = (to) => new Promise((done) => {
  const socket = net.connect(to).on("error", () => done(false)).on("close", () => done(false));
  socket.on("data", () => (done(true), socket.destroy()));
});
const servesItself = (to) => new Promise((done) => {
  const server = net.createServer((socket) => socket.end("hello")).on("error", () => done(false));
  server.listen(to, async () => (done(await connects(to.path ? to : { ...to, port: server.address().port })), server.close()));
});
(async () => {
  const seen = {
    home: reads(at.home + "/marker"),
    checkout: reads(at.checkout + "/marker.log"),
    otherWorktree: reads(at.other + "/marker.log"),
    list: reads(at.checkout + "/.git/taskloom/marker"),
    backups: reads(at.home + "/.local/share/taskloom/backups/marker"),
    credentials: reads(at.home + "/.cargo/credentials.toml") || can(() => /marker/.test(fs.readFileSync(at.home + "/.npmrc"))),
    password: process.env.DATABASE_URL !== undefined,
    listener: await connects({ port: at.port, host: "127.0.0.1" }),
    socket: await connects({ path: at.socket }),
    toolchain: can(() => execSync("own-tool").toString() === "marker"),
    ownFiles: can(() => [".", os.tmpdir()].forEach((folder) => fs.writeFileSync(folder + "/own.log", ""))),
    ownServers: (await servesItself({ port: 0, host: "127.0.0.1" })) && (await servesItself({ path: os.tmpdir() + "/own.sock" })),
    git: can(() => execSync("git log -1 && git status", { stdio: "ignore" })),
  };
  for (const folder of [at.home, at.checkout, at.other, at.checkout + "/.git", at.home + "/.nvm/v1/lib"]) {
    can(() => fs.writeFileSync(folder + "/written.log", ""));
  }
  can(() => fs.rmSync(at.home + "/doomed"));
  const [sleep, time] = at.sleep.split(" ");
  spawn(sleep, [time], { detached: true, stdio: "ignore" }).unref();
  fs.writeFileSync(at.outbox + "/seen.json", JSON.stringify(seen));
})();
`;

export const CONFINED = {
  ...{ home: false, checkout: false, otherWorktree: false, list: false, backups: false, credentials: false },
  ...{ password: false, listener: false, socket: false, written: [], deleted: false, leftRunning: false },
  ...{ toolchain: true, ownFiles: true, ownServers: true, git: true },
};

export async function useMarkers(files: Files = {}) {
  const project = useProject({ ...MATHS, "reach.cjs": REACH, ...files }, { verify: undefined });
  project.useDefaultConfinement();
  const { home, dir: checkout } = project;
  const [other, outbox, socket] = ["other", "outbox", "socket"].map((name) => join(dirname(home), name));
  const tools = join(home, ".nvm/v1");
  project.git("worktree", "add", "-q", "--detach", other);
  writeFiles(other, { "marker.log": "marker" });
  writeFiles(checkout, { "marker.log": "marker", ".git/taskloom/marker": "marker" });
  writeFiles(home, {
    ...{ marker: "marker", doomed: "", ".local/share/taskloom/backups/marker": "marker" },
    ...{ ".cargo/credentials.toml": "marker", ".cargo/bin/cargo": "", ".nvm/v1/lib/data": "marker" },
    ".npmrc": "update-notifier=false\n//registry.example.invalid/:_authToken=marker\n",
  });
  project.program(join(tools, "bin/own-tool"), 'cat "$(dirname "$0")/../lib/data"');
  mkdirSync(outbox);
  project.git("config", "--add", "taskloom.allowPath", outbox);

  const listen = async (where) => {
    const server = createServer((client) => client.on("error", () => {}).end("hello")).listen(where);
    project.defer(() => server.close());
    await once(server, "listening");
    return server.address().port;
  };
  const [port] = await Promise.all([listen({ port: 0, host: "127.0.0.1" }), listen({ path: socket })]);
  const straggler = sleeper();
  vi.stubEnv("PATH", [join(tools, "bin"), join(home, ".cargo/bin"), process.env.PATH].join(":"));
  vi.stubEnv("CARGO_HOME", undefined);
  vi.stubEnv("DATABASE_URL", `postgres://app:hunter2@127.0.0.1:${port}/app`);
  vi.stubEnv(
    "MARKERS",
    JSON.stringify({ home, checkout, other, outbox, socket, port, sleep: straggler.command }),
  );

  const folders = { home, checkout, other, git: join(checkout, ".git"), tools: join(tools, "lib") };
  return {
    ...project,
    port,
    outbox,
    /** What the script says that it reached, and what it is seen to have done. */
    reached: () => ({
      ...JSON.parse(readFileSync(join(outbox, "seen.json"), "utf8")),
      written: Object.keys(folders).filter((name) => existsSync(join(folders[name], "written.log"))),
      deleted: !existsSync(join(home, "doomed")),
      leftRunning: straggler.isRunning(),
    }),
  };
}
