// The dispatcher reaches the list through the tools alone, so a hosted list serves as well as a store.
import { setTimeout as sleep } from "node:timers/promises";
import { isTaskloomError, type Prover, TaskloomError, type Workplace } from "@taskloom/core";
import type { Catalogue, Reply, ToolMap, ToolName, ToolOutput, WireTask } from "@taskloom/tools";
import { findTask } from "../landing/waiting-tasks.js";

const PAGE = 200;
/** A server that restarts in the night should not end the night's work. */
const RETRY_AFTER_SECONDS = [1, 2, 5, 10, 30, 60, 60, 60, 60];

export interface ListAccess {
  catalogue: Pick<Catalogue, "call">;
  /** Whose list it is. */
  owner: string;
}

/** The filters of `claim_task`. */
export type Scope = Pick<ToolMap["claim_task"]["input"], "tag" | "tags" | "project" | "parent_id">;

export interface Calling {
  /** Who calls, where that is not the dispatcher itself. */
  actor?: string;
  /** The call renews the actor's leases, and takes the notes that others have added for it. */
  isActive?: boolean;
  prover?: Prover;
}

export const refusalIs = (error: unknown, ...codes: string[]): error is TaskloomError =>
  isTaskloomError(error) && codes.includes(error.code);

export class WorkList {
  private readonly ownChanges = new Set<number>();
  private lastChange: number | undefined;

  constructor(
    private readonly access: ListAccess,
    private readonly actor: string,
    private readonly place: Workplace,
    private readonly signal?: AbortSignal,
  ) {}

  async reply(
    tool: string,
    args: object,
    { actor = this.actor, isActive, prover }: Calling = {},
  ): Promise<Reply> {
    const { catalogue, owner } = this.access;
    const workplace = { here: async () => this.place, hasEnded: async () => false };
    const send = (): Promise<Reply> =>
      catalogue.call(tool, args, { owner, actor, workplace, prover }, { passive: !isActive });
    let reply = await send();
    // A server that has never answered is more likely a wrong address.
    for (const seconds of this.lastChange === undefined ? [] : RETRY_AFTER_SECONDS) {
      if (reply.success || reply.error.reason !== "server_unreachable" || this.signal?.aborted) break;
      await sleep(seconds * 1000, undefined, { signal: this.signal }).catch(() => {});
      reply = await send();
    }
    return reply;
  }

  /** Gives the reply's data, or throws the refusal. */
  readonly call = async <Name extends ToolName, const Input extends ToolMap[Name]["input"]>(
    tool: Name,
    args: Input,
    calling?: Calling,
  ): Promise<ToolOutput<Name, Input>> => {
    const reply = await this.reply(tool, args, calling);
    if (!reply.success) throw new TaskloomError(reply.error.code, reply.error.message, reply.error);
    if (typeof reply.data.change === "number") this.ownChanges.add(reply.data.change);
    // The catalogue gives each tool the reply that `ToolMap` names.
    return reply.data as never;
  };

  /** The whole task, or undefined once it is deleted. */
  find(id: string): Promise<WireTask | undefined> {
    return findTask(this.call, id);
  }

  /** The first `most` tasks that match, and how many do. */
  async read(
    filter: ToolMap["list_tasks"]["input"],
    most: number,
  ): Promise<{ tasks: WireTask[]; total: number }> {
    const tasks: WireTask[] = [];
    let [cursor, total]: [string | undefined, number] = [undefined, 0];
    do {
      const page: ToolOutput<"list_tasks", { detail: true }> = await this.call("list_tasks", {
        ...filter,
        detail: true,
        limit: PAGE,
        cursor,
      });
      tasks.push(...page.tasks);
      [cursor, total] = [page.next_cursor, page.total ?? total];
    } while (cursor !== undefined && tasks.length < most);
    return { tasks, total };
  }

  /** Whether a person, an agent or a sync has changed the list since this was last asked. */
  async hasOthersChanges(): Promise<boolean> {
    const before = this.lastChange;
    const now = (await this.call("get_summary", {})).last_change;
    const own = [...this.ownChanges].filter((change) => change <= now);
    for (const change of own) this.ownChanges.delete(change);
    this.lastChange = now;
    return before === undefined || own.filter((change) => change > before).length !== now - before;
  }
}
