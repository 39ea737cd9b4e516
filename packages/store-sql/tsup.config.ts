import { libraryBuild } from "../../tooling/build/presets.js";

export default libraryBuild({ index: "src/index.ts" });
