import { setTimeout as sleep } from "node:timers/promises";
import type { WireLanding } from "@taskloom/tools";

type Progress = { signal: AbortSignal; report(activity: string): void };

interface Landing {
  ended: Promise<WireLanding>;
  activity?: string;
}

// Long enough for a caller whose wait ran out just before the end to ask again.
const KEEP_RESULT_MS = 5000;

export interface Landings {
  /** Starts `work`, unless it is under way by this `name`, and waits a while for its end. */
  follow(name: string, work: (progress: Progress) => Promise<WireLanding>): Promise<WireLanding>;
  /** Stops them all, and waits until their tests have ended. */
  close(): Promise<void>;
}

/** A landing runs the tests, which can take longer than a request may. It goes on if its caller leaves. */
export function createLandings(waitMs: number): Landings {
  const underWay = new Map<string, Landing>();
  const stop = new AbortController();

  const start = (name: string, work: Parameters<Landings["follow"]>[1]): Landing => {
    const report = (activity: string): void => void Object.assign(landing, { activity });
    const landing: Landing = { ended: Promise.resolve().then(() => work({ signal: stop.signal, report })) };
    const forgetSoon = (): unknown => setTimeout(() => forget(name, landing), KEEP_RESULT_MS).unref();
    landing.ended.then(forgetSoon, forgetSoon);
    underWay.set(name, landing);
    return landing;
  };
  const forget = (name: string, landing: Landing): unknown =>
    underWay.get(name) === landing && underWay.delete(name);

  return {
    async follow(name, work) {
      const landing = underWay.get(name) ?? start(name, work);
      const hasEnded = await Promise.race([
        Promise.allSettled([landing.ended]),
        sleep(waitMs, false, { ref: false }),
      ]);
      if (!hasEnded) return { status: "working", activity: landing.activity };
      forget(name, landing);
      return landing.ended;
    },
    async close() {
      stop.abort();
      await Promise.allSettled([...underWay.values()].map(({ ended }) => ended));
    },
  };
}
