import { copyFile } from "node:fs/promises";
import { libraryBuild } from "../../tooling/build/presets.js";

const build = libraryBuild({
  index: "src/index.ts",
  fields: "src/fields/index.ts",
  format: "src/format/index.ts",
  sharing: "src/sharing/index.ts",
  store: "src/store/index.ts",
  testing: "src/testing/index.ts",
});

// The stemmer is bundled, so that core depends on zod alone, and its licence has to go with it.
export default {
  ...build,
  onSuccess: () => copyFile("node_modules/stemmer/license", "dist/stemmer-license.txt"),
};
