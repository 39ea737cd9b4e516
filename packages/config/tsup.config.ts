import { libraryBuild } from "../../tooling/build/presets.js";

// The main entry is for Taskloom's own apps, which bundle its source, so it is not published.
export default libraryBuild({ project: "src/project/index.ts" });
