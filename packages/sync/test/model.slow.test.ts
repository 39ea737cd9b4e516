import { test } from "vitest";
import { claimAll } from "./claim-all.js";
import { runModel } from "./model.js";

test.each([
  [2, "path"],
  [3, "path"],
  [6, "http"],
  [7, "http"],
])("with seed %i, by %s, clones keep every invariant", (seed, transport) => runModel(seed, transport, 250));

test(
  "over HTTP, four clones claim from 40 tasks at once, and each is handed out once",
  () => claimAll("http"),
  300_000,
);

test("four clones claim from 40 tasks at once, and each is handed out once", () => claimAll("path"));
