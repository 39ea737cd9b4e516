import type { Draft } from "../draft/draft.js";
import { withoutUndefined } from "../model/field-values.js";
import { statedLease, type TaskRecord } from "../model/task-record.js";
import type { WriteTx } from "../store/task-store.js";
import type { Merged } from "./merge-task.js";

/** Whether a lease that has ended by this machine's clock may still be running by the clock of its holder's machine. */
export function mayRunElsewhere(
  draft: Pick<Draft, "tx" | "now"> & Partial<Pick<Draft, "here">>,
  task: TaskRecord,
): boolean {
  const { clockAllowanceMs } = draft.tx as Partial<WriteTx>;
  const { leaseExpiresAt, workplace } = task;
  if (!clockAllowanceMs || !leaseExpiresAt || !workplace || !draft.here) return false;
  return (
    workplace.machine !== draft.here.machine &&
    Date.parse(draft.now) < Date.parse(leaseExpiresAt) + clockAllowanceMs
  );
}

/** Clocks this close are left alone, so that clones show a lease alike. */
const SAME_TIME_MS = 60_000;
/** No clock is this wrong, so a lease that ended this long ago is over, however late it is first seen. */
const LONG_OVER_MS = 24 * 3_600_000;

/** When a lease that has just arrived ends by this clock, if that is not what it says. */
function endHere(stated: string, leftMs: number, now: string): string | undefined {
  const [said, seen] = [Date.parse(stated), Date.parse(now)];
  const end = seen - said > LONG_OVER_MS || (leftMs === 0 && said <= seen) ? said : seen + leftMs;
  return Math.abs(end - said) > SAME_TIME_MS ? new Date(end).toISOString() : undefined;
}

/**
 * Times the lease of a task that a merge has just put in the draft from when this clone first saw it, since the clock
 * that set it may be hours off. A lease that the store has timed before keeps its end.
 */
export function timeLease(
  draft: Draft,
  id: number,
  { leaseLeftMs, isLeaseUnseen }: Pick<Merged, "leaseLeftMs" | "isLeaseUnseen"> = {},
): void {
  const [task, stored] = [draft.task(id), draft.stored(id)];
  const stated = statedLease(task);
  const isKnown = stored && stated === statedLease(stored) && (!isLeaseUnseen || stored.delivery?.lease);
  const arrived = stated && leaseLeftMs !== undefined ? endHere(stated, leaseLeftMs, draft.now) : undefined;
  const here = (isKnown ? stored.leaseExpiresAt : arrived) ?? stated;
  const lease = stated && here && here !== stated ? { stated, here } : undefined;
  if (!lease && !task.delivery?.lease) return;
  const delivery = withoutUndefined({ ...task.delivery, lease });
  const rest = {
    ...task,
    leaseExpiresAt: here,
    delivery: Object.keys(delivery).length > 0 ? delivery : undefined,
  };
  draft.put(withoutUndefined(rest));
}
