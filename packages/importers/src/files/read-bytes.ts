import { createReadStream, readFileSync, statSync } from "node:fs";
import { LIMITS } from "@taskloom/core";
import { heapShortage } from "@taskloom/system/large";
import { refusal } from "../records/reading.js";
import { ownExportKind } from "./large-export.js";

const MIB = 2 ** 20;

export function refuseOverLimit(bytes: number): void {
  if (bytes <= LIMITS.importBytes) return;
  throw refusal(
    `it is over the limit of ${LIMITS.importBytes / MIB} MiB for an import. Split it into parts.`,
  );
}

/** Taskloom's own exports have no limit but memory, since whatever `export` writes has to come back. */
function refuseTooLarge(start: Buffer, bytes: number): void {
  if (bytes <= LIMITS.importBytes) return;
  if (!ownExportKind(start)) refuseOverLimit(bytes);
  const shortage = heapShortage(bytes);
  if (shortage) throw refusal(`it ${shortage}`);
}

/** Stops as soon as the input proves too large. `size` is given where it is known beforehand. */
export async function readStream(stream: AsyncIterable<Uint8Array>, size = 0): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let start = Buffer.alloc(0);
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    if (start.length < 4096) start = Buffer.concat([start, chunk.subarray(0, 4096)]);
    length += chunk.length;
    refuseTooLarge(start, Math.max(length, size));
  }
  return Buffer.concat(chunks);
}

export async function readBytes(path: string): Promise<Buffer> {
  const stats = statSync(path);
  if (stats.isFile() && stats.size <= LIMITS.importBytes) return readFileSync(path);
  return readStream(createReadStream(path, { highWaterMark: MIB }), stats.size);
}
