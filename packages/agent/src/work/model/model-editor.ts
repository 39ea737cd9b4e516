import { cutText } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import * as z from "zod";
import { sourceFiles } from "../../project/source-files.js";
import type { Step } from "../runs/state/run.js";
import type { Job } from "../runs/steps/job.js";
import { GiveUp, startConversation } from "./conversation.js";
import { editingTools, modelTool, readingTools } from "./file-tools.js";
import { attemptRejected, EDITOR, projectContext, stepRequest } from "./prompts.js";

/** Writes one step, attempt after attempt. */
export interface StepEditor {
  /** Edits the workspace, knowing the step's last failure. Gives a reason if it cannot go on. */
  edit(): Promise<{ gaveUp?: string; said?: string }>;
}

const giveUp = modelTool({
  name: "give_up",
  description: "End the step without a commit, when it cannot be done honestly. Your edits are set aside.",
  input: z.object({ reason: z.string().describe("What stands in the way, for the person who takes it up") }),
  run: ({ reason }) => Promise.reject(new GiveUp(reason)),
});

/** The model's words go into a note on the list. */
const forNote = (words: string): string =>
  cutText(redactSecrets(words).replaceAll("\0", ""), 1000).toWellFormed();

/** One conversation for all the attempts at a step, so that a retry knows what was tried. */
export async function createModelEditor(job: Job, step: Step): Promise<StepEditor> {
  const { run, worktree } = job;
  const say = startConversation(job, {
    instructions: EDITOR,
    context: projectContext(run, (await sourceFiles(worktree)).files, run.verifyCommand),
    tools: [...readingTools(worktree), ...editingTools(worktree), giveUp],
  });
  let isFirst = true;
  return {
    async edit() {
      const { text, failure } = await say(isFirst ? stepRequest(run, step) : attemptRejected(step));
      isFirst = false;
      if (failure === undefined) return { said: forNote(text) };
      return {
        gaveUp: [forNote(failure), step.detail]
          .filter(Boolean)
          .join("\nBefore that: ")
          .slice(0, 8000)
          .toWellFormed(),
      };
    },
  };
}
