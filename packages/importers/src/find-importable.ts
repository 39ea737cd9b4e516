import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { backlogFiles, backlogFolders } from "./backlog/backlog-files.js";
import type { ImportFormat } from "./formats.js";

export interface Importable {
  path: string;
  format: ImportFormat;
}

const USUAL_FILES: readonly [string, ImportFormat][] = [
  ["tasks.json", "json"],
  [".taskmaster/tasks/tasks.json", "task-master"],
  ["tasks/tasks.json", "task-master"],
  [".beads/issues.jsonl", "beads"],
  ["prd.json", "prd"],
  ["scripts/ralph/prd.json", "prd"],
  ["feature_list.json", "feature-list"],
  [".shrimp/tasks.json", "shrimp"],
];

/** The checklists and plans that people and agents write, by the folder that they are in. */
const CHECKLISTS: readonly [string, RegExp][] = [
  [".", /^(todo|plan|implementation[_-]plan|@?fix_plan)\.md$/i],
  ["docs", /^implementation[_-]plan\.md$/i],
  [".ralph", /^(implementation[_-]plan|@?fix_plan)\.md$/i],
];

/** These folders hold a folder for each feature, with its `tasks.md`. */
const PLAN_FOLDERS: readonly [string, ImportFormat][] = [
  [".kiro/specs", "kiro"],
  ["specs", "spec-kit"],
];

const hasContent = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => stats.isFile() && stats.size > 0,
    () => false,
  );

/** The lists that other tools keep in a project, told by their place alone. It reads none of them. */
export async function findImportable(dir: string): Promise<Importable[]> {
  const namesIn = (folder: string): Promise<string[]> => readdir(join(dir, folder)).catch(() => []);
  const files = [...USUAL_FILES];
  for (const [folder, pattern] of CHECKLISTS)
    for (const name of await namesIn(folder))
      if (pattern.test(name)) files.push([join(folder, name), "markdown"]);
  for (const [folder, format] of PLAN_FOLDERS)
    for (const name of await namesIn(folder)) files.push([`${folder}/${name}/tasks.md`, format]);
  const found: Importable[] = [];
  for (const [name, format] of files) {
    if (await hasContent(join(dir, name))) found.push({ path: join(dir, name), format });
  }
  for (const path of backlogFolders(dir)) {
    if (backlogFiles(path).length > 0) found.push({ path, format: "backlog" });
  }
  return found;
}
