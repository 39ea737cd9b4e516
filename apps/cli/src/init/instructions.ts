import { existsSync, lstatSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { TaskloomError } from "@taskloom/core";
import { decodeLoosely, markedEncoding, realTarget, replaceFile } from "@taskloom/system";
import { clientNamed, entryPathOf } from "../clients/clients.js";
import { encode, readConfigFile } from "../config-file/config-file.js";
import type { Table } from "../config-file/syntax.js";
import { withBlock, withoutBlock } from "./managed-block.js";

// Plain ASCII, so that it is the same bytes in whatever encoding the file has.
const BLOCK = [
  "## Tasks",
  "",
  "This project's tasks are in Taskloom, which its agents and people share. Use its MCP tools, and keep no other to-do list.",
  "",
  "- Before you start work, take it with `claim_task`. With no id, that gives the most urgent ready task.",
  "- If the claim has `missing_work`, run its commands first: they bring the code that the task builds on.",
  "- If you work in another git worktree than the one you started in, give its path as `worktree` when you claim and complete.",
  "- File other work that you find with `add_task`, and a plan with `add_tasks`.",
  "- When you need a person, set `waiting_on` to your question with `update_task`, and claim something else.",
  "- Finish with `complete_task`, and a note for whoever comes next.",
  "- With proof on, that tests your change and saves it as the task's work, committed or not. If it is refused, mend the cause.",
  "- Saved work reaches the branch through `taskloom land`, which tests it together with the others'. Leave that to a person, unless you are asked.",
  "",
  "`taskloom prime` prints what this worktree was doing and what is ready. `taskloom init` rewrites this block.",
];
const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md"];
const ANTIGRAVITY_FILE = ".agents/rules/taskloom.md";

export interface InstructionFile {
  file: string;
  status: "added" | "updated" | "unchanged";
}

/** Only UTF-16 is decoded. Any other file is taken byte for byte, so that its text comes back as it was. */
function readText(file: string): { text: string; toBytes(text: string): Buffer } {
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const encoding = markedEncoding(bytes);
  const read = encoding?.startsWith("utf-16")
    ? { text: decodeLoosely(bytes), toBytes: (text: string) => encode(text, encoding) }
    : { text: bytes.toString("latin1"), toBytes: (text: string) => Buffer.from(text, "latin1") };
  if (!read.text.includes("\0") && read.toBytes(read.text).equals(bytes)) return read;
  throw new TaskloomError(
    "VALIDATION_ERROR",
    `${file} is not readable text. Save it as UTF-8, and try again.`,
  );
}

const tableAt = async (file: string, path: readonly string[]): Promise<Table | undefined> =>
  (await readConfigFile(file, path).catch(() => undefined))?.entry;

async function isConnected(name: string, project: string): Promise<boolean> {
  const client = clientNamed(name);
  const files = [join(project, client.projectFile ?? ""), client.userFile()];
  return (await Promise.all(files.map((file) => tableAt(file, entryPathOf(client))))).some(Boolean);
}

async function geminiNames(project: string): Promise<string[]> {
  const { projectFile = "", userFile } = clientNamed("gemini");
  const named =
    (await tableAt(join(project, projectFile), ["context"]))?.fileName ??
    (await tableAt(userFile(), ["context"]))?.fileName;
  return [named ?? "GEMINI.md"]
    .flat()
    .filter((name) => typeof name === "string" && /\.(md|txt)$/i.test(name)) as string[];
}

/** AGENTS.md, and the own file of each client that is in use here and would not read it. */
async function namesNeeded(project: string): Promise<string[]> {
  const has = (name: string): boolean => existsSync(join(project, name));
  const includesAgents = (name: string): boolean =>
    has(name) && /(^|\s|\xbf)@(\.{1,2}\/)?AGENTS\.md\b/.test(readText(join(project, name)).text);
  const gemini = await geminiNames(project);
  const usesGemini = gemini.some(has) || has(".gemini") || (await isConnected("gemini", project));
  const firstOf = (names: string[]): string[] =>
    names.includes("AGENTS.md") || names.some(includesAgents) ? [] : names.slice(0, 1);
  return [
    "AGENTS.md",
    // Claude Code reads AGENTS.md only where it has no file of its own.
    ...firstOf(CLAUDE_FILES.filter(has)),
    ...(usesGemini ? firstOf([...gemini.filter(has), ...gemini]) : []),
    ...(has(".agents/rules") || (await isConnected("antigravity", project)) ? [ANTIGRAVITY_FILE] : []),
  ];
}

/** Where the file is, behind any link. A clone's link or setting must not lead a write out of the project. */
function placeInside(project: string, name: string): string | undefined {
  const target = realTarget(join(project, name));
  let existing = target;
  while (!existsSync(existing)) existing = dirname(existing);
  const place = join(realpathSync(existing), relative(existing, target));
  const path = relative(project, place);
  return isAbsolute(path) || ["..", ".git"].includes(path.split(sep)[0] ?? "") ? undefined : place;
}

/** Puts Taskloom's block into the files that agents read. All are checked before the first is written. */
export async function writeInstructions(project: string): Promise<InstructionFile[]> {
  const files = (await namesNeeded(project)).map((name) => {
    const place = placeInside(project, name);
    if (place) return place;
    throw new TaskloomError(
      "VALIDATION_ERROR",
      `${join(project, name)} leads out of the project's files, so nothing was written.`,
    );
  });
  const edits = [...new Set(files)].map((file) => {
    const { text, toBytes } = readText(file);
    const wanted = withBlock(text, BLOCK, file);
    const status = wanted === text ? "unchanged" : withoutBlock(text, file) === text ? "added" : "updated";
    return { file, status, bytes: toBytes(wanted) } as const;
  });
  for (const { file, status, bytes } of edits) {
    if (status !== "unchanged") await replaceFile(file, bytes, { mode: 0o644 });
  }
  return edits.map(({ file, status }) => ({ file, status }));
}

/** Takes the block out again, and deletes a file that held nothing else. Gives the files that had it. */
export async function removeInstructions(project: string): Promise<string[]> {
  const names = [
    "AGENTS.md",
    ...CLAUDE_FILES,
    "GEMINI.md",
    ...(await geminiNames(project)),
    ANTIGRAVITY_FILE,
  ];
  const links = names.filter((name) =>
    lstatSync(join(project, name), { throwIfNoEntry: false })?.isSymbolicLink(),
  );
  const linked = links.map((name) => placeInside(project, name));
  const changed: string[] = [];
  for (const file of new Set(names.flatMap((name) => placeInside(project, name) ?? []))) {
    const { text, toBytes } = readText(file);
    const rest = withoutBlock(text, file);
    if (rest === text) continue;
    if (rest === "" && !linked.includes(file)) rmSync(file);
    else await replaceFile(file, toBytes(rest));
    changed.push(file);
  }
  return changed;
}
