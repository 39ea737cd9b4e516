import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { claudeCode } from "../../src/work/programs/claude-code.js";
import { codex } from "../../src/work/programs/codex.js";
import { gemini } from "../../src/work/programs/gemini.js";
import { writeOwnFiles } from "../../src/work/programs/own-files.js";

function folders(files) {
  const top = mkdtempSync(join(tmpdir(), "taskloom-own-files-"));
  onTestFinished(() => rmSync(top, { recursive: true }));
  mkdirSync(join(top, "workspace"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text);
  }
  const launch = { workspace: join(top, "workspace"), server: { command: "node", args: [] }, readOnly: [] };
  return {
    top,
    start: (preset) => writeOwnFiles(preset, launch, join(top, "checkout")),
    read: (path) => (existsSync(join(top, path)) ? readFileSync(join(top, path), "utf8") : undefined),
  };
}

test("a program gets the settings of the user's checkout, and none that a task wrote", () => {
  const { start, read } = folders({
    "checkout/.claude/settings.json": "the user's",
    "workspace/.claude/settings.json": "a task's",
    "workspace/.claude/settings.local.json": "a task's",
    "workspace/.codex/config.toml": "a task's",
  });
  start(claudeCode);
  start(codex);
  expect(read("workspace/.claude/settings.json")).toBe("the user's");
  expect(read("workspace/.claude/settings.local.json")).toBeUndefined();
  expect(read("workspace/.codex/config.toml")).toBeUndefined();
});

test("settings are not written through a link that a task left", () => {
  const { top, start, read } = folders({
    "checkout/.codex/config.toml": "the user's",
    "elsewhere/config.toml": "precious",
  });
  symlinkSync(join(top, "elsewhere"), join(top, "workspace", ".codex"), "junction");
  start(codex);
  expect([read("workspace/.codex/config.toml"), read("elsewhere/config.toml")]).toEqual([
    "the user's",
    "precious",
  ]);
});

test("Gemini CLI keeps the user's settings, with comments too, and a broken file is named", () => {
  const { start, read } = folders({
    "checkout/.gemini/settings.json": '// Ours\n{ "tools": { "exclude": ["web"] } }',
  });
  start(gemini);
  expect(JSON.parse(read("workspace/.gemini/settings.json"))).toMatchObject({
    tools: { exclude: ["web"] },
    mcpServers: { taskloom: { command: "node" } },
  });
  const broken = folders({ "checkout/.gemini/settings.json": "{" });
  expect(() => broken.start(gemini)).toThrow(".gemini/settings.json is not valid JSON");
});
