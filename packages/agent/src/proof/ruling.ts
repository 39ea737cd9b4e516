import type { LineCoverage } from "@taskloom/core";

/** The verdicts under which work is accepted, strongest first. */
export const ACCEPTED_VERDICTS = ["passed", "no_new_failures", "unverified"] as const;
export const VERDICTS = [...ACCEPTED_VERDICTS, "failed", "timeout", "refused"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const isAccepted = (verdict: Verdict): boolean => ACCEPTED_VERDICTS.some((each) => each === verdict);

/** What the judge is asked about. */
export interface Case {
  /** The commit that the change starts from. It also says how the project is tested. */
  base: string;
  tree: string;
  mustPass: readonly string[];
  /** The tests and test settings that a person has allowed to change. */
  grants: "all" | readonly string[];
  /** Asks only whether the change is red: a failure is not tried again, and no run is spent on evidence. */
  once?: boolean;
}

/** What the tests showed, beyond the verdict. */
export interface Evidence {
  /** Such as "44 ran, 44 before". */
  summary?: string;
  counts?: { ran: number; before?: number };
  /** Tests that failed, and then passed when run again. */
  flaky?: string[];
  lines?: LineCoverage;
  /** A person has turned the sandbox off, so the tests ran with all of their rights. */
  sandbox?: false;
}

export const evidenceOf = ({ summary, counts, flaky, lines, sandbox }: Evidence): Evidence => ({
  summary,
  counts,
  flaky,
  sandbox,
  lines,
});

/** The judge's whole answer: a verdict, with its evidence or its cause. */
export interface Ruling extends Evidence {
  verdict: Verdict;
  /** The command that ran the tests, if the project has one. */
  command?: string;
  /** Why the verdict is not a plain pass. For a failure, its causes follow on further lines. */
  detail?: string;
  failing?: string[];
  /** What stays the same when a failure repeats, where `detail` holds timings. */
  essence?: string;
  /** Existing tests and runner settings that the change alters. */
  changedTests?: string[];
  /** The files for which a person's consent would lift a refusal. */
  needsConsent?: string[];
}

export const refused = (detail: string): Ruling => ({ verdict: "refused", detail });
