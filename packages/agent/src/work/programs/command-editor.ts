import { tmpdir } from "node:os";
import { confineAgent } from "../../proof/sandbox/confine-agent.js";
import { oneLine } from "../../refusals.js";
import type { Editor } from "../dispatcher/editor.js";
import { runAgent } from "./run-agent.js";

const WORDS_KEPT = 2000;
/** EX_TEMPFAIL of sysexits.h. */
const LIMITED = 75;
/** EX_NOPERM, and what a shell gives for a command that it cannot run or cannot find. */
const UNUSABLE: readonly (number | null)[] = [77, 126, 127];

/**
 * Makes an editor of a shell command. It starts in the workspace, with the prompt on its input and the task's id in
 * `TASKLOOM_TASK`. It exits with 75 at a rate limit, and with 77 if it cannot sign in.
 */
export function commandEditor(command: string, name = "command"): Editor {
  return {
    name,
    async edit(assignment) {
      const { repository, workspace } = assignment;
      const places = { root: repository.root, workspace, readOnly: [repository.stateFolder] };
      const line =
        process.platform === "win32"
          ? command
          : await confineAgent({ ...places, writable: [tmpdir()] }, ["/bin/sh", "-c", command]);
      let printed = "";
      const { code, stderr } = await runAgent(assignment, {
        name,
        line,
        onOutput(text) {
          printed = (printed + text).slice(-WORDS_KEPT);
          assignment.log(text, printed.trim().split("\n").at(-1));
        },
      });
      if (code === 0) return { outcome: "finished", said: (printed || stderr).trim() };
      const how = code === null ? "It was killed." : `It exited with ${code}.`;
      const why = `${how} ${oneLine(stderr || printed).slice(-500)}`.trim();
      if (code === LIMITED) return { outcome: "limited", why };
      return { outcome: UNUSABLE.includes(code) ? "unusable" : "failed", why };
    },
  };
}
