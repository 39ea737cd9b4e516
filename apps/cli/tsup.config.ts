import { savedCodeBuild } from "../../tooling/build/saved-code.js";

export default savedCodeBuild(
  { main: "src/main.ts" },
  { run: "src/run.ts" },
  [["add", "Renew the certificate"], ["add", "Renew it"], ["list"], ["prime"]].map((args) => ({ args })),
);
