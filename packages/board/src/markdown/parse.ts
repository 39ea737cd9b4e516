import MarkdownIt, { type Token } from "markdown-it";

// Agents write notes as they would a chat message, so a line break is kept.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
// Otherwise a file name such as README.md would become a link.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

// A question about &amp; is not one about &.
parser.disable("entity");

/** Marks that are part of a name, a path or code. Each is tried where a run of one mark starts. */
const PART_OF_A_NAME = [
  // Every underscore, as in __init__.py and _private_. Emphasis takes asterisks.
  /_+/y,
  // src/**/*.js, *.test.ts, *_test.go, a*b, count(*)
  /(?<=[/\\])\*+|\*+(?=[/\\]|[._]\w)|(?<=[a-z\d])\*+(?=[a-z\d])|(?<=\()\*(?=\))/iy,
  // A backslash, unless it keeps an asterisk or a backtick from being a mark: src\__tests__, \d+\.\d+, lib\*.js
  /\\+(?![\\*`])|(?<=[\w:])\\(?=\*[.*\\])|\\(?<=\\\w+\\)/y,
  // handlers[name](event), pages/[slug](old).js
  /(?<=[\w/])\[/y,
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
