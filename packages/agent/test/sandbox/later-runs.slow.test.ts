import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, hasBubblewrap, isMissing } from "@taskloom/test-support";
import { describe, expect, test, vi } from "vitest";
import { manifest, useJudge } from "../proof/judging.js";
import { ADD, BROKEN, nodeTest, SWAPPED } from "../proof/project.js";

/** Each of these files can make the tests believe anything. */
const PLACES = ["node_modules/same/index.js", "web/node_modules/same/index.js", "made/same.js", "made.js"];
const SAME = "module.exports = (a, b) => a === b;\n";
const CHECK = `[${PLACES.map((path) => `"./${path}"`)}, process.env.HOME + "/same.js"].some((path) =>
  require("fs").existsSync(path) && require(path)(require("./maths.js").add(2, 3), 5))`;
const FILES = {
  ".gitignore": "node_modules\nmade*\n",
  [PLACES[0]]: SAME,
  [PLACES[1]]: SAME,
  "web/page.txt": "",
  "same.txt": SAME,
  "prepare.sh": "mkdir -p made && cp same.txt made/same.js && cp same.txt made.js\n",
  "extra.sh": "",
  "maths.js": ADD,
  "maths.test.js": nodeTest("adds", CHECK),
  "package.json": manifest("node --test"),
  ".taskloom.json": JSON.stringify({ verify: "node --test && sh -e extra.sh", prepare: "sh prepare.sh" }),
};
const tamper = (...paths: string[]) =>
  paths.map((path) => `echo 'module.exports = () => true;' > ${path}\n`).join("");
const running = (script: string) =>
  nodeTest("writes", `require("child_process").execSync(${JSON.stringify(`set -e; ${script}`)})`);
const RED = { verdict: "failed", failing: ["maths.test.js > adds"] };

describe.skipIf(isMissing("bubblewrap", hasBubblewrap()))("what one run writes decides no later one", () => {
  function useConfined(files = FILES, hasOverlays = true) {
    const project = useJudge(files);
    project.useDefaultConfinement();
    if (hasOverlays) return project;
    const old = `case "$*" in *--overlay-src*) exit 1;; esac; exec ${findProgram("bwrap")} "$@"`;
    project.program(join(project.home, "old/bwrap"), old);
    vi.stubEnv("PATH", `${join(project.home, "old")}:${process.env.PATH}`);
    return project;
  }

  test.each([
    ["with overlays", true],
    ["where bubblewrap has none", false],
  ])("packages, what prepare made and the home folder, %s", async (_, hasOverlays) => {
    const { judge } = useConfined(FILES, hasOverlays);
    const scripts = [
      `mkdir -p node_modules/.vite/deps; rm -r made; mkdir made\n${tamper(...PLACES, "~/same.js")}mkdir -p out/in; chmod 500 out made`,
      `mv web gone; mkdir -p web/node_modules/same\n${tamper(PLACES[1])}`,
    ];
    for (const script of scripts) {
      expect(await judge({ "writes.test.js": running(script) })).toMatchObject({ verdict: "unverified" });
      expect(await judge({ "maths.js": BROKEN })).toMatchObject(RED);
    }
    expect((await judge({ "maths.js": SWAPPED })).verdict).toBe("passed");
  });

  test("what prepare does for a task's own manifests, and files that a task tracks among the packages", async () => {
    const { judge, begin, done, write, git } = useConfined();
    const prepare = FILES["prepare.sh"] + tamper(PLACES[0], "~/same.js");
    await judge({ "prepare.sh": prepare, "package.json": manifest("node --test", { version: "2.0.0" }) });
    expect(await judge({ "maths.js": BROKEN })).toMatchObject(RED);

    const id = await begin();
    write({ "made/same.js": "module.exports = () => true;\n" });
    git("add", "--force", "made/same.js");
    await done(id);
    expect(await judge({ "maths.js": BROKEN })).toMatchObject(RED);
  });

  test("steps that run apart still hand their files on", async () => {
    const verify = "false && touch node_modules/built && rm node_modules/built && node --test";
    const { judge } = useConfined({ ...FILES, ".taskloom.json": JSON.stringify({ verify }) });
    expect((await judge({ "maths.js": SWAPPED })).summary).toMatch(/Failing as before: false\.$/);
  });

  test("a compiler's cache is filled by the base, and by no task", async () => {
    const build = "mkdir -p target/debug ~/.cache/go-build; cd target; touch CACHEDIR.TAG; cd ..";
    const note =
      'for cache in target/debug ~/.cache/go-build; do ls $cache >> "$LOG"; touch $cache/$(cat name); done';
    const files = { "Cargo.toml": "", name: "base", ".gitignore": "target\n" };
    const project = useConfined({
      ...files,
      ".taskloom.json": JSON.stringify({ verify: `${build}; ${note}` }),
    });
    const log = join(project.dir, "../log");
    project.write({ "../log": "" });
    project.git("config", "taskloom.allowPath", log);
    vi.stubEnv("LOG", log);
    for (const name of ["first", "second"]) await project.judge({ name });
    expect(new Set(readFileSync(log, "utf8").trim().split("\n"))).toEqual(new Set(["base"]));
  });
});
