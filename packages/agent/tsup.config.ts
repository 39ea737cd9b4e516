import { libraryBuild } from "../../tsup.base.js";

export default libraryBuild({ index: "src/index.ts", proof: "src/work/prover/index.ts" });
