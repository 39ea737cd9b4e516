import { isSecretFile } from "@taskloom/system";
import { git, items } from "../git/git.js";
import { readText } from "./read-source.js";

const MOST_FILES_COUNTED = 20_000;
const COUNTING_MS = 10_000;
const LOCK_FILE = /(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum|[^/]+\.lock)$|\.min\.(js|css)$/;

/** What tools leave about, and what no project means to commit even if it has no `.gitignore`. */
export const NEVER_SOURCE = ["node_modules", "__pycache__", ".pytest_cache", ".venv", "*.pyc", ".DS_Store"];

export interface SourceFile {
  path: string;
  lines: number;
}

/** Tracked and untracked files that git does not ignore, relative to the root. */
export async function listFiles(root: string, folder = ""): Promise<string[]> {
  const excludes = NEVER_SOURCE.map((name) => `--exclude=${name}`);
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...excludes];
  const paths = items(await git(root, [...listing, "--", `:(literal)${folder || "."}`]));
  return [...new Set(paths)].filter((path) => !isSecretFile(path)).sort();
}

function countLines(text: string): number {
  return text.split("\n").length - (text === "" || text.endsWith("\n") ? 1 : 0);
}

/** The text files of any language, without lock files. `uncounted` is how many a huge project left unread. */
export async function sourceFiles(
  root: string,
  folder = "",
  signal?: AbortSignal,
): Promise<{ files: SourceFile[]; uncounted: number }> {
  const paths = (await listFiles(root, folder)).filter((path) => !LOCK_FILE.test(path));
  const deadline = Date.now() + COUNTING_MS;
  const files: SourceFile[] = [];
  let read = 0;
  while (read < Math.min(paths.length, MOST_FILES_COUNTED) && Date.now() < deadline && !signal?.aborted) {
    const batch = paths.slice(read, read + 50);
    const texts = await Promise.all(batch.map((path) => readText(root, path).catch(() => undefined)));
    for (const [index, path] of batch.entries()) {
      const text = texts[index];
      if (text !== undefined) files.push({ path, lines: countLines(text) });
    }
    read += batch.length;
  }
  return { files, uncounted: paths.length - read };
}
