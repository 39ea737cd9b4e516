import { useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { detectVerify } from "../../src/proof/runners/detect-verify.js";
import { writeFiles } from "./project.js";

const PROJECTS: [files: Record<string, string>, command: string | undefined][] = [
  [{ Makefile: "all check: main\n\t./main\n", "tools/make_docs.py": "" }, "make check"],
  [{ Makefile: "test := 1\r\n.PHONY: test\r\n" }, undefined],
  [{ GNUmakefile: "\ufefftest::\r\n\t./t\r\n" }, "make test"],
  [
    { "CMakeLists.txt": "include( CTest )\n" },
    "cmake -S . -B build && cmake --build build && ctest --test-dir build --output-on-failure",
  ],
  [{ "pom.xml": "", Makefile: "test:\n" }, "mvn -B test -Dmaven.test.failure.ignore"],
  [{ "build.gradle.kts": "", gradlew: "" }, "./gradlew test --continue --no-daemon"],
  [{ "deno.json": "{}" }, "deno test -A"],
  [{ "deno.jsonc": '{ "tasks": { "test": "deno test --allow-read" } } // Tasks' }, "deno test --allow-read"],
  [{ "deno.json": '{ "tasks": { "test": "deno lint && deno test" } }' }, "deno task test"],
  [{ "bun.lock": "", "package.json": "{}" }, "bun test"],
  [{ "bun.lock": "", "package.json": '{ "scripts": { "test": "vitest" } }' }, "bun run test"],
];

test.skipIf(process.platform === "win32")(
  "the test command is found from a project's build files",
  async () => {
    const { dir, git } = useSandbox();
    git("init", "-q");
    const found = PROJECTS.map(async ([files], index) => {
      writeFiles(`${dir}/${index}`, files);
      return (await detectVerify({ root: `${dir}/${index}`, folder: "" }, undefined)).command;
    });
    expect(await Promise.all(found)).toEqual(PROJECTS.map(([, command]) => command));
  },
);
