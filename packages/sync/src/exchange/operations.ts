// Each thing that a process does with the remote, under the sync lock.
import { isTaskloomError, TaskloomError } from "@taskloom/core";
import { hasReason } from "../errors.js";
import { chooseAddress } from "../git/choose-address.js";
import { hasRef } from "../git/transport.js";
import type { RunOptions, SyncControl } from "../synced-store.js";
import { counted, withoutSecrets } from "../words.js";
import { exchange, reserveIds } from "./exchange.js";
import { describeMoves, type SyncReport } from "./report.js";
import { type Clone, inSession, withSyncLock } from "./session.js";

export { claimShared, guardOfCaller } from "./claim.js";

interface Request extends RunOptions {
  owner: string;
  readOnly: boolean | undefined;
  patienceMs: number;
}

/** Typing a password takes a while. */
const PROMPT_MS = 120_000;

/** People edit a JSON store by hand, which leaves no history. */
const isEditable = ({ place }: Clone): boolean => /\.json$/i.test(place.storePath);

export function run(clone: Clone, request: Request): Promise<SyncReport> {
  const { owner, interactive, readOnly } = request;
  const options = {
    patienceMs: request.patienceMs,
    promptMs: interactive ? PROMPT_MS : undefined,
    asked: { owner, address: (last) => chooseAddress(clone.place.root, request, last) },
  } satisfies Parameters<typeof inSession>[1];
  return inSession(clone, options, async (session) => {
    const { report } = session;
    const { merge, takeIds } = request;
    try {
      await exchange(session, { everything: isEditable(clone), merge, takeIds, readOnly });
    } catch (error) {
      if (!isTaskloomError(error) || report.receivedTotal + report.renumbered.length === 0) throw error;
      const received = `This sync did receive ${counted(report.receivedTotal, "task")}.`;
      const message = [error.message, received, describeMoves(report.renumbered)].join(" ").trim();
      const details = { ...error.details, received: report.receivedTotal, renumbered: report.renumbered };
      throw new TaskloomError(error.code, message, { reason: error.reason, details, cause: error });
    }
    return report;
  });
}

export function syncQuietly(clone: Clone, patienceMs: number, readOnly: boolean | undefined): Promise<void> {
  return inSession(clone, { patienceMs }, (session) =>
    exchange(session, { everything: isEditable(clone), readOnly }),
  );
}

export function takeIds(clone: Clone, count: number, patienceMs: number): Promise<void> {
  return inSession(clone, { patienceMs }, (session) => reserveIds(session, count));
}

export async function turnOff({ place, stateFile }: Clone, patienceMs: number): Promise<void> {
  if (!stateFile.read()?.on) return;
  await withSyncLock(place, 2 * patienceMs, async () => {
    const state = stateFile.read({ fresh: true });
    if (state) await stateFile.write({ ...state, on: false, problem: undefined });
  });
}

export async function probe(
  { place, stateFile }: Clone,
  silenceMs: number,
): ReturnType<SyncControl["probe"]> {
  const last = stateFile.read();
  const address = await chooseAddress(place.root, {}, last?.remote ? last : undefined).catch(
    (error: unknown) => {
      if (!hasReason(error, "no_remote")) throw error;
    },
  );
  if (!address) return undefined;
  const hasList = await hasRef(place, address, silenceMs);
  return {
    remote: withoutSecrets(address.remote),
    ref: address.ref,
    ...(hasList !== undefined && { hasList }),
  };
}
