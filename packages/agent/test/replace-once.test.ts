import fc from "fast-check";
import { expect, test } from "vitest";
import { replaceOnce } from "../src/work/model/replace-once.js";

const textOf = (bytes: Buffer) => new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
const latin1 = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["a\r\nb\r\n", "a\nb", "a\nnew\nb", "a\r\nnew\r\nb\r\n"],
  ["a\r\nb\nc\r\n", "a\r\nb\r\nc", "a\nB\nc", "a\r\nB\nc\r\n"],
  ["a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
  ["caf\xe9 = 1\n", "caf\ufffd = 1", "caf\ufffd = 2", "caf\xe9 = 2\n"],
  ["\xef\xbb\xbfa\n", "a", "$& $1", "\xef\xbb\xbf$& $1\n"],
  ["\xf0\x9f\x98\x80 x\n", "😀", "😁", "\xf0\x9f\x98\x81 x\n"],
])("in %j, %j becomes %j", (before, from, to, after) => {
  expect(replaceOnce("f", latin1(before), from, to).toString("latin1")).toBe(after);
});

test.each([
  ["aaa", "aa", "b", "more than once"],
  ["a", "b", "c", "is not in f"],
  ["a\xe9b", "a\ufffdb", "x\ufffdy", "not UTF-8"],
])("in %j, replacing %j with %j is refused", (before, from, to, why) => {
  expect(() => replaceOnce("f", latin1(before), from, to)).toThrow(why);
});

test("whatever bytes surround an edit are kept, even those that the passage takes in", () => {
  const bytes = fc.uint8Array({ maxLength: 30 }).map((each) => Buffer.from(each));
  fc.assert(
    fc.property(bytes, bytes, (head, tail) => {
      const file = (word: string) => Buffer.concat([head, Buffer.from(`<${word}>`), tail]);
      const [from, to] = [textOf(file("old word")), textOf(file("new"))];
      fc.pre(!from.includes("\r\n"));
      expect(replaceOnce("f", file("old word"), "old word", "new")).toEqual(file("new"));
      expect(replaceOnce("f", file("old word"), from, to)).toEqual(file("new"));
    }),
    { seed: 5, numRuns: 500 },
  );
});
