import { cutText } from "@taskloom/core";
import { isSecretFile } from "@taskloom/system";
import * as z from "zod";
import { runGit } from "../../git/git.js";
import { readText } from "../../project/read-source.js";
import { safePath } from "../../project/safe-path.js";
import { listFiles, NEVER_SOURCE } from "../../project/source-files.js";
import { invalid } from "../../refusals.js";
import { applyEdits } from "./apply-edits.js";

const RESULT_LENGTH = 40_000;
const MOST_MATCHES = 100;

export interface ModelTool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Gives the tool's result, or throws a `TaskloomError` for the model to read. */
  run(input: z.output<Input>): Promise<string>;
}

export const modelTool = <Input extends z.ZodObject>(tool: ModelTool<Input>): ModelTool => tool;

const path = z.string().describe("Relative to the top of the repository");
const folder = z.string().optional().describe("Only under this path");

const folderIn = async (root: string, given = ""): Promise<string> =>
  /^[./]?\/?$/.test(given) ? "" : safePath(root, given);

/** As many whole lines as fit, and then what `rest` says about going on from there. */
function fitLines(lines: readonly string[], rest: (shown: number) => string): string {
  let [shown, length] = [0, 0];
  while (shown < lines.length && length < RESULT_LENGTH) length += (lines[shown++] ?? "").length + 1;
  const text = cutText(lines.slice(0, shown).join("\n"), RESULT_LENGTH * 2);
  return shown < lines.length ? `${text}\n[${rest(shown)}]` : text;
}

async function search(root: string, pattern: string, under: string): Promise<string> {
  const scope = [`:(literal)${under || "."}`, ...NEVER_SOURCE.map((name) => `:(exclude,glob)**/${name}/**`)];
  const options = ["--untracked", "--no-color", "--no-column", "-I", "-n", "-z", "-E", "-e", pattern];
  const { exitCode, stdout, stderr } = await runGit(root, ["grep", ...options, "--", ...scope], {
    timeoutMs: 20_000,
  });
  if (exitCode !== 0 && exitCode !== 1) throw invalid(`The search failed: ${cutText(stderr.trim(), 300)}`);
  const matches = stdout
    .split("\n")
    .map((line) => line.split("\0"))
    .filter(([file]) => file && !isSecretFile(file));
  const shown = matches
    .slice(0, MOST_MATCHES)
    .map(([file, line, text = ""]) => `${file}:${line}: ${cutText(text, 300)}`);
  const more =
    matches.length > shown.length ? `\n[${matches.length - shown.length} more; narrow the search]` : "";
  return shown.join("\n") + more || "No matches.";
}

export const readingTools = (root: string): ModelTool[] => [
  modelTool({
    name: "list_files",
    description: "List the project's files. Ignored files and files for secrets are never shown.",
    input: z.object({ path: folder }),
    async run(input) {
      const files = await listFiles(root, await folderIn(root, input.path));
      return fitLines(files, (shown) => `${files.length - shown} more; list a folder`) || "No files.";
    },
  }),
  modelTool({
    name: "read_file",
    description:
      "Read a text file. The text comes exactly as replace_text will match it, with no line numbers.",
    input: z.object({
      path,
      start_line: z.int().min(1).optional().describe("For a long file; the first is 1"),
    }),
    async run({ path, start_line = 1 }) {
      const lines = (await readText(root, await safePath(root, path))).split("\n");
      const rest = (shown: number): string => `The file goes on; read from start_line ${start_line + shown}`;
      return fitLines(lines.slice(start_line - 1), rest) || "[Nothing here]";
    },
  }),
  modelTool({
    name: "search",
    description: "Find lines in the project's files, with their paths and line numbers. Letter case counts.",
    input: z.object({ pattern: z.string().describe("A POSIX extended regular expression"), path: folder }),
    run: async (input) => search(root, input.pattern.replaceAll("\0", ""), await folderIn(root, input.path)),
  }),
];

export const editingTools = (root: string): ModelTool[] => [
  modelTool({
    name: "replace_text",
    description:
      "Replace one passage of a file. old_text must be in the file exactly once, so include enough of the lines around it. Line ends are handled for you.",
    input: z.object({ path, old_text: z.string().min(1), new_text: z.string() }),
    run: (edit) => applyEdits(root, [edit]).then(() => "Replaced."),
  }),
  modelTool({
    name: "create_file",
    description: "Create a file, and any folders above it. To change a file that exists, use replace_text.",
    input: z.object({ path, text: z.string().describe("The whole content") }),
    run: ({ path, text }) => applyEdits(root, [{ path, new_text: text }]).then(() => "Created."),
  }),
  modelTool({
    name: "delete_file",
    description: "Delete a file.",
    input: z.object({ path }),
    run: ({ path }) => applyEdits(root, [{ path, delete: true }]).then(() => "Deleted."),
  }),
];
