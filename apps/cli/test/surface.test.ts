import stringWidth from "string-width";
import { expect, test } from "vitest";
import { createProgram } from "../src/program.js";
import { spansOf } from "../src/terminal/line.js";
import { flatTable } from "../src/views/task-table.js";

test("the commands and their flags are pinned", async () => {
  const program = await createProgram();
  const usage = [program, ...program.commands].map((command) => {
    const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long);
    return [command.name(), ...flags].join(" ");
  });
  expect(usage).toMatchInlineSnapshot(`
    [
      "taskloom --version --store --dir --user --actor --lease --read-only --url --sync --sync-ref --proof --verify --prepare --verify-timeout --json",
      "add --literal --title --description --priority --due --tags --project --parent-id --depends-on --waiting-on --not-before --assigned-to --links --must-pass --blocks",
      "list --status --include-completed --query --priority --tag --project --parent-id --assigned-to --due-by --sort --limit --cursor --all",
      "ready --query --priority --tag --project --parent-id --assigned-to --due-by --sort --limit --cursor --all",
      "search --status --include-completed --priority --tag --project --parent-id --assigned-to --due-by --sort --limit --cursor --all",
      "next --tag --project --parent-id",
      "show --full",
      "edit --title --description --priority --due --tags --project --parent-id --depends-on --waiting-on --not-before --assigned-to --links --must-pass --add-tags --remove-tags --add-depends-on --remove-depends-on --status --note --clear --if-version --force",
      "note",
      "answer --if-version",
      "allow --if-version",
      "deny --if-version",
      "start --note --force",
      "claim --tag --project --parent-id --force",
      "done --note --worktree --if-version --force",
      "verify",
      "diff --stat",
      "land --into --push --pull-request --pull-request-api --dry-run",
      "revert --note --into --push",
      "plan --with --run --timeout --budget --max-tokens",
      "work --jobs --into --attempts --run --timeout --budget --max-tokens --tag --project --parent-id --watch --notify --push --pull-request --pull-request-api --yes --dry-run",
      "delete --if-version --force",
      "undo --change",
      "log --by --change --after --before --order --limit --attempt",
      "standup --since",
      "summary",
      "import --dry-run --update --column --format --date-order --encoding",
      "export --output --format",
      "sync --remote --ref --merge --status --off",
      "restore --yes --list",
      "purge --yes --dry-run",
      "init --proof --no-proof --import --no-import --share --no-share",
      "setup --global --local --proof --no-proof --agent --no-agent --no-hooks --direct --print --remove",
      "prime --hook",
      "worktree-hook --allow",
      "doctor --repair",
    ]
  `);
});

test.each([40, 80])("rows with wide characters fit %i columns, and keep their remarks", (width) => {
  const task = { id: "T-001", status: "pending", completed: false, priority: "high" } as const;
  const rows = ["報告書".repeat(30), "👩‍👩‍👧 é".repeat(30)].map((title) => ({
    ...task,
    title,
    blocked_by: ["T-002"],
  }));
  const lines = flatTable(rows, width).map((line) =>
    spansOf(line)
      .map(({ text }) => text)
      .join(""),
  );
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(width);
  expect(lines.filter((line) => line.endsWith("waits for T-002"))).toHaveLength(2);
});
