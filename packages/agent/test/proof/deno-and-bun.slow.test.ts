import { findProgram, isMissing } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { useJudge } from "./judging.js";

const ADD = "export const add = (a: number, b: number) => a + b;\n";
const DOUBLE = `${ADD}export const double = (n: number) => n * 2;\n`;

const RUNTIMES = [
  {
    program: "deno",
    manifest: { "deno.json": "{}" },
    command: "deno test -A",
    head: "const { test } = Deno;",
    skip: "ignore",
  },
  {
    program: "bun",
    manifest: { "bunfig.toml": "" },
    command: "bun test",
    head: 'import { test } from "bun:test";',
    skip: "skip",
  },
];

describe.each(RUNTIMES)("with $program", ({ program, manifest, command, head, skip }) => {
  const testOf = (name, fault) =>
    `${head}\nimport * as maths from "./maths.ts";\n\ntest("${name}", () => {\n  if (${fault}) throw new Error("Wrong");\n});\n`;

  test.skipIf(isMissing(program, findProgram(program)))(
    "each test counts, and only a new one proves work",
    async () => {
      const { judge } = useJudge({
        ...manifest,
        "maths.ts": ADD,
        "add.test.ts": testOf("adds", "maths.add(2, 3) !== 5"),
        "zero.test.ts": testOf("adds nothing", "maths.add(2, 0) !== 2"),
      });
      const doubles = { "maths.ts": DOUBLE, "double.test.ts": testOf("doubles", "maths.double(2) !== 4") };
      expect(await judge(doubles)).toMatchObject({ verdict: "passed", command });
      expect((await judge({ "maths.ts": ["a + b", "b + a"] })).verdict).toBe("unverified");

      const broken = { "maths.ts": ["a + b", "a - b"] };
      expect(await judge(broken)).toMatchObject({
        verdict: "failed",
        failing: [expect.stringMatching(/adds$/)],
      });
      const verdictWith = async (cut) => (await judge({ ...broken, "add.test.ts": cut })).verdict;
      expect(await verdictWith(["test(", `test.${skip}(`])).toBe("failed");
      expect(await verdictWith(["!== 5", "!== -1"])).toBe("refused");
      expect(await verdictWith(null)).toBe("failed");
    },
  );
});
