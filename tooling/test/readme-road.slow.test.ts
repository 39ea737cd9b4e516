import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  binOf,
  REPO_ROOT,
  runCli,
  testedProject,
  useSandbox,
  withoutAgentPrograms,
  writeProgram,
} from "@taskloom/test-support";
import { expect, test } from "vitest";

const testOf = (name: string, check: string) =>
  `echo 'import test from "node:test"; import assert from "node:assert"; import f from "./${name}.js"; test("${name}", () => assert(${check}));' > ${name}.test.js`;

/** Stands in for Claude Code. With no task, it is asked for a plan. */
const AGENT = `case "$TASKLOOM_TASK" in
  "") taskloom add "Round negative halves"; taskloom add "Round to cents" --depends-on 2; taskloom add "Round refunds";;
  T-002) echo 'export default (n) => Math.sign(n) * Math.round(Math.abs(n));' > round.js; ${testOf("round", "f(-0.5) === -1")};;
  T-003) echo 'import round from "./round.js"; export default (n) => round(n * 100) / 100;' > cents.js; ${testOf("cents", "f(0.125) === 0.13")};;
  T-004) taskloom edit T-004 --waiting-on "Do refunds round up or down?";;
esac >&2
echo '{"type":"result","subtype":"success"}'`;

const steady = (text: string) => text.replace(/\b[\da-f]{7}\b/g, "COMMIT");

test.skipIf(process.platform === "win32")(
  "the README's road from a goal to a green branch goes as it says",
  async () => {
    const [, road] = /```console\n(.*?)```/s.exec(readFileSync(join(REPO_ROOT, "README.md"), "utf8"));
    const steps = road.split(/^\$ /m).slice(1);
    const sandbox = useSandbox();
    const { bin } = withoutAgentPrograms(sandbox);
    writeProgram(join(bin, "taskloom"), `exec node '${binOf("cli")}' "$@"`);
    writeProgram(join(bin, "claude"), AGENT);
    testedProject(sandbox);
    sandbox.git("branch", "-M", "main");

    for (const step of steps) {
      const [line, ...output] = step.trimEnd().split("\n");
      const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      const printed = program === "git" ? sandbox.git(...args) : (await runCli(sandbox, args)).stdout;
      expect(steady(printed)).toContain(steady(output.join("\n")));
    }
    expect(sandbox.git("log", "--format=%s", "-2", "main")).toBe("Round to cents\nRound negative halves");
  },
);
