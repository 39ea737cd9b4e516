import { isBacklogTask } from "./backlog/read-backlog.js";
import { filled, findHeader, firstRows } from "./csv/find-header.js";
import type { ChosenColumns } from "./formats.js";
import { hasChecklist, noBoxes } from "./markdown/read-markdown.js";
import { refusal } from "./records/reading.js";

const JSON_START = /^\s*(?:<{7} .*\n)?(?:\{|\[\s*(?:[{["]|\]\s*$)|\[\s*\n)/;

/** "json" stands for each of the JSON formats. The file's name only settles what the content leaves open. */
export function detectFormat(
  text: string,
  name: string,
  chosen?: ChosenColumns,
): "json" | "backlog" | "csv" | "markdown" {
  if (JSON_START.test(text)) return "json";
  if (isBacklogTask(text)) return "backlog";
  const isNamed = (extension: string): boolean => new RegExp(`\\.(${extension})$`, "i").test(name);
  if (isNamed("md|markdown") && hasChecklist(text)) return "markdown";
  if (isNamed("md|markdown") && /^#{1,6} /m.test(text)) throw noBoxes();
  // A spreadsheet's cell may hold a checklist, and a checklist may have a table above it.
  const header = findHeader(text, chosen);
  const isTable = header && filled(header.cells) > 1 && header.delimiter !== "|";
  if (header && (isNamed("[ct]sv") || (isTable && !hasChecklist(header.above.map(String).join("\n")))))
    return "csv";
  if (hasChecklist(text)) return "markdown";
  if (isNamed("jsonl?")) return "json";
  if (isNamed("[ct]sv") || (header?.number === 1 && !/^\s*[#|]/.test(text))) return "csv";
  // The reader shows a table's unknown headers, and how to name them.
  const [names = [], ...rows] = firstRows(text);
  if (
    filled(names) > 1 &&
    rows.length > 0 &&
    rows.every((cells) => filled(cells) === 0 || cells.length === names.length) &&
    !/^\s*[#|]/.test(text)
  )
    return "csv";
  if (isNamed("md|markdown")) throw noBoxes();
  throw refusal(
    'it is not a task list: it holds no JSON, no checkbox such as "- [ ]", and no header row with a Title column. ' +
      "See taskloom import --help for the formats. `taskloom plan` turns a written plan into tasks.",
  );
}
