import { UsageError } from "@taskloom/config";
import { LIMITS } from "@taskloom/core/fields";
import { decodeText } from "@taskloom/system";
import { stderr } from "./output.js";

function decode(bytes: Buffer): string {
  try {
    const text = decodeText(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // It is refused below.
  }
  throw new UsageError("The standard input is not text in UTF-8. Save it as that, and try again.");
}

async function readInput(): Promise<string> {
  if (process.stdin.isTTY)
    stderr.print([`Type the text, then ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"}.`]);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > LIMITS.requestBytes) {
      throw new UsageError(`The standard input is over the limit of ${LIMITS.requestBytes / 1024 ** 2} MiB.`);
    }
    chunks.push(chunk);
  }
  const text = decode(Buffer.concat(chunks)).replace(/\r\n?/g, "\n").trimEnd();
  if (!text) throw new UsageError("The standard input is empty, and - asks for the text from there.");
  return text;
}

/** The arguments, with the standard input in place of a description, note or answer that is "-". */
export async function withInput<Args extends object>(args: Args): Promise<Args> {
  const [name, other] = ["description", "note", "answer"].filter((each) => Reflect.get(args, each) === "-");
  if (other) throw new UsageError(`Only one of --${name} and --${other} can come from the standard input.`);
  return name ? { ...args, [name]: await readInput() } : args;
}
