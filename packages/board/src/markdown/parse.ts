import MarkdownIt, { type Token } from "markdown-it";

// Agents write notes as they would a chat message, so a line break is kept.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
// Otherwise a file name such as README.md would become a link.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** Marks that are part of a name, a path or a pattern. Each is tried where a run of one mark starts. */
const PART_OF_A_NAME = [
  // __init__.py, src/_app_/a.js, _config.yml
  /_{2,}|_(?=[/\\]|\w*[./\\]\w)|(?<=[/\\.])_(?=\w)/y,
  // src/**/*.js, *.test.ts, *_test.go, a*b
  /(?<=[/\\])\*+|\*+(?=[/\\]|[._]\w)|(?<=[a-z\d])\*+(?=[a-z\d])/iy,
  // src\__tests__, C:\app\.env, lib\*.js, \\server
  /(?<=[\w:])\\(?=__|\.\w|\*[.*\\])|\\(?<=\\\w+\\)|\\\\(?=\w)/y,
];

parser.inline.ruler.before("escape", "names", (state, silent) => {
  for (const pattern of PART_OF_A_NAME) {
    pattern.lastIndex = state.pos;
    const marks = pattern.exec(state.src)?.[0];
    if (!marks) continue;
    if (!silent) state.pending += marks;
    state.pos += marks.length;
    return true;
  }
  return false;
});

export const parseMarkdown = (text: string): Token[] => parser.parse(text, {});
