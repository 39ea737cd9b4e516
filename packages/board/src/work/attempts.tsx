import type { WireAttempt, WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AGENT_POLL_MS, callFolder, useFolder } from "../api/folder.js";
import { useLive } from "../state/use-live.js";
import { verdictLabel } from "../task/proof.js";
import { formatSpan } from "../text/dates.js";
import { Ago } from "../widgets/byline.js";
import { FewLines } from "../widgets/fold.js";
import { Problem } from "../widgets/notice.js";
import { FailureText, usageOf } from "./work-facts.js";

const OUTCOMES: Record<string, [label: string, tone?: string]> = {
  running: ["Under way"],
  accepted: ["Accepted", "good"],
  landed: ["Landed", "good"],
  rejected: ["Rejected", "bad"],
  conflict: ["Conflict", "bad"],
  unchanged: ["Changed nothing", "bad"],
  timed_out: ["Timed out", "bad"],
  asked: ["Asked", "warn"],
  blocked: ["Blocked", "warn"],
  stopped: ["Stopped"],
};

function Log({ id, attempt: { number, outcome } }: { id: string; attempt: WireAttempt }): JSX.Element {
  const { data, error } = useLive(
    () => callFolder("get_log", { task_id: id, attempt: number }),
    outcome,
    () => (outcome === "running" ? AGENT_POLL_MS : undefined),
  );
  return (
    <>
      <Problem>{error?.message}</Problem>
      {data?.cut && (
        <p class="hint">
          Only its end is shown.{" "}
          <code>
            taskloom log {id} --attempt {number}
          </code>{" "}
          has all of it.
        </p>
      )}
      {data && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long log scrolls, and the keyboard has to reach it
        <div class="log" tabIndex={0}>
          <pre class="printed">{data.log || "Nothing was logged."}</pre>
        </div>
      )}
    </>
  );
}

function Attempt({ id, attempt }: { id: string; attempt: WireAttempt }): JSX.Element {
  const { number, agent, outcome, started_at, ended_at, failure, said } = attempt;
  const [showsLog, setShowsLog] = useState(false);
  const [label, tone] = OUTCOMES[outcome] ?? [outcome];
  const took = ended_at ? [formatSpan(Date.parse(ended_at) - Date.parse(started_at))] : [];
  return (
    <li class="attempt" aria-label={`Attempt ${number}`}>
      <p class="chips">
        <strong>Attempt {number}</strong>
        <span class="chip" data-tone={tone}>
          {label}
        </span>
        <span class="hint">
          {[agent, ...took, ...usageOf(attempt)].join(" · ")} · <Ago at={started_at} />
        </span>
      </p>
      {failure && <FailureText {...failure} />}
      {said && !failure?.why.includes(said) && (
        <FewLines>
          <span class="prose hint">“{said}”</span>
        </FewLines>
      )}
      <details onToggle={({ currentTarget }) => setShowsLog(currentTarget.open)}>
        <summary>Log</summary>
        {showsLog && <Log id={id} attempt={attempt} />}
      </details>
    </li>
  );
}

/** The list itself holds this much, so it is there for attempts that were made on another machine too. */
export function LastFailure({ task: { last_failure: failure } }: { task: WireTask }): JSX.Element | null {
  if (!failure) return null;
  return (
    <div class="attempt">
      <p class="chips">
        <strong>Last failure</strong>
        <span class="chip" data-tone="bad">
          {OUTCOMES[failure.verdict]?.[0] ?? verdictLabel(failure.verdict)}
        </span>
        <span class="hint">
          {failure.by} · <Ago at={failure.at} />
        </span>
      </p>
      <FailureText {...failure} />
    </div>
  );
}

/** The attempts that were made in the server's folder, newest first. */
export function Attempts({ task }: { task: WireTask }): JSX.Element | null {
  const folder = useFolder();
  const { id, last_failure } = task;
  const working = folder?.dispatcher?.agents.find((agent) => agent.task === id);
  const { data } = useLive(
    async () => folder && callFolder("list_attempts", { task_id: id }),
    [id, folder !== undefined, working?.attempt, working?.step],
  );
  const { attempts = [], total = 0 } = data ?? {};
  if (attempts.length === 0 && !last_failure) return null;
  // A dispatcher that is killed cannot record that its attempt has ended.
  const asItStands = (attempt: WireAttempt): WireAttempt =>
    attempt.outcome === "running" && task.state !== "in_progress"
      ? { ...attempt, outcome: "stopped" }
      : attempt;
  const isListed = attempts.some(({ failure }) =>
    failure?.why.includes(last_failure?.why.slice(0, 40) ?? ""),
  );
  return (
    <section aria-label="Attempts">
      <div class="section-head">
        <h3>Attempts</h3>
        {total > attempts.length && (
          <span class="hint">
            The last {attempts.length} of {total}
          </span>
        )}
      </div>
      {!isListed && <LastFailure task={task} />}
      <ol>
        {attempts.toReversed().map((attempt) => (
          <Attempt key={attempt.number} id={id} attempt={asItStands(attempt)} />
        ))}
      </ol>
    </section>
  );
}
