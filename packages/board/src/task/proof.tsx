import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { Ago } from "../widgets/byline.js";
import { Icon, type IconName } from "../widgets/icon.js";

type Verification = NonNullable<WireTask["verification"]>;

const VERDICTS = new Map<string, { label: string; tone: string; icon: IconName }>([
  ["passed", { label: "Tests passed", tone: "good", icon: "proven" }],
  ["no_new_failures", { label: "No new failures", tone: "good", icon: "proven" }],
  ["unverified", { label: "Unverified", tone: "warn", icon: "unproven" }],
  ["overridden", { label: "Proof overridden", tone: "warn", icon: "unproven" }],
  ["failed", { label: "Tests failed", tone: "bad", icon: "unproven" }],
  ["timeout", { label: "Tests timed out", tone: "bad", icon: "unproven" }],
]);

export const verdictLabel = (verdict: string): string => VERDICTS.get(verdict)?.label ?? verdict;

export const verdictTone = (verdict: string): string | undefined => VERDICTS.get(verdict)?.tone;

export function Verdict({ verdict, summary }: Verification): JSX.Element {
  const { tone, icon = "unproven" } = VERDICTS.get(verdict) ?? {};
  return (
    <span class="chip" data-tone={tone} title={summary}>
      <Icon name={icon} />
      {verdictLabel(verdict)}
    </span>
  );
}

export function Commit({ hash }: { hash: string }): JSX.Element {
  return <code title={hash}>{hash.slice(0, 7)}</code>;
}

/** A verdict with all that it rests on. A summary gives the counts itself. */
export function Evidence(verification: Verification): JSX.Element {
  const { at, command, commit, tree, summary, counts, flaky, overridden_by } = verification;
  return (
    <div class="evidence">
      <p>
        <Verdict {...verification} /> {overridden_by && `by ${overridden_by} `}
        <span class="hint">
          <Ago at={at} />
        </span>
      </p>
      {summary && !overridden_by && <p class="prose">{summary}</p>}
      {!summary && counts && (
        <p>
          {counts.ran} ran{counts.before !== undefined && `, ${counts.before} before`}
        </p>
      )}
      {command && (
        <p class="hint">
          <code>{command}</code> at <Commit hash={commit} />
          {tree && (
            <>
              , tree <Commit hash={tree} />
            </>
          )}
        </p>
      )}
      {verification.sandbox === false && <p class="hint">The tests ran without a sandbox.</p>}
      {flaky?.length ? <p class="hint">Failed once, then passed: {flaky.join(", ")}</p> : null}
    </div>
  );
}
