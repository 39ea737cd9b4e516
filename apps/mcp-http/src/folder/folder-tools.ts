import { LIMITS } from "@taskloom/core";
import { defineTool, type FolderToolMap, READS, type Tool, WRITES } from "@taskloom/tools";
import * as z from "zod";
import type { FolderOptions, OwnFolder } from "./own-folder.js";

const task_id = z.string();
const if_commit = z.string().describe("The commit of the work that the person saw");
const RUNS_TESTS = "While the tests run, the status is working, and the same call waits again.";

type Name = keyof FolderToolMap;
type Definition<Each extends Name> = Pick<Tool, "title" | "description" | "hints"> & {
  input: z.ZodObject & z.ZodType<FolderToolMap[Each]["input"]>;
};

const DEFINITIONS: { [Each in Name]: Definition<Each> } = {
  get_folder: {
    title: "Look at the server's folder",
    description: "Give its branch, and what a running `taskloom work` is doing there.",
    hints: READS,
    input: z.object({}),
  },
  get_diff: {
    title: "Read a task's diff",
    description: "Give a task's work as a unified diff for each file. A huge one is cut.",
    hints: READS,
    input: z.object({ task_id }),
  },
  list_attempts: {
    title: "List a task's attempts",
    description:
      "Give the latest attempts that were made on this machine, oldest first, with their failures.",
    hints: READS,
    input: z.object({ task_id }),
  },
  get_log: {
    title: "Read an attempt's log",
    description: "Give what the agent said and did, with secrets blanked. Of a huge log, it gives the end.",
    hints: READS,
    input: z.object({ task_id, attempt: z.int() }),
  },
  land_task: {
    title: "Land a task's work",
    description: `Land completed work on a branch, as \`taskloom land\` does. ${RUNS_TESTS}`,
    hints: WRITES,
    input: z.object({
      task_id,
      if_commit,
      into: z.string(),
      along: z.array(z.string()).optional().describe("The prerequisites that may land with it"),
    }),
  },
  revert_task: {
    title: "Revert a task's work",
    description: `Take landed work back out, and reopen its task with a note. ${RUNS_TESTS}`,
    hints: { ...WRITES, destructiveHint: true },
    input: z.object({ task_id, if_commit, note: z.string().max(LIMITS.note) }),
  },
};

/** The tools that reach the code in the server's folder. What runs them loads on the first call. */
export function folderTools(options: FolderOptions): { tools: Tool[]; close(): Promise<void> } {
  let loading: Promise<OwnFolder> | undefined;
  const tools = (Object.keys(DEFINITIONS) as Name[]).map((name) =>
    defineTool({
      ...(DEFINITIONS[name] as Definition<"get_folder">),
      name,
      hidden: true,
      async run(input, { tasks }) {
        loading ??= import("./own-folder.js").then(({ openOwnFolder }) => openOwnFolder(options));
        // The catalogue has checked the input against this tool's own schema.
        return (await loading).run[name](input as never, tasks);
      },
    }),
  );
  return { tools, close: async () => (await loading)?.close() };
}
