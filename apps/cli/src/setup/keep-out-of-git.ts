import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { findRepository } from "@taskloom/config";
import { TaskloomError } from "@taskloom/core";
import { realTarget, replaceFile, runGit } from "@taskloom/system";

async function gitTracks(file: string): Promise<boolean> {
  if (!existsSync(dirname(file)) || !(await findRepository(dirname(file)))) return false;
  const args = ["--literal-pathspecs", "ls-files", "--", basename(file)];
  const { exitCode, stdout, stderr } = await runGit(dirname(file), args);
  if (exitCode === 0) return stdout !== "";
  throw new TaskloomError(
    "SERVER_ERROR",
    `Git could not say whether ${file} is committed (${stderr.trim()}).`,
  );
}

/** The file itself, or what it links to. */
export const isTracked = async (file: string): Promise<boolean> =>
  (await gitTracks(file)) || gitTracks(realTarget(file));

/** Adds a project's file to `.git/info/exclude`, which is never committed, or takes it out again. */
export async function setExcluded(project: string, file: string, excluded: boolean): Promise<void> {
  const repository = await findRepository(project);
  if (!repository) return;
  const path = relative(repository.root, file).split(sep).join("/");
  const pattern = `/${path.replace(/[\\*?[]/g, "\\$&")}`;
  const exclude = join(repository.commonDir, "info", "exclude");
  // Read byte for byte, since other lines may name files in any encoding.
  const text = existsSync(exclude) ? await readFile(exclude, "latin1") : "";
  const line = Buffer.from(pattern).toString("latin1");
  const others = text.split(/(?<=\n)/).filter((each) => each.replace(/\r?\n$/, "") !== line);
  const rest = others.join("");
  if (excluded === (rest !== text)) return;
  const added = excluded ? `${rest === "" || rest.endsWith("\n") ? "" : "\n"}${line}\n` : "";
  await replaceFile(exclude, Buffer.from(rest + added, "latin1"), { mode: 0o644 });
}
