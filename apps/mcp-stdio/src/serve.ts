import { chooseServer, localWorkplace, locateList, type ParsedFlags, readSettings } from "@taskloom/config";
import { cutText, sessionName, TaskloomError } from "@taskloom/core";
import { openConnection } from "@taskloom/mcp/serve";
import { openLocalList } from "./local-list.js";
import { proverFor } from "./proof.js";
import { StdioTransport } from "./stdio-transport.js";

// Stdout belongs to the protocol.
const log = (line: string): void => console.error(`taskloom-mcp: ${line}`);

const logError = (error: unknown): void =>
  log(error instanceof TaskloomError ? error.message : String((error as Error)?.stack ?? error));

const logRequest = (method: string, ms: number): void => log(`${JSON.stringify(method)} ${ms.toFixed(1)} ms`);

/**
 * Two windows of one editor are two actors, so the client's name alone is not enough. The first name stays, since a
 * client of revision 2026-07-28 may leave it out of a request, and must still hold its claims.
 */
function actorNamer(isForHeader: boolean): (clientName: string | undefined) => string {
  let actor: string | undefined;
  return (clientName = "") => {
    const name = clientName.replace(isForHeader ? /[^ -~]/g : /\p{C}/gu, "").trim() || "agent";
    actor ??= sessionName(isForHeader ? name.slice(0, 60) : cutText(name, 60));
    return actor;
  };
}

function clientHasGone(): Promise<unknown> {
  return new Promise((resolve) => {
    process.stdin.on("end", resolve).on("error", resolve);
    process.stdout.on("error", resolve);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
}

/** Resolves once the client has gone, its calls are answered and the list is closed. */
export async function serve(flags: ParsedFlags, version: string): Promise<void> {
  const settings = readSettings(flags);
  const { user: owner, readOnly, dir } = settings;
  const location = await locateList({ ...settings, server: chooseServer(flags) });
  const anyUser = flags.isOn("multi-user");
  // A backend's users do not work in its folder.
  const workplace = anyUser ? undefined : localWorkplace({ dir, resident: true });
  const prover = await proverFor(flags, dir, location);

  const leaving = new AbortController();
  const setting = { flags, settings, workplace, prover, leaving: leaving.signal, onError: logError };
  const { catalogue, close } =
    location.server === undefined
      ? await openLocalList(location, setting)
      : (await import("./forwarder.js")).openForwarder(location, setting);
  const actor = settings.actor ?? actorNamer(location.server !== undefined);
  const caller = { owner, actor, readOnly, anyUser, workplace, prover };
  const transport = new StdioTransport(
    (send) => openConnection({ catalogue, caller, version, subscriptions: true }, send),
    flags.isOn("debug") ? logRequest : undefined,
  );

  const gone = clientHasGone();
  transport.start();
  log(`serving ${location.name} on stdio`);
  await gone;

  leaving.abort();
  await Promise.all([prover?.close(), transport.close()]);
  await close();
}
