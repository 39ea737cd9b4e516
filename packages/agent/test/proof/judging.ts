import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join, parse } from "node:path";
import { type Json, REPO_ROOT } from "@taskloom/test-support";
import { type Files, useProject } from "./project.js";

/** For each file: its new text, a piece to replace and its replacement, or null to delete it. */
export type Edits = Record<string, string | [string, string] | null>;

export const manifest = (test: string, more: object = {}) => JSON.stringify({ scripts: { test }, ...more });

/** A project whose `judge` completes a new task with these edits to its first commit. No `verify` means detection. */
export function useJudge(files: Files, verify?: string) {
  const project = useProject({ ".gitignore": "node_modules\n", ...files }, { verify });
  return {
    ...project,
    /** Lends the project a package of this repository's, with its program. */
    install(name: string, from: string, program: string) {
      mkdirSync(join(project.dir, "node_modules/.bin"), { recursive: true });
      symlinkSync(
        realpathSync(join(REPO_ROOT, from, "node_modules", name)),
        join(project.dir, "node_modules", name),
      );
      symlinkSync(join("..", name, program), join(project.dir, "node_modules/.bin", parse(program).name));
    },
    async judge(edits: Edits, fields: object = {}): Promise<Json> {
      project.git("reset", "-q", "--hard");
      project.git("clean", "-fdq");
      const id = await project.begin(fields);
      for (const [path, edit] of Object.entries(edits)) {
        if (Array.isArray(edit) && !files[path]?.includes(edit[0]))
          throw new Error(`${path} lacks ${edit[0]}`);
        project.write({
          [path]: Array.isArray(edit) ? (files[path] ?? "").replace(edit[0], () => edit[1]) : edit,
        });
      }
      const result = await project.done(id);
      project.git("reset", "-q", "--hard");
      project.git("clean", "-fdq");
      await project.tasks.update(id, { status: "cancelled" });
      return result;
    },
  };
}
