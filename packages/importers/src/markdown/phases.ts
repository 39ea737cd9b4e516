// The order that a plan's headings imply: "Phase 2" comes after "Phase 1", and "Success criteria" after both.
import type { ImportRecord } from "@taskloom/core";

/** A heading, or a box that stands for one. */
export interface Section {
  number: number;
  title: string;
}

/** A box, with the sections that it is in, outermost first. */
export interface PlacedBox {
  record: ImportRecord;
  sections: readonly Section[];
}

interface Phase {
  section: Section;
  rank: number[];
  boxes: ImportRecord[];
}

/** A larger phase gets a parent task, so that the next phase needs one link for each of its boxes, and not hundreds. */
const LARGEST_PLAIN_PHASE = 50;

const KINDS = "phase|stage|milestone|step|sprint|iteration|wave|week|day|fase|etapa|paso|[eé]tape|schritt";
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const ROMAN = ["", ..."I II III IV V VI VII VIII IX X XI XII XIII XIV XV".split(" ")];
const DIGITS = String.raw`\d{1,4}(?:\.\d{1,3}){0,3}[a-z]?`;
const PHASE = String.raw`(${KINDS})[\s#-]{1,3}(${DIGITS}|${NUMBER_WORDS.join("|")}|[IVX]{2,4}|[a-z](?![ -]\p{L}))(?![\p{L}\p{N}])`;
/** "🚧 **Phase 2b: Walls**" or "3.1 Step IV". */
const NAMED = new RegExp(String.raw`^[^\p{L}]{0,20}${PHASE}`, "iu");
/** "Walls (Phase 2)" or "High priority — Phase 1". */
const NAMED_LAST = new RegExp(String.raw`(?:[(\[]|[:–—-] )${PHASE}(?![-–]\d)`, "iu");
/** "2. Walls", which is a phase only under a heading such as "Implementation phases". */
const NUMBERED = new RegExp(String.raw`^[^\p{L}\p{N}]{0,20}(${DIGITS})[.):]?\s`, "u");
const OF_PHASES = new RegExp(String.raw`\b(?:${KINDS})s\b|\b(?:implementation|build|execution) order\b`, "i");
/** What is checked, or taken up, once the phases are done. */
const CLOSING =
  /^[^\p{L}]{0,20}(?:(?:success|acceptance|completion|exit) (?:criteria|metrics)|(?:test|testing|verification|validation|deployment|launch|release) checklist|definition of done|final |future |post-(?:mvp|launch))/iu;

/** 2.1 is [2, 1], and 2b is [2, 2]. */
function rankOf(label: string): number[] {
  const counted = Math.max(NUMBER_WORDS.indexOf(label.toLowerCase()), ROMAN.indexOf(label));
  if (counted >= 0) return [counted];
  const parts = label.toLowerCase().match(/\d+|[a-z]/g) ?? [];
  return parts.map((part) => (/\d/.test(part) ? Number(part) : part.charCodeAt(0) - 96));
}

function compareRanks({ rank: a }: Phase, { rank: b }: Phase): number {
  const at = a.findIndex((part, index) => part !== b[index]);
  return at < 0 ? a.length - b.length : (a[at] ?? 0) - (b[at] ?? -1);
}

export const isPhaseTitle = (title: string): boolean => NAMED.test(title);

function phaseNamedBy(
  { title }: Section,
  above: Section | undefined,
): { kind: string; rank: number[] } | undefined {
  const [, kind = "", named] = NAMED.exec(title) ?? NAMED_LAST.exec(title) ?? [];
  const label = named ?? (above && OF_PHASES.test(above.title) ? NUMBERED.exec(title)?.[1] : undefined);
  return label === undefined ? undefined : { kind: kind.toLowerCase(), rank: rankOf(label) };
}

/** Each run of phases in its order. A number that comes again starts a new run, as in a plan with two features. */
function findRuns(boxes: readonly PlacedBox[]): { runs: Phase[][]; closing: ImportRecord[] } {
  const runs: Map<string, Phase>[] = [];
  const latest = new Map<string, { run: Map<string, Phase>; rank: string }>();
  const phases = new Map<Section, Phase | undefined>();
  const open = (
    section: Section,
    above: Section | undefined,
    outer: Phase | undefined,
  ): Phase | undefined => {
    const named = phaseNamedBy(section, above);
    if (!named) return undefined;
    const [scope, rank] = [`${outer?.section.number} ${named.kind}`, named.rank.join(".")];
    const last = latest.get(scope);
    const run = last && (last.rank === rank || !last.run.has(rank)) ? last.run : new Map<string, Phase>();
    if (run !== last?.run) runs.push(run);
    if (!run.has(rank)) run.set(rank, { section, rank: named.rank, boxes: [] });
    latest.set(scope, { run, rank });
    return run.get(rank);
  };

  const closing: ImportRecord[] = [];
  for (const { record, sections } of boxes) {
    let outer: Phase | undefined;
    for (const [depth, section] of sections.entries()) {
      // A section that began before any phase did holds the phases itself, as "Success criteria by phase" may.
      if (!outer && runs.length > 0 && !phases.has(section) && CLOSING.test(section.title)) {
        closing.push(record);
        break;
      }
      if (!phases.has(section)) phases.set(section, open(section, sections[depth - 1], outer));
      phases.get(section)?.boxes.push(record);
      outer = phases.get(section) ?? outer;
    }
  }
  return {
    runs: runs.map((run) => [...run.values()].sort(compareRanks)).filter((run) => run.length > 1),
    closing,
  };
}

const isOpen = ({ status }: ImportRecord): boolean => status === "pending" || status === "in_progress";

/** Makes each numbered phase wait for the one before it. It gives the parent tasks that it made for large phases. */
export function linkPhases(boxes: readonly PlacedBox[]): { parents: ImportRecord[]; hints: string[] } {
  const { runs, closing } = findRuns(boxes);
  const byKey = new Map(boxes.map(({ record }) => [record.key, record]));
  const parents: ImportRecord[] = [];
  /** A subtask waits with its parent, and is waited for through it, unless that parent is ticked already. */
  const outermost = (records: readonly ImportRecord[]): ImportRecord[] =>
    records.filter((record) => {
      const parent = record.parent === undefined ? undefined : byKey.get(record.parent);
      return !parent || (isOpen(record) && !isOpen(parent));
    });
  const underOneParent = ({ number, title }: Section, records: readonly ImportRecord[]): ImportRecord[] => {
    const where = `line ${number}`;
    const status = records.some(isOpen) ? "pending" : "completed";
    const parent: ImportRecord = {
      where,
      key: `phase at ${where}`,
      title: title.replaceAll("**", ""),
      status,
    };
    for (const record of records) record.parent ??= parent.key;
    parents.push(parent);
    return [parent, ...records.filter((record) => record.parent !== parent.key)];
  };
  const wait = (waiting: readonly ImportRecord[], blockers: readonly ImportRecord[]): void => {
    const keys = blockers.flatMap(({ key, tags }) =>
      key === undefined || tags?.includes("optional") ? [] : key,
    );
    for (const record of waiting) record.dependsOn = [...(record.dependsOn ?? []), ...keys];
  };

  // Outer runs come first, and a phase within a phase waits with it.
  const lastOfOuterRuns: ImportRecord[] = [];
  const seen = new Set<ImportRecord>();
  for (const run of runs) {
    const isInner = run.some((phase) => phase.boxes.some((record) => seen.has(record)));
    let blockers: ImportRecord[] = [];
    for (const { section, boxes: inPhase } of run) {
      let own = outermost(inPhase);
      if (own.length > LARGEST_PLAIN_PHASE) own = underOneParent(section, own);
      wait(own, blockers);
      // A phase that was done out of turn does not stand for the unfinished one before it.
      blockers = own.some(isOpen) ? own : [...blockers.filter(isOpen), ...own];
      for (const record of inPhase) seen.add(record);
    }
    if (!isInner) lastOfOuterRuns.push(...blockers);
  }
  wait(outermost(closing), lastOfOuterRuns);

  const count = runs.flat().length;
  const then = closing.length > 0 ? ", and closing sections such as success criteria wait for the last" : "";
  return {
    parents,
    hints: count > 0 ? [`Each of the ${count} numbered phases waits for the one before it${then}.`] : [],
  };
}
