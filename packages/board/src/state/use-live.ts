import { useLayoutEffect, useState } from "preact/hooks";
import { noteControlPlaces } from "../actions/click-guard.js";
import { hasCode } from "../api/request.js";
import { createCell } from "./cell.js";

const PAUSE_BETWEEN_LOADS_MS = 300;
const revision = createCell(0);

/** Has everything on the page read again. */
export const refresh = (): void => revision.set(revision.get() + 1);

export interface Live<T> {
  /** The last that was loaded. It stays while a newer load is under way, or has failed. */
  data?: T;
  error?: Error;
}

/**
 * Loads when `inputs` change and at each `refresh`. One load runs at a time, with a pause after it, so a burst of
 * changes costs a few loads, and the last of them starts after the last change. `againAfterMs` is for data that
 * changes without the list.
 */
export function useLive<T>(
  load: () => Promise<T>,
  inputs: unknown,
  againAfterMs?: (data: T) => number | undefined,
): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  useLayoutEffect(() => {
    let [wanted, running, stale] = [true, false, false];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = async (): Promise<void> => {
      stale = true;
      if (running) return;
      running = true;
      while (stale && wanted) {
        stale = false;
        clearTimeout(timer);
        await load().then(
          (data) => {
            if (!wanted) return;
            noteControlPlaces();
            setLive({ data });
            const wait = againAfterMs?.(data);
            if (wait && !document.hidden) timer = setTimeout(run, wait);
          },
          (error: Error) => wanted && setLive(({ data }) => ({ data, error })),
        );
        await pause(PAUSE_BETWEEN_LOADS_MS);
      }
      running = false;
    };
    void run();
    const unwatch = revision.watch(run);
    return () => {
      wanted = false;
      unwatch();
      clearTimeout(timer);
    };
  }, [JSON.stringify(inputs)]);
  return live;
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** While the server is away, what was last loaded is still worth showing. After a refusal, it is not. */
export const showsData = <T>(live: Live<T>): live is { data: T } & Live<T> =>
  live.data !== undefined &&
  (!live.error || hasCode(live.error, "UNREACHABLE") || hasCode(live.error, "RATE_LIMITED"));
