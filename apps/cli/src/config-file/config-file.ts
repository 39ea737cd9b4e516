import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { TaskloomError } from "@taskloom/core";
import { decodeLoosely, markedEncoding } from "@taskloom/system";
import { JSON_SYNTAX } from "./json-syntax.js";
import { isTable, type Syntax, type Table, valueAt, withValue } from "./syntax.js";
import { TOML_SYNTAX } from "./toml-syntax.js";

/** One entry of a client's configuration, which may not exist yet. */
export interface ConfigFile {
  entry: Table | undefined;
  isUtf16: boolean;
  /** The whole file with this entry, and every other byte as it was. Undefined if it has the entry already. */
  bytesWith(entry: Table): Buffer | undefined;
  /** The whole file without the entry, or any table that held only it. Empty if nothing else is in the file. */
  bytesWithout(): Buffer;
}

type Edit = [path: readonly string[], value: unknown];

const syntaxOf = (file: string): Syntax => (file.endsWith(".toml") ? TOML_SYNTAX : JSON_SYNTAX);

const isSame = (a: unknown, b: unknown): boolean => isDeepStrictEqual(structuredClone(a), structuredClone(b));

const isListOfTables = (value: unknown): value is Table[] => Array.isArray(value) && value.every(isTable);

/** Items that stay are not rewritten. Removals come last item first, so that positions hold. */
function listDifferences(path: readonly string[], old: Table[], wanted: Table[]): Edit[] {
  const at = (index: number): string[] => [...path, String(index)];
  if (wanted.length >= old.length)
    return wanted.flatMap((item, index) => differences(at(index), old[index], item));
  let kept = 0;
  const removed = old.flatMap((item, index): Edit[] => {
    if (!isSame(item, wanted[kept])) return [[at(index), undefined]];
    kept++;
    return [];
  });
  return kept === wanted.length ? removed.reverse() : [[path, wanted]];
}

/** The smallest edits from one value to another, so that comments inside the entry stay too. */
function differences(path: readonly string[], old: unknown, wanted: unknown): Edit[] {
  if (isListOfTables(old) && isListOfTables(wanted)) return listDifferences(path, old, wanted);
  if (!isTable(old) || !isTable(wanted)) return isSame(old, wanted) ? [] : [[path, wanted]];
  return Object.keys({ ...wanted, ...old }).flatMap((key) =>
    differences([...path, key], old[key], wanted[key]),
  );
}

/** A copy without the tables along the path that hold nothing. */
function withoutEmpty(root: unknown, path: readonly string[]): unknown {
  if (path.length === 0) return root;
  const value = valueAt(root, path);
  const isEmpty = isTable(value) && Object.keys(value).length === 0;
  return withoutEmpty(isEmpty ? withValue(root, path, undefined) : root, path.slice(0, -1));
}

export function encode(text: string, encoding: ReturnType<typeof markedEncoding>): Buffer {
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** A file of this kind that holds only the entry. */
export const entryAsText = (file: string, path: readonly string[], entry: Table): string =>
  syntaxOf(file).set("", path, entry, "\n");

/** Refuses a file that it could not write back without loss. */
export async function readConfigFile(file: string, path: readonly string[]): Promise<ConfigFile> {
  const syntax = syntaxOf(file);
  const refusal = (problem: string): TaskloomError =>
    new TaskloomError(
      "VALIDATION_ERROR",
      `${file} ${problem}. It was left as it is: mend it, and try again.`,
    );
  const parse = (text: string, problem: string): unknown => {
    try {
      return syntax.parse(text);
    } catch (error) {
      throw refusal(`${problem} (${(error as Error).message})`);
    }
  };

  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return Buffer.alloc(0);
    throw refusal(`cannot be read (${error.code})`);
  });
  const encoding = markedEncoding(bytes);
  const text = decodeLoosely(bytes);
  if (text.includes("\0") || !encode(text, encoding).equals(bytes)) throw refusal("is not saved as UTF-8");
  const root = parse(text, "does not parse");
  for (let depth = 0; depth <= path.length; depth++) {
    const value = valueAt(root, path.slice(0, depth));
    const name = path.slice(0, depth).join(".") || "its top level";
    if (value !== undefined && !isTable(value)) throw refusal(`must have keys and values at ${name}`);
  }
  const entry = valueAt(root, path) as Table | undefined;

  function edited(edits: Edit[], expected: unknown): string {
    const eol = /\r?\n/.exec(text)?.[0] ?? "\n";
    const result = edits.reduce((before, [at, value]) => syntax.set(before, at, value, eol), text);
    const unusual = `is laid out in a way that ${path.join(".")} cannot safely be edited in`;
    if (!isSame(withoutEmpty(parse(result, unusual), path), withoutEmpty(expected, path)))
      throw refusal(unusual);
    return result;
  }

  return {
    entry,
    isUtf16: encoding?.startsWith("utf-16") ?? false,
    bytesWith(wanted) {
      const edits = differences(path, entry, wanted);
      return edits.length === 0 ? undefined : encode(edited(edits, withValue(root, path, wanted)), encoding);
    },
    bytesWithout() {
      const rest = withoutEmpty(withValue(root, path, undefined), path);
      const result = edited(differences([], root, rest), rest);
      return /^\s*(\{\})?\s*$/.test(result) ? Buffer.alloc(0) : encode(result, encoding);
    },
  };
}
