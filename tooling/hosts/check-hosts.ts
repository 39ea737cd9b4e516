// Started by main.ts, inside a network namespace that has only loopback.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { cliData } from "../test-support/cli.js";
import { createSandbox } from "../test-support/sandbox.js";
import { withoutAgentPrograms } from "../test-support/unattended.js";
import { checkWork } from "./check-work.js";
import { HOSTS, type Host } from "./hosts.js";
import { startScriptedModel } from "./scripted-model.js";

const [node = "", folder = "", only = "", ...names] = process.argv.slice(2);
const TITLE = "Renew the staging certificate";
const DESCRIPTION = "The old one ends on Friday";
const PATIENCE_MS = 120_000;

if (Object.keys(networkInterfaces()).join() !== "lo") {
  throw new Error("This machine's network is in reach, so no client was started. Run npm run hosts.");
}

function report(
  host: Host,
  part: string,
  results: Record<string, boolean>,
  output: string,
  requests: string[],
): boolean {
  const { version } = JSON.parse(
    readFileSync(join(folder, "node_modules", host.package, "package.json"), "utf8"),
  );
  const lines = Object.entries(results).map(
    ([claimed, holds]) => `  ${holds ? "ok    " : "FAILED"}  ${claimed}\n`,
  );
  const passed = Object.values(results).every(Boolean);
  process.stdout.write(
    `${host.package} ${version}, ${part}\n${lines.join("")}${passed ? "" : `${output.slice(-12_000)}\n`}`,
  );
  if (!passed) writeFileSync(join(folder, `${host.client}-requests.jsonl`), requests.join("\n"));
  return passed;
}

async function checkAsClient(host: Host, argsFor: NonNullable<Host["args"]>): Promise<boolean> {
  const sandbox = createSandbox();
  withoutAgentPrograms(sandbox, node);
  let calledAt = -1;
  const model = await startScriptedModel(host.dialect, (offered, position) => {
    const tool = calledAt < 0 ? offered.find(({ name }) => name?.endsWith("claim_task")) : undefined;
    if (tool) calledAt = position;
    return tool && { ...tool, args: {} };
  });
  try {
    sandbox.git("init");
    // A stand-in for the socket of an SSH agent, to see whether the client passes the variable on.
    const socket = join(sandbox.home, "agent.sock");
    const env = {
      ...sandbox.env,
      ...host.prepare(sandbox, model.url),
      SSH_AUTH_SOCK: socket,
    };
    await cliData(sandbox, ["init", host.client]);
    await cliData(sandbox, ["add", TITLE, "--description", DESCRIPTION]);

    // Has the server, which Node starts with the entry's arguments, write down what it was given.
    const [spy, seen] = [join(sandbox.home, "spy.cjs"), join(sandbox.home, "seen.json")];
    writeFileSync(seen, "{}");
    writeFileSync(spy, `require("fs").writeFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env));`);
    const { file } = await cliData(sandbox, ["setup", host.client]);
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(
        /"?args"?(:| =) \[/,
        (start) => `${start}"--require", ${JSON.stringify(spy)}, `,
      ),
    );

    const installed = join(folder, "node_modules", host.package);
    const args = [join(installed, host.script), ...argsFor("Carry on with the project.")];
    const run = await new Promise<{ failed: boolean; output: string }>((resolve) => {
      const options = { cwd: sandbox.dir, env, timeout: PATIENCE_MS };
      execFile(node, args, options, (error, stdout, stderr) =>
        resolve({ failed: error !== null, output: stdout + stderr }),
      ).stdin?.end();
    });

    const { task } = await cliData(sandbox, ["show", "1"]);
    const { changes } = await cliData(sandbox, ["log", "1"]);
    const claim = changes.find(({ action }: { action: string }) => action === "claim");
    const before = model.requests[Math.max(calledAt, 0)] ?? "";
    const results = {
      "the client ends without an error": !run.failed,
      "the hook's text reaches the model": before.includes("task-data") && before.includes(TITLE),
      "so do the project's instructions": before.includes("keep no other to-do list"),
      "the tools are offered without a search": calledAt >= 0,
      [`a call lands on the list (${task.id} claimed by ${claim?.actor})`]: claim !== undefined,
      "its reply reaches the model": model.requests
        .slice(calledAt + 1)
        .some((body) => body.includes(DESCRIPTION)),
      "SSH_AUTH_SOCK reaches the server": JSON.parse(readFileSync(seen, "utf8")).SSH_AUTH_SOCK === socket,
    };
    return report(host, "as a client", results, run.output, model.requests);
  } finally {
    model.close();
    await sandbox.dispose();
  }
}

for (const host of HOSTS.filter(({ client }) => names.includes(client))) {
  if (host.args && only !== "work" && !(await checkAsClient(host, host.args))) process.exitCode = 1;
  if (only === "client") continue;
  const { results, output, requests } = await checkWork(host, node, folder);
  if (!report(host, "driven by taskloom work", results, output, requests)) process.exitCode = 1;
}
