import { readRecipe } from "../../proof/recipe.js";
import { detectVerify } from "../../proof/runners/detect-verify.js";
import type { RunSettings } from "../../settings.js";

/** The test command of a run that starts from `commit`: the user's flag, else `.taskloom.json`'s, else a detected one. */
export async function findVerify(
  { root, folder }: { root: string; folder: string },
  settings: Pick<RunSettings, "verify">,
  commit = "HEAD",
): ReturnType<typeof detectVerify> {
  const recipe = await readRecipe({ root, folder }, commit, settings);
  return detectVerify({ root, folder: recipe.folder }, recipe.command);
}
