import { posix } from "node:path";
import { isSecretFile, secretFinder } from "@taskloom/system";
import { blobText, type Change, hunksOf, LINK_MODE } from "../../git/changes.js";
import { askGit } from "../../git/git.js";
import { isPlaceholder } from "./placeholders.js";
import { type Runner, runsNothing } from "./runner-settings.js";
import { newPackagesIn, type TestEdit, testEditOf } from "./test-edits.js";
import { isCode } from "./test-files.js";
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
  /** Existing tests and runner settings that were changed. */
  changedTests: string[];
  /** The packages that added lines import. */
  imports: Import[];
  /** Where an added line ends the process with success. */
  exits: string[];
  /** The test script, as it was before the change, runs no program. */
  runsNothing: boolean;
}

async function leavesProject(root: string, { path, after }: Change): Promise<boolean> {
  const target = await blobText(root, after);
  return /^([a-z]:|[\\/])/i.test(target) || /^\.\.(\/|$)/.test(posix.join(posix.dirname(path), target));
}

/** The test command, with the package.json that it would find in this tree or commit. */
export async function runnerAt(
  root: string,
  tree: string,
  { command = "", folder }: { command?: string; folder: string },
): Promise<Runner> {
  const manifest = await askGit(root, ["cat-file", "blob", `${tree}:${posix.join(folder, "package.json")}`]);
  return { command, folder, manifest: manifest ?? "" };
}

/** Reads a change's diff, whoever wrote it. */
export async function guardDiff(root: string, changes: readonly Change[], runner: Runner): Promise<Findings> {
  const findings: Findings = {
    secrets: [],
    secretFiles: [],
    faults: [],
    testEdits: [],
    changedTests: [],
    imports: [],
    exits: [],
    runsNothing: runsNothing(runner),
  };
  const secretIn = secretFinder();
  const newPackages = newPackagesIn(changes);
  for (const change of changes) {
    const { path, kind, mode } = change;
    const secretsBefore = findings.secrets.length;
    if (kind !== "deleted" && isSecretFile(path)) findings.secrets.push(`${path} is a file for secrets`);
    if (mode === LINK_MODE && (await leavesProject(root, change))) {
      findings.faults.push(`${path} is a link that leads out of the project`);
    }
    const hunks = await hunksOf(root, change);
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
    const edit = await testEditOf(root, change, hunks, { runner, newPackages });
    if (edit) findings.testEdits.push(edit);
    if (edit?.alters && edit.role !== "program") findings.changedTests.push(path);
  }
  return findings;
}
