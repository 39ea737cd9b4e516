import { cpSync } from "node:fs";
import { appBuild, withoutRuns } from "../../tooling/build/presets.js";

export default {
  ...appBuild({ main: "src/main.ts" }, [withoutRuns]),
  onSuccess: async (): Promise<void> =>
    cpSync("../../packages/board/dist", "dist/board", { recursive: true }),
};
