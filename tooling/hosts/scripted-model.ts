import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Call, Dialect, OfferedTool } from "./dialects.js";

export interface ScriptedModel {
  url: string;
  /** The body of each request for a turn, in order. */
  requests: string[];
  close(): void;
}

/** Gives the call to make, an HTTP status to fail with, or nothing to say "Done.". `position` is in `requests`. */
export type Script = (offered: OfferedTool[], position: number) => Call | number | undefined;

/** A model on loopback that follows a script. */
export async function startScriptedModel(dialect: Dialect, script: Script): Promise<ScriptedModel> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!dialect.isTurn(request.url?.split("?")[0] ?? "")) return void response.writeHead(404).end();
    const position = requests.push(body) - 1;
    const next = script(dialect.tools(JSON.parse(body)), position);
    if (typeof next === "number") {
      const headers = { "content-type": "application/json", "retry-after": "1" };
      return void response.writeHead(next, headers).end(JSON.stringify(dialect.error(next)));
    }
    const events = dialect
      .turn(next, position)
      .map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
