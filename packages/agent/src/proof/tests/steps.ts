// In `lint && vitest`, an old lint error hides the whole suite. So a command that is red before any change is taken
// apart, and each of its steps is run whatever became of the one before.

export interface Step {
  /** As the project wrote it. */
  name: string;
  /** With what earlier steps did to the shell, such as `cd web`. */
  line: string;
}

const TOKEN = /"(?:\\.|[^"\\])*"|'[^']*'|\\.|[<>]&|&&|\|\||[;&()`{}\n#]/gs;
const CHANGES_SHELL = /^((cd|export|source|\.|set|unset|ulimit|umask) .*|\w+=\S*)$/;
const CALLS_SCRIPT = /^(?:(?:npm|pnpm|yarn|bun) run|pnpm|yarn|npm(?= test$))(?: -s| --silent)? ([\w:.-]+)$/;

/** Text as one word of a command line. */
export const shellWord = (text: string): string =>
  process.platform === "win32" ? `"${text}"` : `'${text.replaceAll("'", "'\\''")}'`;

/** The parts of a plain chain of `&&`. A line with any other shell syntax stays whole. */
function partsOf(line: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    if (/^["'\\<>]/.test(token)) continue;
    if (token !== "&&") return [line];
    parts.push(line.slice(start, index).trim());
    start = index + 2;
  }
  return [...parts, line.slice(start).trim()];
}

export const isMake = ({ name }: Step): boolean => /^g?make( |$)/.test(name);

/** Has make go on after a red line of a recipe, and say so in English. */
export const MAKE_GOES_ON = { MAKEFLAGS: "i", LANGUAGE: "en" };

/** The targets of the recipes' lines that failed while make went on. The second red line of `test` is "test (2)". */
export function redTargetsIn(output: string): string[] {
  const lines = output.matchAll(/^g?make(?:\[\d+\])?: \[(?:.*: )?(.+)\] .*\(ignored\)$/gm);
  const targets = [...lines].map(([, target = ""]) => target);
  return targets.map((target, at) => {
    const count = targets.slice(0, at + 1).filter((each) => each === target).length;
    return count > 1 ? `${target} (${count})` : target;
  });
}

/** The steps of a command, with those of the package's scripts that it calls. */
export function stepsOf(command: string, scripts: Record<string, string> = {}, open: string[] = []): Step[] {
  const [steps, prefix]: [Step[], string[]] = [[], []];
  for (const part of partsOf(command)) {
    if (CHANGES_SHELL.test(part)) {
      prefix.push(part);
      continue;
    }
    const name = CALLS_SCRIPT.exec(part)?.[1] ?? "";
    const isKnown = Object.hasOwn(scripts, name) && prefix.length === 0 && !open.includes(name);
    const lines = isKnown ? [`pre${name}`, name, `post${name}`].flatMap((each) => scripts[each] ?? []) : [];
    const inner = lines.flatMap((line) => stepsOf(String(line), scripts, [...open, name]));
    steps.push(
      ...(inner.length > 1 || inner.some(isMake)
        ? inner
        : [{ name: part, line: [...prefix, part].join(" && ") }]),
    );
  }
  return steps;
}

/** The step that runs the tests, as far as its words tell. */
export const testStepOf = (steps: readonly Step[]): Step | undefined =>
  steps.findLast((step) => /test|spec/i.test(step.name)) ?? steps.at(-1);
