import { cpSync } from "node:fs";
import { appBuild } from "../../tooling/build/presets.js";

export default {
  ...appBuild({ main: "src/main.ts" }),
  onSuccess: async (): Promise<void> =>
    cpSync("../../packages/board/dist", "dist/board", { recursive: true }),
};
