export { createProver, type LocalProver, type ProverOptions, type ProverSettings } from "./create-prover.js";
