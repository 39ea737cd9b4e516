import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeLists, mergeText } from "../src/diff/merge.js";
import { setBox } from "../src/markdown/boxes.js";
import { parseMarkdown } from "../src/markdown/parse.js";
import { wordRefusal } from "../src/text/word-refusal.js";
import { readSearch } from "../src/toolbar/search-text.js";

test.each([
  [
    "different words",
    "Use the old API today",
    "Use the new API today",
    "Use the old API tomorrow",
    "Use the new API tomorrow",
  ],
  ["the same edit", "Ship on Monday", "Ship on Friday", "Ship on Friday", "Ship on Friday"],
  [
    "one word, two ways",
    "A\nShip on Monday\nB",
    "A\nShip on Friday\nB",
    "A\nShip on Sunday\nB",
    "A\nShip on Friday\nShip on Sunday\nB",
  ],
  ["two new last lines", "Plan", "Plan\nTheirs", "Plan\nMine", "Plan\nTheirs\nMine"],
  ["two texts where there was none", "", "Theirs", "Mine", "Theirs\nMine"],
  ["a line that one removed and one edited", "A\nold line\nB", "A\nB", "A\nnew line\nB", "A\nnew line\nB"],
  [
    "a tick, and a new line above it",
    "- [ ] Write tests",
    "- [x] Write tests",
    "- [ ] Get legal approval\n- [ ] Write tests",
    "- [ ] Get legal approval\n- [x] Write tests",
  ],
  ["a tick on a line that was replaced", "- [ ] Test", "- [x] Test", "- [ ] Sign", "- [x] Test\n- [ ] Sign"],
  ["a tick on a line that was moved", "- [ ] a\nb\nc", "- [x] a\nb\nc", "b\nc\n- [ ] a", "b\nc\n- [x] a"],
  [
    "a tick on one of two twins",
    "# API\n- [ ] Test",
    "# API\n- [x] Test",
    "# UI\n- [ ] Test\n# API\n- [ ] Test",
    "# UI\n- [ ] Test\n# API\n- [x] Test",
  ],
  [
    "a tick on a line that was renumbered",
    "1. [ ] Test\n2. [ ] Test",
    "1. [x] Test\n2. [ ] Test",
    "1. [ ] Sign\n2. [ ] Test\n3. [ ] Test",
    "1. [ ] Sign\n2. [x] Test\n3. [ ] Test",
  ],
  [
    "a tick on a line that was indented",
    "- [ ] a\n- [ ] b",
    "- [ ] a\n- [x] b",
    "- [ ] a\n  * [ ] b",
    "- [ ] a\n  * [x] b",
  ],
  [
    "two new sections that share a line",
    "Plan",
    "Plan\n# API\n- [ ] Test",
    "Plan\n# UI\n- [ ] Test",
    "Plan\n# API\n- [ ] Test\n# UI\n- [ ] Test",
  ],
  ["two new code blocks", "A", "A\n```\ny\n```", "A\n```\nz\n```", "A\n```\ny\n```\n```\nz\n```"],
  ["a new line that both wrote, and one more", "A", "A\nB", "A\nB\nC", "A\nB\nC"],
  ["neighbouring lines", "a\nb", "a\nB\nc", "A\nb", "A\nB\nc"],
  ["text without spaces", "今天部署旧版本", "明天部署旧版本", "今天部署新版本", "明天部署新版本"],
])("keeping both edits: %s", (_name, original, theirs, mine, both) => {
  expect(mergeText(original, theirs, mine)).toBe(both);
});

test("in a merge, no line gains or loses a tick that neither side changed, and none is lost or doubled", () => {
  const place = fc.nat(20);
  const edit = fc.record({
    kind: fc.constantFrom("tick", "add", "remove", "reword", "move", "blank"),
    ...{ at: place, to: place, ticked: fc.boolean() },
  });
  const boxes = fc.array(fc.boolean(), { maxLength: 6 });
  const edits = fc.array(edit, { maxLength: 5 });
  // The items share most of their words, which is what misleads a merge by words.
  const textOf = (items, isNumbered) =>
    items
      .map((item, index) =>
        item
          ? `${isNumbered ? `${index + 1}.` : "-"} [${item.ticked ? "x" : " "}] Write the ${item.name} tests`
          : "",
      )
      .join("\n");
  const edited = (original, steps, side) => {
    const items = [...original];
    for (const [index, { kind, at, to, ticked }] of steps.entries()) {
      const [from, name] = [at % (items.length || 1), `${side}${index}`];
      if (kind === "add" || kind === "blank")
        items.splice(at % (items.length + 1), 0, kind === "add" ? { name, ticked } : undefined);
      else if (!items[from]) continue;
      else if (kind === "tick") items[from] = { ...items[from], ticked: !items[from].ticked };
      else if (kind === "reword") items[from] = { ...items[from], name };
      else {
        const [item] = items.splice(from, 1);
        if (kind === "move") items.splice(to % (items.length + 1), 0, item);
      }
    }
    return items;
  };
  const ticksOf = (items) => new Map(items.filter(Boolean).map(({ name, ticked }) => [name, ticked]));

  fc.assert(
    fc.property(boxes, edits, edits, fc.boolean(), (ticks, theirSteps, mySteps, isNumbered) => {
      const original = ticks.map((ticked, index) => ({ name: `old${index}`, ticked }));
      const sides = [edited(original, theirSteps, "their"), edited(original, mySteps, "my")];
      const [before, theirs, mine] = [original, ...sides].map(ticksOf);
      const wanted = [...new Set([...theirs.keys(), ...mine.keys()])].flatMap((name) => {
        const kept = [theirs, mine].filter((side) => side.has(name)).map((side) => side.get(name));
        const changed = kept.find((ticked) => ticked !== before.get(name));
        // Only a line that one side removed, and the other left as it was, may go.
        return changed === undefined && kept.length < 2 ? [] : textOf([{ name, ticked: changed ?? kept[0] }]);
      });
      const merged = mergeText(...[original, ...sides].map((items) => textOf(items, isNumbered)));
      expect(
        merged
          .replace(/^\d+\./gm, "-")
          .split("\n")
          .filter(Boolean)
          .sort(),
      ).toEqual(wanted.sort());
    }),
    { seed: 27, numRuns: 3000 },
  );
});

const drawn = (text) =>
  parseMarkdown(text)[1]
    .children.map(({ tag, nesting, content }) => (nesting ? `<${tag}>` : content))
    .join("");

test.each([
  "Keep src/__tests__/a.js and __init__.py?",
  "Call __main__ or _config.yml, in pages/_app_/x",
  "Run src/**/*.js, *.test.ts and lib/*, with a*b*c",
  "Rename _private_, _a and b_ in handlers[name](event) and pages/[slug](old).js?",
  String.raw`Match \d+\.\d+ or \(a\), count(*) and count(*), and write &amp;`,
  String.raw`Delete src\__tests__\a.js, C:\app\.env and \\server\_old?`,
])("Markdown leaves names as they are: %s", (text) => {
  expect(drawn(text)).toBe(text);
});

test("Markdown still has emphasis, also around a path", () => {
  expect(drawn(String.raw`**src/a.js**, *so*, [a link](https://a.example). **Done.** \*not\*`)).toBe(
    "<strong>src/a.js<strong>, <em>so<em>, <a>a link<a>. <strong>Done.<strong> *not*",
  );
});

test("keeping both edits of a list keeps additions and removals", () => {
  expect(mergeLists(["a", "b"], ["a", "c"], ["a", "b", "d"])).toEqual(["a", "c", "d"]);
});

test.each([
  ["its line moved", "- [ ] a\n- [ ] b", "new\n- [ ] a\n- [ ] b", "new\n- [ ] a\n- [x] b"],
  ["it has a twin", "- [ ] a\r\n- [ ] a", "- [x] a\r\n- [ ] a", "- [x] a\r\n- [x] a"],
  ["its line was reworded", "- [ ] a\n- [ ] b", "- [ ] a\n- [ ] c", undefined],
  ["it gained a twin", "- [ ] a\n- [ ] b", "- [ ] b\n- [ ] a\n- [ ] b", undefined],
])("ticking the second box when %s", (_name, seen, current, ticked) => {
  expect(setBox(seen, current, { line: 1, ticked: true })).toBe(ticked);
});

test.each([
  ["t-134", { query: "t-134", tags: [], id: "T-134" }],
  ["26", { query: "26", tags: [] }],
  ["keys #ops +infra @codex", { query: "keys", tags: ["ops"], project: "infra", assigned: "codex" }],
  ["c# @types/node +1", { query: "c# @types/node +1", tags: [] }],
])("searching for %s", (text, meaning) => {
  expect(readSearch(text)).toEqual(meaning);
});

test.each(["dependsOn", "depends_on", "addDependsOn", "add_depends_on"])(
  "a refusal calls %s by its label",
  (field) => {
    expect(wordRefusal({ reason: "invalid_input", details: { field, problem: "is too long." } })).toBe(
      "Waits for is too long.",
    );
  },
);
