// A task that the dispatcher holds, and every write that it makes to one.
import { hostname } from "node:os";
import {
  cutText,
  type Judgement,
  LIMITS,
  type Prover,
  type RequestInput,
  sameValue,
  sessionName,
  type Verification,
  type Work,
} from "@taskloom/core";
import { onWire, type ToolMap, type WireClaimed, type WireTask } from "@taskloom/tools";
import type { SavedWork } from "../saved-work.js";
import { refusalIs, type WorkList } from "./work-list.js";

const LONGEST_RENEWAL_MS = 30_000;

/** `edited` means that what is asked for has changed, and `taken` that the task is no longer the dispatcher's. */
export type Standing = "same" | "edited" | "blocked" | "taken";

export const basisOf = ({ title, description, must_pass }: WireTask): unknown => [
  title,
  description ?? "",
  must_pass ?? [],
];

export const savedHere = (work: SavedWork): Work => ({ ...work, machine: hostname() });

export class HeldTask {
  /** Is told when `look` finds that the attempt in hand is for nothing. */
  onChange: ((standing: Standing) => void) | undefined;
  /** What the editor was asked for. */
  basis: unknown;
  private readonly claimedAt = Date.now();
  private renewedAt = Date.now();

  private constructor(
    private readonly list: WorkList,
    readonly actor: string,
    readonly claim: WireClaimed,
    public task: WireTask,
  ) {
    this.basis = basisOf(task);
  }

  /** Each claim is an actor of its own, so that a person's note reaches the one agent that it is for. */
  static async take(list: WorkList, id: string, program: string): Promise<HeldTask | undefined> {
    const actor = sessionName(program);
    try {
      const claim = await list.call("claim_task", { task_id: id }, { actor });
      const task = await list.find(id);
      return claim.status === "claimed" && task ? new HeldTask(list, actor, claim, task) : undefined;
    } catch (error) {
      if (refusalIs(error, "CONFLICT", "TASK_NOT_FOUND")) return undefined;
      throw error;
    }
  }

  get named(): { task: string; title: string } {
    return { task: this.task.id, title: this.task.title };
  }

  private get as(): { actor: string } {
    return { actor: this.actor };
  }

  /** Reads the task again. */
  async look(): Promise<Standing> {
    const now = await this.list.find(this.task.id);
    if (now && now.version >= this.task.version) this.task = now;
    // A hosted list puts the token's name before the actor's.
    const isOurs = now?.status === "in_progress" && now.assignee === this.claim.task.assignee;
    const isBlocked = Boolean(now?.blocked_by?.length || now?.open_subtasks || now?.paused_by);
    const isSame = sameValue(basisOf(this.task), this.basis);
    const standing = !isOurs ? "taken" : isBlocked ? "blocked" : isSame ? "same" : "edited";
    if (standing !== "same") this.onChange?.(standing);
    return standing;
  }

  /** Whether others have added notes that the editor has not been given. From now on they count as given. */
  async takeNotes(): Promise<boolean> {
    const read = await this.list.reply("get_task", { task_id: this.task.id }, { ...this.as, isActive: true });
    return read.success && read.data.new_notes !== undefined;
  }

  /** Any active call renews the actor's leases once they are due, and this one takes no notes. */
  async keepLease(): Promise<void> {
    const endsAt = Date.parse(this.claim.task.lease_expires_at ?? "");
    if (Date.now() - this.renewedAt < Math.min((endsAt - this.claimedAt) / 8 || 0, LONGEST_RENEWAL_MS))
      return;
    this.renewedAt = Date.now();
    await this.list.call("get_summary", {}, { ...this.as, isActive: true });
  }

  async record({
    work,
    ...rest
  }: Omit<ToolMap["record_work"]["input"], "task_id" | "work"> & { work?: Work | undefined }): Promise<void> {
    await this.list.call(
      "record_work",
      { task_id: this.task.id, ...rest, work: work && onWire(work) },
      this.as,
    );
  }

  private completeBy(prover: Prover, note?: string): Promise<{ ready_to_close?: string[] }> {
    const args = { task_id: this.task.id, note: note && cutText(note, LIMITS.note) };
    const complete = () => this.list.call("complete_task", args, { ...this.as, prover });
    // The list refuses once where the task was edited after the claim, and the attempt that was judged knew of that edit.
    return complete().catch((error) =>
      error.reason === "task_changed" ? complete() : Promise.reject(error),
    );
  }

  async complete(verification: Omit<Verification, "at">, note: string | undefined): Promise<string[]> {
    const outcome = verification.verdict === "unverified" ? "unverified" : "proven";
    const { ready_to_close = [] } = await this.completeBy(
      { judge: async () => ({ outcome, verification }) },
      note,
    );
    return ready_to_close;
  }

  async ask(question: string): Promise<void> {
    await this.list.call(
      "update_task",
      { task_id: this.task.id, waiting_on: cutText(question, LIMITS.question) },
      this.as,
    );
  }

  /** The list takes a request only from a prover that turns the work down, so that no agent can word one. */
  async requestConsent(request: RequestInput): Promise<void> {
    const prover = {
      judge: async (): Promise<Judgement> => ({
        outcome: "failed",
        message: request.text,
        failing: [],
        request,
      }),
    };
    await this.completeBy(prover).catch((error) => {
      if (error.reason !== "not_proven") throw error;
    });
    await this.ask(request.text);
  }

  /** Does nothing where the task is no longer the dispatcher's, which a person may have cancelled meanwhile. */
  async release(): Promise<void> {
    while ((await this.look()) !== "taken") {
      const args = { task_id: this.task.id, status: "pending", if_version: this.task.version } as const;
      const reply = await this.list.call("update_task", args, this.as).catch((error) => {
        if (error.reason !== "version_changed") throw error;
      });
      if (reply) return;
    }
  }
}
