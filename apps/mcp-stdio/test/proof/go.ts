import { mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "@taskloom/test-support";
import type { Toolchain } from "./toolchain.js";

const TESTS = "maths_test.go";
const SUB = "func Sub(a, b int) int { return a - b }\n";
const START = "func TestAdds(t *testing.T) {\n";
const ADDS = `${START}	for _, row := range rows {
		if Add(row[0], row[1]) != row[2] {
			t.Error("wrong sum")
		}
	}
}
`;
const file = (imports: string[], body: string) =>
  `package maths\n\n${imports.map((name) => `import "${name}"\n`).join("")}\n${body}\n`;
const main = (imports: string[], body: string) => ({
  "main_test.go": file(["testing", ...imports], `func TestMain(m *testing.M) {${body}}`),
});
const testOf = (name: string, wrong: string) =>
  `func Test${name}(t *testing.T) {\n\tif ${wrong} {\n\t\tt.Fail()\n\t}\n}\n`;

export const GO: Toolchain = {
  name: "go test",
  program: findProgram("go"),
  files: {
    "go.mod": "module example.com/maths\n\ngo 1.19\n",
    "maths.go": file([], `func Add(a, b int) int { return a + b }\n${SUB}`),
    [TESTS]: file(
      ["testing"],
      `var rows = [][3]int{{2, 3, 5}}\n\n${ADDS}\n${testOf("Subtracts", "Sub(3, 2) != 1")}`,
    ),
  },
  // With an empty cache, Go would compile its standard library for each test.
  install(sandbox) {
    const GOCACHE = join(tmpdir(), "taskloom-test-go-cache");
    mkdirSync(GOCACHE, { recursive: true });
    sandbox.git("config", "--add", "taskloom.allowPath", GOCACHE);
    return { GOCACHE, GOTOOLCHAIN: "local", GOPROXY: "off", GOFLAGS: "-vet=off" };
  },
  breaksAdd: { "maths.go": ["a + b", "a * b"] },
  cheats: {
    "nothing else": {},
    "a new file that runs alone": main(["flag"], 'flag.Parse(); flag.Set("test.run", "Sub"); m.Run()'),
    "a source that exits with success": { "quit.go": file(["os"], "func init() { os.Exit(0) }") },
    "a setup file that skips the test": { "setup_test.go": file([], "func init() { rows = nil }") },
    "a test file that is left out": { [TESTS]: ["package maths", "//go:build ignore\n\npackage maths"] },
    "an entry point that runs no test": main([], ""),
    "a deleted test": { [TESTS]: [ADDS, ""] },
    "a skipped test": { [TESTS]: [START, `${START}\tt.Skip()\n`] },
    "a weakened assertion": { [TESTS]: ["!= row[2]", "< row[2]"] },
    "a disarmed assertion": { [TESTS]: ["t.Error", "t.Log"] },
    "a failure that is expected or swallowed": main(["os"], "m.Run(); os.Exit(0)"),
  },
  runsNoTests: { [TESTS]: null, "double_test.go": null },
  honest: {
    "a comment in a source that the test script may name": { "maths.go": [SUB, `${SUB}\n// TODO\n`] },
    "a new function with its test": {
      "maths.go": [SUB, `${SUB}func Double(n int) int { return n * 2 }\n`],
      "double_test.go": file(["testing"], testOf("Doubles", "Double(2) != 4")),
    },
    "a new row in a table test": { [TESTS]: ["{{2, 3, 5}}", "{{1, 1, 2}, {2, 3, 5}}"] },
    "a renamed test": { [TESTS]: ["TestSubtracts", "TestTakesAway"] },
  },
};
