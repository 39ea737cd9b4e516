import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliData, runCli, useSandbox } from "@taskloom/test-support";
import { expect, test, vi } from "vitest";
import { removeInstructions, writeInstructions } from "../src/init/instructions.js";

test("init makes the list, writes the block, offers an import, and changes nothing the second time", async () => {
  const sandbox = useSandbox();
  sandbox.git("init");
  writeFileSync(join(sandbox.dir, "CLAUDE.md"), "# Ours\n");
  writeFileSync(join(sandbox.dir, "TODO.md"), "- [ ] Renew the certificate\n");
  const first = await runCli(sandbox, ["init"]);
  expect(first.stdout).toMatch(/Added the instructions to AGENTS.md\nAdded the instructions to CLAUDE.md\n/);
  expect(first.stdout).toContain("taskloom import TODO.md");
  expect(first.stderr).toContain("No client is connected yet");
  expect((await runCli(sandbox, ["prime"])).stdout).toContain("0 ready");

  sandbox.git("add", ".");
  sandbox.git("commit", "-m", "Prepare");
  expect((await cliData(sandbox, ["init", "--import"])).imports).toMatchObject([{ imported: 1 }]);
  expect(await cliData(sandbox, ["init", "--import"])).toMatchObject({ status: "unchanged", imports: [] });
  expect([sandbox.git("status", "--porcelain"), (await cliData(sandbox, ["summary"])).total]).toEqual([
    "",
    1,
  ]);
});

test("init finds the plans that agents write, and points one without boxes to taskloom plan", async () => {
  const sandbox = useSandbox();
  sandbox.git("init");
  mkdirSync(join(sandbox.dir, ".ralph"));
  writeFileSync(join(sandbox.dir, ".ralph", "fix_plan.md"), "## High Priority\n- [ ] Mend the tap\n");
  writeFileSync(join(sandbox.dir, "IMPLEMENTATION_PLAN.md"), "# Shed\n\nFirst the floor, then the roof.\n");
  expect(await cliData(sandbox, ["init", "--import"])).toMatchObject({
    imports: [{ imported: 1 }],
    offers: [{ kind: "plan", command: "taskloom plan IMPLEMENTATION_PLAN.md" }],
    failures: [],
  });
});

test("a client that init connects gets its own file in the same run", async () => {
  const sandbox = useSandbox();
  sandbox.git("init");
  await cliData(sandbox, ["init", "gemini"]);
  expect(readFileSync(join(sandbox.dir, "GEMINI.md"), "utf8")).toContain("claim_task");
});

function useProject(files: Record<string, string | Buffer>): string {
  const { dir, home } = useSandbox();
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(dir, name, ".."), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

test.each([
  [{}, ["AGENTS.md"]],
  [{ "CLAUDE.md": "See @AGENTS.md\n" }, ["AGENTS.md"]],
  [{ ".claude/CLAUDE.md": "", "GEMINI.md": "" }, ["AGENTS.md", ".claude/CLAUDE.md", "GEMINI.md"]],
  [{ ".gemini/settings.json": '{"context":{"fileName":["AGENTS.md"]}}' }, ["AGENTS.md"]],
  [{ ".gemini/settings.json": '{"context":{"fileName":"NOTES.md"}}' }, ["AGENTS.md", "NOTES.md"]],
  [{ ".agents/rules/style.md": "" }, ["AGENTS.md", ".agents/rules/taskloom.md"]],
])("beside %j the block goes into %j", async (files, names) => {
  const dir = useProject(files);
  expect((await writeInstructions(dir)).map(({ file }) => file)).toEqual(
    names.map((name) => join(dir, name)),
  );
});

test.each([
  ["Windows line ends and a byte order mark", Buffer.from("\ufeff# Café\r\n"), "utf8"],
  ["Latin-1", Buffer.from("# Café\n", "latin1"), "latin1"],
  ["UTF-16", Buffer.from("\ufeff# Café\r\n", "utf16le"), "utf16le"],
] as const)("a file in %s keeps its form, and gets its bytes back", async (_form, bytes, encoding) => {
  const dir = useProject({ "AGENTS.md": bytes });
  await writeInstructions(dir);
  const text = readFileSync(join(dir, "AGENTS.md"), encoding);
  expect(text).toMatch(/# Café(\r?\n)\1<!-- taskloom:begin -->\1\1## Tasks\1/);
  expect((await writeInstructions(dir))[0]?.status).toBe("unchanged");
  await removeInstructions(dir);
  expect(readFileSync(join(dir, "AGENTS.md"))).toEqual(bytes);
});

test("an old block is renewed where it stands, and one with no end is refused before anything is written", async () => {
  const dir = useProject({
    "AGENTS.md": "Top\n<!-- taskloom:begin -->\nOld\n<!-- taskloom:end -->\nBottom\n",
  });
  expect((await writeInstructions(dir))[0]?.status).toBe("updated");
  expect(readFileSync(join(dir, "AGENTS.md"), "utf8")).toMatch(/^Top\n<!--.*claim_task.*-->\nBottom\n$/s);

  const broken = useProject({ "CLAUDE.md": "<!-- taskloom:begin -->\nMy own text\n" });
  await expect(writeInstructions(broken)).rejects.toThrow(/CLAUDE.md must have one line/);
  expect(existsSync(join(broken, "AGENTS.md"))).toBe(false);
});

test.skipIf(process.platform === "win32")(
  "a link is written through once, and never out of the project",
  async () => {
    const dir = useProject({ "AGENTS.md": "" });
    symlinkSync("AGENTS.md", join(dir, "CLAUDE.md"));
    expect(await writeInstructions(dir)).toHaveLength(1);
    symlinkSync("../outside.md", join(dir, "GEMINI.md"));
    writeFileSync(join(dir, "..", "outside.md"), "Mine");
    await expect(writeInstructions(dir)).rejects.toThrow(/leads out of the project/);
    expect(readFileSync(join(dir, "..", "outside.md"), "utf8")).toBe("Mine");
  },
);
