import { getHeapStatistics } from "node:v8";

const GIB = 2 ** 30;
/** A restore is one change, so the whole list is in memory with what is made of it. */
const HEAP_PER_BYTE = 2.5;

/** The lines of UTF-8 text that may be longer than a string can be. */
export function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = bytes.toString("hex", 0, 3) === "efbbbf" ? 3 : 0; start < bytes.length; ) {
    const found = bytes.indexOf(10, start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.toString("utf8", start, bytes[end - 1] === 13 ? end - 1 : end);
    start = end + 1;
  }
}

/** If a list file of this size will not fit in the heap, the end of a sentence about it that says what to do. */
export function heapShortage(bytes: number): string | undefined {
  if (bytes * HEAP_PER_BYTE <= getHeapStatistics().heap_size_limit) return undefined;
  const megabytes = Math.ceil((bytes * HEAP_PER_BYTE * 2) / GIB) * 1024;
  return `needs more memory than Node allows itself. Run it again with NODE_OPTIONS=--max-old-space-size=${megabytes}.`;
}
