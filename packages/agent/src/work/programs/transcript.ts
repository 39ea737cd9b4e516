// Follows what a program prints: it writes the log, reports what is spent, and says how the turn ended.
import { cutText } from "@taskloom/core";
import { oneLine } from "../../refusals.js";
import type { Assignment, Conversation, Ending } from "../dispatcher/editor.js";
import { addUsage, type Usage } from "../dispatcher/spend.js";
import type { Heard, Preset } from "./preset.js";
import type { AgentExit } from "./run-agent.js";

export const STALL_MINUTES = 20;
const LOGGED_CHARACTERS = 4000;
const LONGEST_LINE = 32 * 1024 * 1024;
const SIGN_IN_STATUSES = [401, 402, 403];

export class Transcript {
  /** Whether the model has answered at all. If not, a failure is the program's and says nothing of the task. */
  hasWorked = false;
  private readonly read: ReturnType<Preset["reader"]>;
  private readonly latest: Heard = {};
  private halfLine = "";
  private said = "";
  private isSaying = false;
  private used: Usage = {};

  constructor(
    private readonly preset: Preset,
    private readonly assignment: Assignment,
    private readonly resumed: Conversation | undefined,
  ) {
    this.read = preset.reader();
  }

  add(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.halfLine + lines[0];
    this.halfLine = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines.filter((each) => each.trim())) {
      try {
        this.hear(this.read(JSON.parse(line)) ?? {});
      } catch {
        this.assignment.log(`${cutText(line, LOGGED_CHARACTERS)}\n`);
      }
    }
  }

  private hear(heard: Heard): void {
    const { said, isPiece, did, got, error } = heard;
    const { log } = this.assignment;
    if (this.isSaying && !isPiece && (said || did || error)) log("\n");
    if (said) {
      this.said = isPiece && this.isSaying ? this.said + said : said;
      log(isPiece ? said : `${said}\n`);
    }
    if (said || did) this.isSaying = Boolean(isPiece);
    if (did) log(`> ${cutText(did, LOGGED_CHARACTERS)}\n`, did);
    if (got) log(`${cutText(got, LOGGED_CHARACTERS).trimEnd().replace(/^/gm, "  ")}\n`);
    if (error) log(`Error: ${error.message}\n`);
    for (const key of ["conversation", "error", "resetsAt", "isOutOfBudget"] as const)
      if (heard[key]) Object.assign(this.latest, { [key]: heard[key] });
    this.count(heard);
    this.hasWorked ||= Boolean(did || this.used.tokens);
  }

  private count({ used, usedInAll }: Heard): void {
    for (const part of ["tokens", "cost"] as const) {
      const [inAll, before] = [usedInAll?.[part], this.resumed?.used?.[part] ?? 0];
      // A total below the last one did not count on from it.
      const soFar = inAll === undefined ? used?.[part] : inAll - (inAll < before ? 0 : before);
      const more = (soFar ?? 0) - (this.used[part] ?? 0);
      if (!(more > 0)) continue;
      this.used = addUsage(this.used, { [part]: more });
      this.assignment.spent({ [part]: more });
    }
  }

  /** `isKnownToWork` says that the program has worked earlier in this run, so that it is set up soundly. */
  end({ code, stalled, stderr }: AgentExit, isKnownToWork: boolean): Ending {
    this.add("\n");
    const { conversation: id, error, resetsAt, isOutOfBudget } = this.latest;
    const conversation = id ? { id, used: addUsage(this.resumed?.used ?? {}, this.used) } : undefined;
    const status = error?.status ?? this.preset.statusOfExit?.[code ?? 0] ?? 0;
    const why = cutText(oneLine(error?.message ?? stderr) || `It exited with ${code}.`, 500);
    if (isOutOfBudget) return { outcome: "out_of_budget", conversation };
    if ((code === 0 && !error) || this.assignment.signal.aborted)
      return { outcome: "finished", said: this.said, conversation };
    if (SIGN_IN_STATUSES.includes(status)) return { outcome: "unusable", why: `It cannot sign in. ${why}` };
    if (status === 429 || status >= 500 || resetsAt)
      return { outcome: "limited", why, until: resetsAt, conversation };
    if (stalled) return { outcome: "failed", why: `It printed nothing for ${STALL_MINUTES} minutes.` };
    // The conversation may be the cause, as when it has grown too long, so it is not offered again.
    if (this.hasWorked || (isKnownToWork && status >= 400)) return { outcome: "failed", why };
    // Most likely the network is away, which should not end the night's work.
    if (isKnownToWork) return { outcome: "limited", why };
    return { outcome: "unusable", why: `It did not start. ${why}` };
  }
}
