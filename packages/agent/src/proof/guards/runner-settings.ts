import { posix } from "node:path";
import { MAKEFILES, type Manifest, parseManifest } from "../runners/detect-verify.js";

const WHOLLY_SETTINGS =
  /^(\.?pytest\.(ini|toml)|tox\.ini|noxfile\.py|(site|user)customize\.py|pytest\.py|(vitest|jest|playwright|karma|ava)\.(config|conf|workspace|projects|setup)\..+|\.mocharc\..+|\.npmrc|\.yarnrc(\.yml)?|node\.config\.json|nextest\.toml)$/;
/** What a manifest says of its package. All else in it is some tool's settings, such as a linter's rules. */
const PACKAGE_KEY =
  /^(name|version|description|keywords|homepage|bugs|licen[cs]es?|authors?|contributors|maintainers|funding|repository|private|files|(ex|im)ports|main|module|browser|type|types|typings|typesVersions|bin|man|directories|sideEffects|.*[dD]ependencies.*|overrides|resolutions|pnpm|workspaces|packageManager|engines|os|cpu|publishConfig|scripts)$/;
const TOOL_SECTION =
  /^\[+(tool[.:](?!poetry|setuptools|hatch|flit|pdm|uv|maturin)|flake8|mypy|pycodestyle|coverage:|(workspace\.)?lints)/;
const PYTEST_HOOK = /^\s*(def pytest_|collect_ignore|pytest_plugins)|autouse\s*=\s*True/m;
// The file is only looked ahead at, since it may itself be an interpreter with a file after it.
const RUNS_FILE = /(?:\b(?:node|tsx|sh|bash|python3?)(?: +-\S+)* +|^|[;&|])\s*["']?(?=([\w@.][\w@./-]*))/g;

/** The test scripts, those that the command names, and those that any of these names in turn. */
function scriptsInUse({ scripts }: Manifest, command: string): Record<string, string> {
  const all = new Map(Object.entries(scripts ?? {}));
  const used = new Map<string, string>();
  const visit = (line: string): void => {
    for (const name of (line.match(/[\w:.-]+/g) ?? []).flatMap((word) => [
      `pre${word}`,
      word,
      `post${word}`,
    ])) {
      if (used.has(name) || !all.has(name)) continue;
      used.set(name, String(all.get(name)));
      visit(String(all.get(name)));
    }
  };
  visit(`test ${command}`);
  return Object.fromEntries(used);
}

const sections = (text: string, header: RegExp): string[] =>
  text
    .split(/^(?=\[)/m)
    .filter((section) => header.test(section))
    .map((section) => section.trim());

/** The part of a file that decides which tests run and how; empty where it has none. */
function settingsIn(path: string, text: string, command: string): unknown[] {
  const name = posix.basename(path);
  if (name === "package.json") {
    const manifest = parseManifest(text);
    return [
      scriptsInUse(manifest, command),
      Object.entries(manifest)
        .filter(([key]) => !PACKAGE_KEY.test(key))
        .sort(),
    ];
  }
  if (name === "pyproject.toml" || name === "setup.cfg") return sections(text, TOOL_SECTION);
  if (name === "Cargo.toml")
    return [
      sections(text, TOOL_SECTION),
      sections(text, /^\[\[test\]\]/),
      text.match(/^(auto|doc)?tests? *=.*/gm),
    ];
  if (name === "conftest.py") return PYTEST_HOOK.test(text) ? [text] : [];
  return /\btest\s*:/.test(text) ? [text] : [];
}

export interface Runner {
  /** The test command and the checks, as one line. */
  command: string;
  /** Where the command runs, relative to the root. */
  folder: string;
  /** The text of the package.json there, if any. */
  manifest: string;
}

/** The command, and the package's scripts that it leads to. */
export const linesRunBy = ({ command, manifest }: Runner): string[] => [
  command,
  ...Object.values(scriptsInUse(parseManifest(manifest), command)),
];

/** The scripts and makefiles that the command runs, relative to the root. */
export function filesRunBy(runner: Runner): string[] {
  const names = linesRunBy(runner).flatMap((line) =>
    [...line.matchAll(RUNS_FILE)].map(([, name = ""]) => name),
  );
  if (names.includes("make")) names.push(...MAKEFILES);
  return names.map((name) => posix.join(runner.folder, name));
}

export async function changesRunnerSettings(
  { path, isNew }: { path: string; isNew: boolean },
  runner: Runner,
  texts: () => Promise<[before: string, after: string]>,
): Promise<boolean> {
  const name = posix.basename(path);
  if (WHOLLY_SETTINGS.test(name)) return true;
  if (!/^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|conftest\.py|vite\.config\..+)$/.test(name)) {
    return false;
  }
  // A new package brings its own test script, which takes nothing from the tests that there are.
  if (isNew && name === "package.json") return false;
  const [before, after] = (await texts()).map((text) =>
    JSON.stringify(settingsIn(path, text, runner.command)),
  );
  return before !== after;
}

function manifestWithSettingsOf(code: string, settings: string): string {
  const [manifest, other] = [parseManifest(code), parseManifest(settings)];
  for (const key of Object.keys({ ...manifest, ...other })) {
    if (key === "scripts" || !PACKAGE_KEY.test(key)) manifest[key] = other[key];
  }
  // A formatter may be among the checks.
  return JSON.stringify(manifest, null, /^[ \t]+/m.exec(code)?.[0]);
}

function sectionsWithSettingsOf(code: string, settings: string): string {
  const rest = code.split(/^(?=\[)/m).filter((section) => !TOOL_SECTION.test(section));
  return [rest.join(""), ...sections(settings, TOOL_SECTION)].join("\n");
}

/** For a file that also lists dependencies: a function that gives one version of it the test settings of another. */
export function withSettingsOf(name: string): ((code: string, settings: string) => string) | undefined {
  if (name === "package.json") return manifestWithSettingsOf;
  return name === "pyproject.toml" || name === "setup.cfg" ? sectionsWithSettingsOf : undefined;
}
