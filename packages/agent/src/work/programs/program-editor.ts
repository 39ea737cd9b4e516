import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { checkoutsOf, commonFolderOf } from "../../project/checkouts.js";
import { confineAgent } from "../../proof/sandbox/confine-agent.js";
import { invalid } from "../../refusals.js";
import type { Assignment, Conversation, Editor } from "../dispatcher/editor.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { ownPathsOf, writeOwnFiles } from "./own-files.js";
import type { Launch, Preset } from "./preset.js";
import { type CommandLine, runAgent } from "./run-agent.js";
import { STALL_MINUTES, Transcript } from "./transcript.js";

const PRESETS = { "claude-code": claudeCode, codex, gemini, opencode } satisfies Record<string, Preset>;

export type ProgramName = keyof typeof PRESETS;
export const PROGRAM_NAMES = Object.keys(PRESETS) as ProgramName[];

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Where the program is on the PATH. A relative entry is passed over, since it would find a file of the project's. */
export function findProgram(name: ProgramName): string | undefined {
  const file = PRESETS[name].executable + (process.platform === "win32" ? ".exe" : "");
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, file)).find(isExecutable);
}

function requireProgram(name: ProgramName): string {
  const found = findProgram(name);
  if (found) return found;
  const message = `There is no ${PRESETS[name].executable} on the PATH. Install ${name}, and sign in to it.`;
  throw invalid(message, "program_missing", { program: name });
}

async function confined(preset: Preset, assignment: Assignment, line: CommandLine): Promise<CommandLine> {
  const writable = preset.settingsFolders?.();
  if (!writable) return line;
  for (const folder of writable) mkdirSync(folder, { recursive: true });
  const { repository, workspace } = assignment;
  const readOnly = [repository.stateFolder];
  return confineAgent({ root: repository.root, workspace, writable, readOnly }, line);
}

/**
 * Makes an editor of the user's own Claude Code, Codex, Gemini CLI or OpenCode, as it is installed and signed in.
 * `server` starts `taskloom-mcp`, through which the agent reaches its task.
 */
export function programEditor(
  name: ProgramName,
  server: { command: string; args: readonly string[] },
): Editor {
  const preset: Preset = PRESETS[name];
  let hasEverWorked = false;

  async function turn(assignment: Assignment, resumed: Conversation | undefined) {
    const { repository, workspace, maxCost } = assignment;
    const launch: Launch = {
      server: { command: server.command, args: [...server.args, "--url", (await assignment.serve()).url] },
      resume: resumed?.id,
      maxCost,
      workspace,
      readOnly: [...(await checkoutsOf(repository.root)), await commonFolderOf(repository.root)],
    };
    writeOwnFiles(preset, launch, repository.root);
    const { args, env } = preset.start(launch);
    const program = requireProgram(name);
    const transcript = new Transcript(preset, assignment, resumed);
    const exit = await runAgent(assignment, {
      name,
      line: await confined(preset, assignment, [program, ...args]),
      env,
      stallMs: STALL_MINUTES * 60_000,
      onOutput: (text) => transcript.add(text),
    });
    // A resume that fails at once may only mean that the program has lost the conversation.
    const ending = transcript.end(exit, hasEverWorked && !resumed);
    hasEverWorked ||= transcript.hasWorked;
    return { ending, hasWorked: transcript.hasWorked };
  }

  return {
    name,
    reports: preset.reports,
    ownFiles: ownPathsOf(preset),
    check: async () => void requireProgram(name),
    async edit(assignment) {
      const { ending, hasWorked } = await turn(assignment, assignment.conversation);
      const mayStartAfresh = assignment.conversation && ending.outcome === "unusable" && !hasWorked;
      return mayStartAfresh ? (await turn(assignment, undefined)).ending : ending;
    },
  };
}
