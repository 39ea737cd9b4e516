import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import { decodeLoosely } from "@taskloom/system";
import { invalid } from "../refusals.js";

const LARGEST_FILE_BYTES = 2 * 1024 * 1024;

export async function readBytes(root: string, path: string): Promise<Buffer> {
  const stats = await lstat(join(root, path)).catch(() => undefined);
  if (!stats?.isFile()) throw invalid(`There is no file ${path}. List the files to find its name.`);
  if (stats.size > LARGEST_FILE_BYTES) throw invalid(`${path} is over the limit of 2 MiB for a source file.`);
  return readFile(join(root, path));
}

/** A file as a model is shown it, with plain line ends. */
export async function readText(root: string, path: string): Promise<string> {
  const text = decodeLoosely(await readBytes(root, path));
  if (text.includes("\0")) throw invalid(`${path} is binary, and only text can be read.`);
  return text.replaceAll("\r\n", "\n");
}
