import { test } from "vitest";
import { runModel } from "./model.js";

test("clones that change, go offline, are copied, lost and restored keep every invariant", () =>
  runModel(1, "path", 120));
