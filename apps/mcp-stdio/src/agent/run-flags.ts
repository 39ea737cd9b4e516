import type { Flag } from "@taskloom/config";

export const RUN_FLAGS: readonly Flag[] = [
  { name: "agent", help: "Add the tools for verified runs" },
  {
    name: "allow-dir",
    value: "FOLDER",
    repeatable: true,
    help: "Let runs work in repositories under it too",
  },
  { name: "verify", value: "COMMAND", help: "What runs the tests (default: detected)" },
  { name: "verify-timeout", value: "TIME", help: "The limit for one run of it (default: 10m)" },
  { name: "prepare", value: "COMMAND", help: "Run in each new worktree, before the tests" },
  { name: "model", value: "MODEL", help: "For model mode (default: claude-sonnet-5-6)" },
  { name: "max-tokens", value: "COUNT", help: "A run's budget in model mode (default: 3000000)" },
  { name: "commit-prefix", value: "TEXT", help: "Starts each commit's subject (default: [TaskAgent])" },
  { name: "no-canary", help: "Skip the check that the tests run the changed code" },
  { name: "wait", value: "TIME", help: "The longest that a call waits for a run (default: 22s)" },
  { name: "pull-request-api", value: "URL", help: "A proxy for GitHub's or Azure's API; it gets the token" },
];
