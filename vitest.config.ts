import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the packages' sources, as `paths` in tsconfig.base.json does.
    alias: [
      { find: "@taskloom/test-support", replacement: fromRoot("tooling/test-support/index.ts") },
      { find: "@taskloom/agent/proof", replacement: fromRoot("packages/agent/src/work/prover/index.ts") },
      { find: /^@taskloom\/([\w-]+)(\/[\w-]+)?$/, replacement: fromRoot("packages/$1/src$2/index.ts") },
    ],
  },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "{examples,tooling}/test/**/*.test.ts"],
    globalSetup: ["tooling/test-support/shared-postgres.ts", "tooling/test-support/own-backups.ts"],
    setupFiles: ["tooling/test-support/between-files.ts"],
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
