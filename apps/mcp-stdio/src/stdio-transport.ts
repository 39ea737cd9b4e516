import { LIMITS } from "@taskloom/core";
import { type Connection, RPC_CODES, type Send, toToolResult } from "@taskloom/mcp/serve";
import { requestTooLarge } from "@taskloom/tools";
import { lineReader } from "./line-reader.js";

// Clients put a request's id before its parameters or after them.
const ID_FIRST = /^(?:(?!"params").)*?"id"\s*:\s*(\d+|"[^"\\]*")/s;
const ID_LAST = /"id"\s*:\s*(\d+|"[^"\\]*")[^{}]*\}\s*$/;

type Message = { id?: unknown; method?: string; params?: { requestId?: unknown } };

/**
 * Carries a connection over stdin and stdout. The SDKs' own transports hang up on a request that is too large, and
 * cannot say which replies are still owed. This one refuses the request and carries on, and lets the server finish
 * its calls before it exits.
 */
export class StdioTransport {
  private readonly connection: Connection;
  private readonly owed = new Map<unknown, { method: string; since: number }>();
  private onAllAnswered?: () => void;
  /** Keeps the lines in order while the first of them waits for its SDK to load. */
  private received: Promise<void> = Promise.resolve();
  private written: Promise<void> = Promise.resolve();

  constructor(
    connect: (send: Send) => Connection,
    private readonly onAnswered?: (method: string, ms: number) => void,
  ) {
    this.connection = connect((message) => this.send(message));
  }

  start(): void {
    const read = lineReader(LIMITS.requestBytes, {
      onLine: (line) => {
        this.received = this.received.then(() => this.receive(line));
      },
      onTooLong: (head, tail) => this.refuseTooLong(head, tail),
    });
    // A last request with no newline after it still counts.
    process.stdin.on("data", read).prependListener("end", () => read(Buffer.from("\n")));
  }

  /** Stops reading, and resolves once every request that was read has its reply written. */
  async close(): Promise<void> {
    // After a signal, stdin is still open and would keep the process up.
    process.stdin.destroy();
    await this.received;
    if (this.owed.size > 0) {
      await new Promise<void>((resolve) => {
        this.onAllAnswered = resolve;
      });
    }
    await this.connection.close();
    await this.written;
  }

  private send(message: Message): void {
    this.written = new Promise((resolve) =>
      process.stdout.write(`${JSON.stringify(message)}\n`, () => resolve()),
    );
    if (!("method" in message)) this.markAnswered(message.id);
  }

  private reply(id: unknown, outcome: { result: object } | { error: object }): void {
    const message = { jsonrpc: "2.0", id, ...outcome };
    this.send(message);
  }

  private fail(id: unknown, code: number, message: string): void {
    this.reply(id, { error: { code, message } });
  }

  private async receive(line: string): Promise<void> {
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      return this.fail(
        undefined,
        RPC_CODES.parseError,
        "That line is not JSON. Send one JSON-RPC message a line.",
      );
    }
    const { id: given, method, params }: Message = Object(json);
    const id = typeof given === "string" || typeof given === "number" ? given : undefined;
    // A cancelled request gets no reply, and a listener gets its own only when the connection closes.
    if (method === "notifications/cancelled") this.markAnswered(params?.requestId);
    else if (typeof method === "string" && id !== undefined && method !== "subscriptions/listen")
      this.owed.set(id, { method, since: performance.now() });
    if (!(await this.connection.receive(json)))
      this.fail(id, RPC_CODES.invalidRequest, "That is not a JSON-RPC 2.0 message.");
  }

  private refuseTooLong(head: string, tail: string): void {
    const idText = (ID_FIRST.exec(head) ?? ID_LAST.exec(tail))?.[1];
    const id = idText && (idText.startsWith('"') ? idText.slice(1, -1) : Number(idText));
    const { code, message, reason, details } = requestTooLarge();
    if (id === undefined || !/"tools\\?\/call"/.test(head + tail))
      this.fail(id, RPC_CODES.invalidRequest, message);
    // Revision 2026-07-28 requires `resultType`, and the earlier ones ignore it.
    else
      this.reply(id, {
        result: {
          ...toToolResult({ success: false, error: { code, message, reason, details } }),
          resultType: "complete",
        },
      });
  }

  private markAnswered(id: unknown): void {
    const request = this.owed.get(id);
    if (request) this.onAnswered?.(request.method, performance.now() - request.since);
    this.owed.delete(id);
    if (this.owed.size === 0) this.onAllAnswered?.();
  }
}
