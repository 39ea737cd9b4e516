import { withoutRuns } from "../../tooling/build/presets.js";
import { savedCodeBuild } from "../../tooling/build/saved-code.js";

export default savedCodeBuild(
  { main: "src/main.ts" },
  { run: "src/run.ts" },
  [["add", "Renew the certificate"], ["add", "Renew it"], ["list"], ["prime"]].map((args) => ({ args })),
  [withoutRuns],
);
