import type { IncomingMessage } from "node:http";
import { LIMITS, TaskloomError } from "@taskloom/core";
import { decodeText } from "@taskloom/system";
import { requestTooLarge } from "@taskloom/tools";

/** Reads Node's own stream: hono's body limit would build a web stream for each request, which costs more than the call. */
export function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const cutOff = (): void =>
      reject(new TaskloomError("VALIDATION_ERROR", "The request was cut off. Send it again."));
    if (request.destroyed) return cutOff();
    if (Number(request.headers["content-length"]) > LIMITS.requestBytes) return reject(requestTooLarge());
    const chunks: Buffer[] = [];
    let size = 0;
    const collect = (chunk: Buffer): void => {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= LIMITS.requestBytes) return;
      request.off("data", collect);
      reject(requestTooLarge());
    };
    request.on("data", collect).on("error", cutOff);
    request.on("end", () => resolve(Buffer.concat(chunks)));
  });
}

/** Undefined where the bytes are not JSON, or not text. */
export function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(decodeText(body));
  } catch {
    return undefined;
  }
}
