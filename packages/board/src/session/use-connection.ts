import type { WireSummary } from "@taskloom/tools";
import { useEffect, useState } from "preact/hooks";
import { followChanges } from "../api/change-feed.js";
import { callTool } from "../api/request.js";
import { pause, refresh } from "../state/use-live.js";

const RETRY_MS = 1000;
// Dates and times grow old without any change, and a hidden tab still counts what needs you in its title.
const PULSE_MS = 30_000;
const QUIET_CHECK_MS = 5000;

export type Connection = "connecting" | "live" | "lost";

function usePageIsVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}

/** Keeps the page up to date. A hidden tab lets go of the feed, as a browser allows a server only six connections. */
export function useConnection(): Connection {
  const [connection, setConnection] = useState<Connection>("connecting");
  const visible = usePageIsVisible();
  useEffect(() => {
    if (!visible) return;
    const stop = new AbortController();
    const onOpen = (): void => {
      setConnection("live");
      refresh();
    };
    const follow = async (): Promise<void> => {
      while (!stop.signal.aborted) {
        // However the feed ends, the remedy is the same.
        await followChanges({ onOpen, onChange: refresh }, stop.signal).catch(() => undefined);
        if (!stop.signal.aborted) setConnection("lost");
        await pause(RETRY_MS);
      }
    };
    void follow();
    return () => stop.abort();
  }, [visible]);
  useEffect(() => {
    const pulse = setInterval(refresh, PULSE_MS);
    return () => clearInterval(pulse);
  }, []);
  return connection;
}

const quietFactsOf = ({ by_state, sync }: WireSummary): string =>
  JSON.stringify([by_state.abandoned, sync?.waiting, sync?.problem?.reason]);

/** An agent stops, and a sync ends or fails, without any change event. While either can happen, the page has to ask. */
export function useQuietChanges(summary?: WireSummary): void {
  useEffect(() => {
    if (!summary || !(summary.in_progress || summary.sync?.shared || summary.sync?.problem)) return;
    const check = async (): Promise<void> => {
      const now = document.hidden ? undefined : await callTool("get_summary", {}).catch(() => undefined);
      if (now && quietFactsOf(now) !== quietFactsOf(summary)) refresh();
    };
    const timer = setInterval(check, QUIET_CHECK_MS);
    return () => clearInterval(timer);
  }, [summary]);
}
