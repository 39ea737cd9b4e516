import type { DispatcherState, Preview, WorkEvent } from "@taskloom/agent";
import { localWorkplace, readApiUrl } from "@taskloom/config";
import { onWire } from "@taskloom/tools";
import type { Command, OptionValues } from "commander";
import { action, type Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { confirm } from "../terminal/confirm.js";
import type { Line } from "../terminal/line.js";
import { stderr, stdout } from "../terminal/output.js";
import { notify } from "../work/notify.js";
import { addAgentOptions, editorsFrom, readNumber, withSurroundings } from "../work/surroundings.js";
import { eventLine, liveLines, nextCommand, previewLines, reportLines } from "../work/work-lines.js";
import { examples } from "./examples.js";
import { SCOPE, withScope } from "./scope-options.js";
import { addToolOptions, type InputOf } from "./tool-options.js";

const NEEDS_A_PERSON: readonly WorkEvent["event"][] = ["waiting", "dropped"];

/** Prints events as lines or as JSON. On a terminal it keeps the live view below them. */
function createScreen(json: boolean) {
  let state: DispatcherState | undefined;
  const draw = (above: Line[] = []): void =>
    stdout.redraw(above, state ? liveLines(state, stdout.width, process.stdout.rows || 24) : []);
  const isLive = stdout.isTerminal && !json;
  const ticking = isLive ? setInterval(() => state && draw(), 1000) : undefined;
  return {
    onEvent: (event: WorkEvent): void =>
      json ? stdout.printJson(onWire(event)) : draw([eventLine(event, stdout.width)]),
    onState(now: DispatcherState): void {
      if (!isLive) return;
      state = now;
      draw();
    },
    close(): void {
      clearInterval(ticking);
      state = undefined;
      draw();
    },
  };
}

async function work(
  context: Context,
  names: string[],
  options: OptionValues,
  scope: InputOf<"claim_task">,
): Promise<Outcome | undefined> {
  const { json, settings } = context;
  const [jobs, attempts] = [readNumber("jobs", options.jobs), readNumber("attempts", options.attempts)];
  const api = context.values.text("pull-request-api");
  const agent = await import("@taskloom/agent");
  const editors = editorsFrom(agent, names, options.run);
  let notifying = Promise.resolve();
  const tell = (event: object): void => {
    if (!options.notify) return;
    notifying = notifying.then(async () => {
      const fault = await notify(options.notify, settings.dir, onWire(event));
      if (fault) stderr.print([`taskloom: The command of --notify ${fault}.`]);
    });
  };

  const here = await localWorkplace({ dir: settings.dir, resident: true }).here();
  const screen = createScreen(json);
  const report = await withSurroundings(context, options, (surroundings) =>
    agent.dispatch({
      ...surroundings,
      ...{ editors, scope, jobs, attempts, into: options.into, push: options.push, watch: options.watch },
      process: here?.process,
      pullRequest: options.pullRequest && { apiUrl: api && readApiUrl(api) },
      confirm(preview: Preview) {
        stderr.status("");
        if (json) stdout.printJson({ event: "preview", ...onWire(preview) });
        else
          stdout.print([
            ...previewLines(
              preview,
              { cost: surroundings.budget, tokens: surroundings.maxTokens },
              stdout.width,
            ),
            "",
          ]);
        const wouldSpend = preview.readyTotal > 0 || options.watch || options.pullRequest;
        return !options.dryRun && (options.yes || !wouldSpend || confirm("Start?"));
      },
      onState: screen.onState,
      onEvent(event) {
        screen.onEvent(event);
        if (NEEDS_A_PERSON.includes(event.event)) tell(event);
      },
    }),
  ).finally(screen.close);

  if (options.dryRun) return undefined;
  const next = nextCommand(report, options.into === undefined);
  const data = onWire({ event: "ended", ...report, next });
  if (report.ended === "declined")
    return { data, failed: true, lines: () => [], hint: "Nothing was started. --yes starts without asking." };
  tell(data);
  await notifying;
  return {
    data,
    failed: !report.allLanded || report.ended === "error",
    lines: (width) => reportLines(report, next, width),
  };
}

export function workCommand(program: Command): void {
  const command = program
    .command("work")
    .description("Have agents work the list unattended, and land what the tests accept")
    .argument("[program...]", "claude-code, codex, gemini or opencode (default: those that are installed)")
    .option("-j, --jobs <count>", "How many tasks are worked at once (default: 2)")
    .option("--into <branch>", "The branch to land on (default: taskloom/ and the current branch's name)")
    .option("--attempts <count>", "How many attempts a task gets before it goes to a person (default: 3)");
  addAgentOptions(command);
  const toScope = addToolOptions(command, "claim_task", SCOPE);
  command
    .option("--watch", "Stay when nothing more can be done, and take up answers and new work")
    .option("--notify <command>", "Give this command JSON when something needs a person, and at the end")
    .option("--push", "Land on the remote's branch")
    .option("--pull-request", "Open a pull request at the end")
    .option("--pull-request-api <url>", "A proxy for GitHub's or Azure's API; it gets the token")
    .option("-y, --yes", "Start without asking")
    .option("--dry-run", "Check and show what it would do, and start nothing")
    .addHelpText(
      "after",
      examples(
        "work",
        "work claude-code codex --jobs 4 --pull-request",
        "work claude-code --tag ui --budget 20 --yes",
        "work --run ./my-agent --watch",
      ),
    )
    .action(
      action((context, names: string[], options: OptionValues) =>
        work(context, names, options, withScope(toScope(options))),
      ),
    );
}
