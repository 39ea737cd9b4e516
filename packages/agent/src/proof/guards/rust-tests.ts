// Rust keeps unit tests in the file of the code that they test.

const TEST_ATTRIBUTE = /^#\[\s*(cfg\((all\()?\s*test\b|(\w+::)*(test|rstest|test_case)\b)/;
/** Comments, strings and characters come first, so that a brace inside one is not counted. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|\br(#*)"[\s\S]*?"\1|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\.[^']*)'|#\[|[{}[\]();]/g;

/** Where each item at the file's top level that only tests have starts and ends, with its attributes. */
function testSpans(text: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  let [depth, isTest] = [0, false];
  let start: number | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "#[" && depth === 0) {
      start ??= index;
      isTest ||= TEST_ATTRIBUTE.test(text.slice(index, index + 80));
    }
    if (/^(#\[|[{[(])$/.test(token)) depth++;
    else if (/^[}\])]$/.test(token)) depth--;
    if (depth !== 0 || (token !== "}" && token !== ";")) continue;
    // `use a::{b, c};` goes on after its brace.
    if (isTest && start !== undefined) spans.push([start, index + (text.startsWith("};", index) ? 2 : 1)]);
    [start, isTest] = [undefined, false];
  }
  return spans;
}

export const testsIn = (text: string): string =>
  testSpans(text)
    .map(([start, end]) => text.slice(start, end))
    .join("\n");

/** One version's code with another version's tests. */
export function withTestsOf(code: string, tests: string): string {
  const bare = testSpans(code).reduceRight(
    (text, [start, end]) => text.slice(0, start) + text.slice(end),
    code,
  );
  return `${bare.trimEnd()}\n\n${testsIn(tests)}`;
}
