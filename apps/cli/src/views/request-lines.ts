import type { WireTask } from "@taskloom/tools";
import { type Field, wrapped } from "../terminal/layout.js";
import type { Line, Style } from "../terminal/line.js";
import { section, someOf } from "./section.js";
import { localTime } from "./task-facts.js";

/** With the version that was shown, the command allows nothing that has taken the request's place since. */
export const howToSettle = (id: string, version?: number): string =>
  `taskloom allow ${id}${version ? ` --if-version ${version}` : ""}, or taskloom deny ${id} [WHY]`;

/** What a person is asked to allow, and what one has allowed. */
export function consentFields({ id, version, request, allowed, waiting_on }: WireTask): Field[] {
  const what = someOf(allowed?.files?.map(({ path }) => path)) || allowed?.commit?.slice(0, 12);
  return [
    ["Request", request && request.text !== waiting_on && request.text, "magenta"],
    ["To settle it", request && howToSettle(id, version)],
    ["Allowed", allowed && what && `${what}\n(${allowed.by}, ${localTime(allowed.at)})`, "green"],
  ];
}

const STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "dim" };

const NOT_HERE =
  "It is not in this list. Read it in the clone that asked. Allowing covers only that very change.";

export function requestDiff({ request }: WireTask, width: number): Line[] {
  const lines = request && request.kind !== "plan" ? (request.diff ?? NOT_HERE).split("\n") : [];
  return section(
    "The change to allow",
    lines.flatMap((line) => wrapped("  ", line, width, STYLES[line[0] ?? ""])),
  );
}
