import { decodeText } from "@taskloom/system";
import { expect, test } from "vitest";

const TEXT = "one\r\ntwö \ufffd 🧵\n";
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", utf16(TEXT)],
  ["UTF-16BE", utf16(TEXT).swap16()],
])("reads %s", (_name, bytes) => expect(decodeText(bytes)).toBe(TEXT));

test("a byte order mark wins over the encoding that was named", () => {
  expect(decodeText(Buffer.from("\ufeffé"), "shift_jis")).toBe("é");
  expect(decodeText(Buffer.from([0x82, 0xa0]), "shift_jis")).toBe("あ");
});

test.each([
  [
    Buffer.concat([Buffer.from(TEXT), Buffer.from("caf\xe9\nend", "latin1")]),
    "line 3 is not valid UTF-8 text",
  ],
  [Buffer.from("a\n🧵").subarray(0, -1), "line 2 is not valid UTF-8 text"],
  [utf16("a\nb\n\ud800c\n"), "line 3 is not valid UTF-16LE text"],
  [utf16("a\n\ud800c\n").swap16(), "line 2 is not valid UTF-16BE text"],
])("names the line of bad byte %#", (bytes, message) => expect(() => decodeText(bytes)).toThrow(message));
