const COMMENT = /^\s*(\/\/+|#+|\{?\/\*+|\*|<!--|--|;+|(?=\.{3} |…|\[|\())\s*(.{1,160})$/;
const ELLIPSIS = /^[[(]?\s*(\.{3}|…)|(\.{3}|…)\s*[\])]?\s*(\*\/\}?|-->)?\s*$/;
const CODE =
  "(code|file|functions?|methods?|class|implementation|imports|logic|module|tests|contents?|lines)";
const LEFT_OUT = new RegExp(
  `\\b(rest of|remainder of|existing|remaining|previous|original|other) (\\w+ ){0,2}${CODE}\\b|\\b(unchanged|same as before|omitted)\\b`,
  "i",
);
const SAID_OUTRIGHT = new RegExp(
  `^[[(]?(the )?(rest|remainder|everything else|(rest of|remainder of|existing|remaining) (\\w+ ){0,2}${CODE}) ((is|are|remains?|stays?) )?(unchanged|the same|as before|omitted|(goes )?here)\\W*$`,
  "i",
);

/** A comment that stands for code that its writer left out, such as "... rest of the file unchanged". */
export function isPlaceholder(line: string): boolean {
  const [, opener, words] = COMMENT.exec(line) ?? [];
  if (words === undefined) return false;
  // With no comment sign, a line with more punctuation than brackets and dots is code, such as a spread.
  if (opener === "" && /[,;={}]|\.{3}\w/.test(words)) return false;
  return SAID_OUTRIGHT.test(words) || (ELLIPSIS.test(words) && LEFT_OUT.test(words));
}
