import type { ProofOptions, Prover, WorkplaceProbe } from "@taskloom/core";
import { endedProcesses } from "../process-identity.js";
import { connectTo, isReplyLost } from "./connection.js";
import type { HostedReply } from "./request.js";
import {
  ASKS,
  type Asked,
  answerKey,
  type CallContext,
  CONTEXT_HEADER,
  ENDED_LIMIT,
  JUDGEMENTS_KEY,
  PERSON_HEADER,
  PROOF_NEEDED,
} from "./wire.js";

const JUDGEMENTS_A_TASK = 3;

export interface HostedListOptions {
  /** The server's address, without `/mcp`. */
  server: string;
  /** Tells this caller from others with the same token. */
  agent?: string;
  person?: boolean;
  workplace?: WorkplaceProbe;
  /** Runs the tests on this machine when the server asks for proof. */
  prover?: Prover;
}

export interface HostedCallOptions extends ProofOptions {
  passive?: boolean | undefined;
}

/** A list on a Taskloom server, through its JSON API and the token in `TASKLOOM_TOKEN`. */
export interface HostedList {
  /** A refusal is a reply. A missing token is thrown as a `UsageError`, and no answer as a `TaskloomError`. */
  call(tool: string, args?: object, options?: HostedCallOptions): Promise<HostedReply>;
  lastChange(): Promise<number>;
  /** Gives the length of the server's leases, in milliseconds. */
  renewLeases(): Promise<number>;
  expireLeases(): Promise<void>;
}

/** Repeats a call with the prover's answer to each thing that the server asks, until it asks no more. */
async function withJudgements(
  send: (judgements?: object) => Promise<HostedReply>,
  prover: Prover,
  progress: ProofOptions,
): Promise<HostedReply> {
  const judgements: Record<string, { version: number; judgement: unknown }> = {};
  const timesAsked = new Map<string, number>();
  for (let reply = await send(); ; reply = await send(judgements)) {
    // A claim is made before its prover is asked, so the last round is a replay only in the server's eyes.
    if (reply.success && timesAsked.size > 0) delete reply.data.replayed;
    if (reply.success || reply.error.reason !== PROOF_NEEDED) return reply;
    const { task, surroundings, ask } = reply.error.details as unknown as Asked;
    const key = answerKey({ task, ask });
    // The server asks again about a task that was edited while its tests ran.
    const times = timesAsked.get(key) ?? 0;
    if (times >= JUDGEMENTS_A_TASK) {
      const message = `${task.id} keeps changing while its tests run. Try again.`;
      return { success: false, error: { code: "CONFLICT", message, reason: PROOF_NEEDED } };
    }
    timesAsked.set(key, times + 1);
    const method = ASKS.find((each) => each === ask) ?? "judge";
    judgements[key] = {
      version: task.version,
      judgement: await prover[method]?.(task, { ...surroundings, ...progress }),
    };
  }
}

export function hostedList({ server, agent, person, workplace, prover }: HostedListOptions): HostedList {
  const { ask, post } = connectTo(server, agent);
  /** If the very next call is the same, it is a retry, and goes under the same key. */
  let unanswered: { call: string; key: string } | undefined;

  async function headersFor(
    key: string,
    passive: boolean | undefined,
    args: object,
  ): Promise<Record<string, string>> {
    const { worktree } = args as { worktree?: unknown };
    const context: CallContext = {
      passive,
      proof: prover && true,
      asks: prover && ASKS.filter((ask) => prover[ask]),
      forList: prover?.forList,
      workplace: await workplace?.here(
        typeof worktree === "string" && worktree.trim() ? worktree : undefined,
      ),
      ended: workplace && endedProcesses(ENDED_LIMIT),
    };
    return {
      "Idempotency-Key": key,
      [CONTEXT_HEADER]: encodeURIComponent(JSON.stringify(context)),
      ...(person ? { [PERSON_HEADER]: "true" } : {}),
    };
  }

  return {
    async call(tool, args = {}, { passive, signal, onProgress } = {}) {
      const call = JSON.stringify([tool, args]);
      const key = unanswered?.call === call ? unanswered.key : crypto.randomUUID();
      if (!passive) unanswered = undefined;
      const headers = await headersFor(key, passive, args);
      // Only the prover gives judgements. One that a model has put among its arguments is dropped.
      const send = (judgements?: object): Promise<HostedReply> =>
        post(`tools/${encodeURIComponent(tool)}`, {
          headers,
          body: { ...args, [JUDGEMENTS_KEY]: judgements },
        });
      try {
        return await (prover ? withJudgements(send, prover, { signal, onProgress }) : send());
      } catch (error) {
        if (isReplyLost(error) && !passive) unanswered = { call, key };
        throw error;
      }
    },
    lastChange: async () => Number((await ask("GET", "changes/last")).last_change),
    renewLeases: async () => Number((await ask("POST", "leases/renew")).lease_ms),
    expireLeases: async () => void (await ask("POST", "leases/expire")),
  };
}
