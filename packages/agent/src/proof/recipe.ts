import { posix } from "node:path";
import * as z from "zod";
import { askGit, items } from "../git/git.js";
import { conflict } from "../refusals.js";
import type { RunSettings } from "../settings.js";
import type { Recipe } from "./test-site.js";

export const PROJECT_FILE = ".taskloom.json";

const command = z.string("must be a command, as text").trim().min(1, "must not be empty");
const path = z
  .string("must be a path, as text")
  .transform((given) => posix.normalize(given.trim().replaceAll("\\", "/")).replace(/\/$/, ""))
  .refine(
    (given) => !/^([a-z]:|\/|~|\.?$)|(^|\/)(\.\.|\.git)(\/|$)/i.test(given),
    "must be a path inside the project",
  )
  .refine((given) => !given.includes("*"), "must name one file or folder, with no *");
const oneOrMore = (value: unknown): unknown => (typeof value === "string" ? [value] : value);
const byOwnName = (value: unknown): unknown =>
  Array.isArray(value) ? Object.fromEntries(value.map((each) => [String(each), each])) : value;

const projectFileSchema = z.strictObject(
  {
    $schema: z.string().optional(),
    verify: command.optional(),
    checks: z
      .preprocess(
        (value) => byOwnName(oneOrMore(value)),
        z.record(z.string(), command, "must be a list of commands, or an object that names them"),
      )
      .optional(),
    prepare: command.optional(),
    copy: z.preprocess(oneOrMore, z.array(path, "must be a list of paths")).optional(),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the unknown key ${issue.keys.join(", ")}; the keys are verify, checks, prepare and copy`
        : "must hold one JSON object",
  },
);

export type ProjectFile = z.infer<typeof projectFileSchema>;

/** Gives the settings, or a sentence about what is wrong with the text. */
export function parseProjectFile(text: string): ProjectFile | string {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    return `it is not JSON in UTF-8 (${(error as Error).message.replace(/\p{C}/gu, "")})`;
  }
  const { data, error } = projectFileSchema.safeParse(value);
  return data ?? error.issues.map((issue) => `${issue.path.join(".") || "it"} ${issue.message}`).join("; ");
}

async function projectFileAt(root: string, commit: string, folder: string): Promise<ProjectFile | undefined> {
  const file = posix.join(folder, PROJECT_FILE);
  const text = await askGit(root, ["cat-file", "blob", `${commit}:${file}`]);
  const parsed = text === undefined ? undefined : parseProjectFile(text);
  if (typeof parsed !== "string") return parsed;
  throw conflict(
    `${file} cannot be used as it is in commit ${commit.slice(0, 7)}: ${parsed}. A person has to mend it on the main branch; then merge that.`,
    "cannot_test",
    { file, commit },
  );
}

/** Files that this user has asked to be copied, with `git config --add taskloom.copy`. */
async function ownCopies(root: string): Promise<string[]> {
  const given = items((await askGit(root, ["config", "-z", "--get-all", "taskloom.copy"])) ?? "");
  return given.map((each) => {
    const { data, error } = path.safeParse(each);
    if (data) return data;
    throw conflict(`git config taskloom.copy ${error?.issues[0]?.message}, and is "${each}".`, "cannot_test");
  });
}

/**
 * How to test work that starts from `commit`: the user's flags, and then the project file in `folder` or at the top.
 * The command is absent where neither gives one.
 */
export async function readRecipe(
  { root, folder }: { root: string; folder: string },
  commit: string,
  flags: Pick<RunSettings, "verify" | "prepare">,
): Promise<Recipe> {
  const [nearest, copies] = await Promise.all([projectFileAt(root, commit, folder), ownCopies(root)]);
  const atTop = nearest || folder === "" ? undefined : await projectFileAt(root, commit, "");
  const file = nearest ?? atTop ?? {};
  const home = atTop ? "" : folder;
  // A file's commands are written for the folder that holds it.
  const hasCommands = Boolean(file.verify ?? file.prepare ?? file.checks);
  return {
    folder: hasCommands && !flags.verify ? home : folder,
    command: flags.verify ?? file.verify,
    checks: file.checks ?? {},
    prepare: flags.prepare ?? file.prepare,
    copy: [...new Set([...(file.copy ?? []).map((each) => posix.join(home, each)), ...copies])],
  };
}
