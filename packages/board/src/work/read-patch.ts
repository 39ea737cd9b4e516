export interface PatchLine {
  kind: "same" | "added" | "removed" | "hunk" | "remark";
  text: string;
  /** Its number in the file as it was, and as it is. */
  before?: number;
  after?: number;
}

export interface FilePatch {
  path: string;
  /** Such as "new", or "renamed from a.js". */
  remarks: string[];
  lines: PatchLine[];
  added: number;
  removed: number;
  /** It ends too early, so the counts are too low. */
  isCut: boolean;
}

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

/** The last line of a patch that is whole without any hunk, as for an empty, renamed or binary file. */
const ENDS_A_HEADER = /^(index|new mode|rename to|Binary files) /;

/** Git puts an unusual path in quotes, with its bytes in octal. */
function unquoted(path: string): string {
  if (!path.startsWith('"')) return path.replace(/\t$/, "");
  return path.replace(/^"|"\t?$/g, "").replace(/(?:\\[0-7]{3})+|\\(.)/g, (octals, letter?: string) => {
    if (letter) return ESCAPES[letter] ?? letter;
    const bytes = octals.split("\\").slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => Number.parseInt(byte, 8)));
  });
}

function readHeader(header: string[]): Pick<FilePatch, "path" | "remarks"> {
  const after = (start: string): string | undefined =>
    header.find((line) => line.startsWith(start))?.slice(start.length);
  // Unless it is renamed, the first line names the file twice, so its second half is the name.
  const both = after("diff --git ") ?? "";
  const [from, to] = [after("rename from "), after("rename to ")];
  const remarks = [
    after("new file mode") !== undefined && "new",
    header.some((line) => /^(new|deleted|index) .* 120000$/.test(line)) && "symbolic link",
    after("deleted file mode") !== undefined && "deleted",
    from && `renamed from ${unquoted(from)}`,
    after("new mode ") && (after("new mode ") === "100755" ? "now executable" : "no longer executable"),
    (after("Binary files ") ?? after("GIT binary patch")) !== undefined && "binary",
  ];
  return {
    path: to ? unquoted(to) : unquoted(both.slice((both.length + 1) / 2)).replace(/^b\//, ""),
    remarks: remarks.filter((remark): remark is string => Boolean(remark)),
  };
}

/** Reads one file's part of git's diff. It may end anywhere, since a huge one is cut, and the `diff` package refuses that. */
export function readPatch(patch: string): FilePatch {
  const all = patch.replace(/\n$/, "").split("\n");
  const firstHunk = all.findIndex((line) => line.startsWith("@@"));
  const header = firstHunk < 0 ? all : all.slice(0, firstHunk);
  let [before, after, end] = [0, 0, 0];
  const lines = all.slice(header.length).map((line): PatchLine => {
    const text = line.slice(1).replace(/\r$/, "");
    const hunk = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(line);
    if (hunk) {
      [before, after] = [Number(hunk[1]), Number(hunk[3])];
      end = before + Number(hunk[2] ?? 1) + after + Number(hunk[4] ?? 1);
      return { kind: "hunk", text: line };
    }
    if (line.startsWith("+")) return { kind: "added", text, after: after++ };
    if (line.startsWith("-")) return { kind: "removed", text, before: before++ };
    if (line.startsWith(" ")) return { kind: "same", text, before: before++, after: after++ };
    return { kind: "remark", text: line };
  });
  const count = (kind: PatchLine["kind"]): number => lines.filter((line) => line.kind === kind).length;
  // Git's own remarks start with a backslash, and any other stands in for what was cut.
  const isCut =
    firstHunk < 0
      ? patch !== "" && !ENDS_A_HEADER.test(header.at(-1) ?? "")
      : before + after < end || lines.some(({ kind, text }) => kind === "remark" && text[0] !== "\\");
  return { ...readHeader(header), lines, added: count("added"), removed: count("removed"), isCut };
}
