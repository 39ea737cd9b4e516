import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, type FlagValues, refuseUnexpanded, resolvePath, UsageError } from "@taskloom/config";
import { parseInput, TaskloomError } from "@taskloom/core";
import { decodeText, EncodingError } from "@taskloom/system";
import * as z from "zod";
import { replaceUnderLock } from "./replace-under-lock.js";
import { TOKEN_RECORD, type TokenRecord } from "./token-record.js";

const VERSION = 1;

const TOKEN_FILE = z.looseObject({
  version: z.int().min(1).max(VERSION, "is newer than this program. Upgrade Taskloom."),
  tokens: z.array(TOKEN_RECORD),
});

type TokenFile = z.output<typeof TOKEN_FILE>;

export function tokenFilePath(flags: FlagValues): string {
  const given = flags.text("tokens");
  if (given?.trim() === "") throw new UsageError("--tokens is blank. Give it a file, or leave it out.");
  if (given === undefined) return join(dataFolder(), "tokens.json");
  const path = resolvePath(process.cwd(), given);
  refuseUnexpanded("--tokens", given, path);
  return path;
}

function unusable(path: string, cause: string): TaskloomError {
  const message = `The token file ${path} cannot be used: ${cause} Mend it, or move it away and create the tokens again.`;
  return new TaskloomError("SERVER_ERROR", message);
}

/** Empty where there is no file yet. */
export function readTokenText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    if (error instanceof EncodingError) throw unusable(path, `${error.message}.`);
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw unusable(path, `reading it failed (${code}).`);
  }
}

export function parseTokenFile(text: string, path: string): TokenFile {
  if (text.trim() === "") return { version: VERSION, tokens: [] };
  try {
    return parseInput(TOKEN_FILE, JSON.parse(text));
  } catch (error) {
    // The parser's own message quotes the file, and someone may have pasted a token into it.
    throw unusable(path, error instanceof TaskloomError ? error.message : "it is not valid JSON.");
  }
}

export const readTokens = (path: string): TokenRecord[] => parseTokenFile(readTokenText(path), path).tokens;

/** No other process changes the file between `change` seeing the tokens and its result being on disk. */
export function changeTokens(path: string, change: (tokens: TokenRecord[]) => TokenRecord[]): Promise<void> {
  return replaceUnderLock(path, () => {
    const file = parseTokenFile(readTokenText(path), path);
    return `${JSON.stringify({ ...file, tokens: change(file.tokens) }, null, 2)}\n`;
  });
}
