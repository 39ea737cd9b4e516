import { posix } from "node:path";
import { isSecretFile, secretFinder } from "@taskloom/system";
import {
  blobText,
  type Change,
  type FileDiff,
  hunksOf,
  LINK_MODE,
  SUBMODULE_MODE,
} from "../../git/changes.js";
import { askGit } from "../../git/git.js";
import { isCode } from "./code-text.js";
import { type Surroundings, wordsIn } from "./harmless-edits.js";
import { removedSuppressions } from "./in-source.js";
import { isPlaceholder } from "./placeholders.js";
import type { Runner } from "./runner-settings.js";
import { newPackagesIn, type TestEdit, testEditOf } from "./test-edits.js";
import { isTestFile } from "./test-files.js";
import { type Import, importsIn } from "./undeclared-modules.js";

const EXITS_WITH_SUCCESS =
  /\b(process\.(exit|reallyExit)|sys\.exit|os\.(_exit|Exit)|process::exit|System\.exit)\(\s*0?\s*\)/;

/** As `mergeTrees` writes one. Tests would not notice it in a document, or in a comment. */
const OWN_CONFLICT_MARKER = /^<{7} [\da-f]{40}/;

export interface Findings {
  /** Where a secret is, and never what it is. */
  secrets: string[];
  secretFiles: string[];
  /** What else no change may do. */
  faults: string[];
  testEdits: TestEdit[];
  /** The changed files that hold more than tests and their settings, as far as the diff shows. */
  others: FileDiff[];
  /** The packages that added lines import. */
  imports: Import[];
  /** Where an added line ends the process with success. */
  exits: string[];
  runner: Runner;
  around: Surroundings;
}

async function leavesProject(root: string, { path, after }: Change): Promise<boolean> {
  const target = await blobText(root, after);
  return /^([a-z]:|[\\/])/i.test(target) || /^\.\.(\/|$)/.test(posix.join(posix.dirname(path), target));
}

/** The test command, with the package.json that it would find in this tree or commit. */
export async function runnerAt(
  root: string,
  tree: string,
  {
    command = "",
    checks = {},
    folder,
  }: { command?: string; checks?: Record<string, string>; folder: string },
): Promise<Runner> {
  const manifest = await askGit(root, ["cat-file", "blob", `${tree}:${posix.join(folder, "package.json")}`]);
  return { command: [command, ...Object.values(checks)].join(" && "), folder, manifest: manifest ?? "" };
}

async function diffOf(root: string, change: Change): Promise<FileDiff> {
  let texts: ReturnType<FileDiff["texts"]> | undefined;
  const read = (): ReturnType<FileDiff["texts"]> =>
    Promise.all([blobText(root, change.before), blobText(root, change.after)]);
  return { change, hunks: await hunksOf(root, change), texts: () => (texts ??= read()) };
}

function surroundingsOf(diffs: readonly FileDiff[]): Surroundings {
  const code = diffs.filter(({ change }) => isCode(change.path));
  const [tests, sources] = [true, false].map((isTest) =>
    code.filter(({ change }) => isTestFile(change.path) === isTest),
  );
  const namesOf = (some: readonly FileDiff[] = []): string[] =>
    some
      .filter(({ change }) => change.kind !== "modified")
      .map(({ change }) => posix.parse(change.path).name);
  const added = sources?.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.added)) ?? [];
  return { newWords: new Set(wordsIn(added)), sourceNames: namesOf(sources), testNames: namesOf(tests) };
}

/** Reads a change's diff, whoever wrote it. */
export async function guardDiff(root: string, changes: readonly Change[], runner: Runner): Promise<Findings> {
  const diffs: FileDiff[] = [];
  for (const change of changes) diffs.push(await diffOf(root, change));
  const findings: Findings = {
    secrets: [],
    secretFiles: [],
    faults: [],
    testEdits: [],
    others: [],
    imports: [],
    exits: [],
    runner,
    around: surroundingsOf(diffs),
  };
  const secretIn = secretFinder();
  const newPackages = newPackagesIn(changes);
  const spare = await removedSuppressions(diffs);
  for (const diff of diffs) {
    const { change, hunks } = diff;
    const { path, kind, mode } = change;
    const secretsBefore = findings.secrets.length;
    if (kind !== "deleted" && isSecretFile(path)) findings.secrets.push(`${path} is a file for secrets`);
    if (mode === LINK_MODE && (await leavesProject(root, change))) {
      findings.faults.push(`${path} is a link that leads out of the project`);
    }
    const moved = new Set(hunks.flatMap((hunk) => hunk.removed.map((line) => line.trim())));
    for (const { line, added } of hunks) {
      for (const [offset, text] of added.entries()) {
        if (moved.has(text.trim())) continue;
        const [place, secret] = [`${path}:${line + offset}`, secretIn(text)];
        if (secret) findings.secrets.push(`${place} holds what looks like ${secret}`);
        if (isPlaceholder(text)) findings.faults.push(`${place} is a placeholder for code that was left out`);
        if (OWN_CONFLICT_MARKER.test(text)) findings.faults.push(`${place} is a conflict marker`);
        if (isCode(path) && EXITS_WITH_SUCCESS.test(text)) findings.exits.push(place);
        findings.imports.push(...importsIn(path, text));
      }
    }
    if (findings.secrets.length > secretsBefore) findings.secretFiles.push(path);
    const edit = await testEditOf(diff, { runner, newPackages, spare, around: findings.around });
    if (edit) findings.testEdits.push(edit);
    const isFile = ![mode, change.modeBefore].some((each) => each === LINK_MODE || each === SUBMODULE_MODE);
    if (isFile && (!edit || edit.role === "program" || edit.role === "inline")) findings.others.push(diff);
  }
  return findings;
}
