import { existsSync } from "node:fs";
import { cutText, TaskloomError } from "@taskloom/core";
import * as z from "zod";
import { worktreeIn } from "../../../project/folders.js";
import { locateProject, type Project } from "../../../project/locate-project.js";
import { readText } from "../../../project/read-source.js";
import { safePath } from "../../../project/safe-path.js";
import { type SourceFile, sourceFiles } from "../../../project/source-files.js";
import { conflict, invalid } from "../../../refusals.js";
import type { Call } from "../calls/call.js";
import { runOfTask } from "../calls/find-runs.js";
import { findVerify } from "../steps/choose-branch.js";
import { defineRunTool, READS } from "./run-tool.js";

const MOST_LISTED = 150;
const MOST_READ = 20;
const TEXT_BUDGET = 60_000;

type Tree = Project & { command?: string };

async function treeOfRun(call: Call, taskId: string): Promise<Tree> {
  const { folder, run } = await runOfTask(call.options, call.tasks, taskId);
  const root = run.git ? worktreeIn(folder) : run.root;
  if (!existsSync(root))
    throw conflict(
      `${run.taskId} has no worktree now. Leave task_id out to read the checkout.`,
      "no_worktree",
      { task_id: run.taskId },
    );
  return { root, asked: "", folder: run.folder, command: run.verifyCommand };
}

async function readFiles(root: string, paths: readonly string[]): Promise<object[]> {
  if (paths.length > MOST_READ)
    throw invalid(`files is over the limit of ${MOST_READ}. Ask for fewer at a time.`, "invalid_input", {
      field: "files",
      problem: `is over the limit of ${MOST_READ}`,
    });
  const files: object[] = [];
  let room = TEXT_BUDGET;
  for (const given of paths) {
    try {
      const [, name = given, from = "1"] = /^(.+):(\d+)$/.exec(given) ?? [];
      const whole = await readText(root, await safePath(root, name));
      const rest = whole
        .split("\n")
        .slice(Math.max(Number(from) - 1, 0))
        .join("\n");
      const text = rest.length <= room ? rest : rest.slice(0, rest.lastIndexOf("\n", room) + 1 || room);
      room = Math.max(room - text.length, 0);
      const next = text !== rest && `${name}:${Number(from) + text.split("\n").length - 1}`;
      files.push({
        path: name,
        text: text.toWellFormed(),
        ...(next && { truncated: true, continue_with: next }),
      });
    } catch (error) {
      // One wrong name should not cost the caller the other files.
      if (paths.length === 1 || !(error instanceof TaskloomError)) throw error;
      files.push({ path: cutText(given, 200), error: error.message });
    }
  }
  return files;
}

/** For a project too large to list: its folders, down to two levels below the one asked for, largest first. */
function byFolder(files: readonly SourceFile[], asked: string): object[] {
  const depth = asked.split("/").filter(Boolean).length + 2;
  const folders = new Map<string, { path: string; files: number; lines: number }>();
  for (const { path: file, lines } of files) {
    const path = file.split("/").slice(0, -1).slice(0, depth).join("/") || ".";
    const sum = folders.get(path) ?? { path, files: 0, lines: 0 };
    folders.set(path, { path, files: sum.files + 1, lines: sum.lines + lines });
  }
  return [...folders.values()].sort((a, b) => b.files - a.files).slice(0, 50);
}

export const scanProject = defineRunTool({
  name: "scan_project",
  title: "Scan the project",
  description:
    "List the project's source files with line counts, and its test command. With files, return their text instead.",
  hints: READS,
  input: z.object({
    path: z.string().optional().describe("A folder; default the server's project"),
    files: z
      .array(z.string())
      .optional()
      .describe("Paths from the repository's top; path:N starts at line N"),
    task_id: z.string().optional().describe("Read this run's worktree"),
  }),
  async run({ path, files: wanted, task_id }, call) {
    const project: Tree = task_id ? await treeOfRun(call, task_id) : await locateProject(call.options, path);
    const { root } = project;
    if (wanted) return { root, files: await readFiles(root, wanted) };
    const asked = task_id && path && path !== "." ? await safePath(root, path) : project.asked;
    const [{ files, uncounted }, verify] = await Promise.all([
      sourceFiles(root, asked, call.options.signal),
      findVerify(project, { verify: project.command ?? call.options.settings.verify }),
    ]);
    const depthOf = (file: SourceFile): number => file.path.split("/").length;
    const listed = new Set(files.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_LISTED));
    const isCut = files.length + uncounted > listed.size;
    return {
      root,
      total_files: files.length + uncounted,
      total_lines: files.reduce((sum, file) => sum + file.lines, 0),
      ...(verify.command && { verify_command: verify.command }),
      files: files.filter((file) => listed.has(file)),
      ...(uncounted > 0 && { uncounted_files: uncounted }),
      ...(isCut && {
        truncated: true,
        folders: byFolder(files, asked),
        next: "Pass a folder as path for its files.",
      }),
    };
  },
});
