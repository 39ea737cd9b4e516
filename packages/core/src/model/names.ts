export const caseless = (text: string): string => text.normalize("NFC").toLowerCase();

/** A name as people mention it, `@codex`, is the name `codex`. */
export const withoutAt = (name: string): string => name.replace(/^@(?=\S)/, "");

const MOST_PARTS = 5;
/** What Taskloom adds to a client's name, to tell its sessions apart: six letters and digits, not all of them letters. */
const SESSION_SUFFIX = /-(?![a-z]{6})[a-z\d]{6}$/;
const NUMBERED = /^(.+)-\d+$/;

/** An actor for one session of a program, such as `codex-v8m0ux`. What is reserved for `codex` is free for it. */
export function sessionName(program: string): string {
  for (;;) {
    const name = `${program}-${Math.random().toString(36).slice(2, 8)}`;
    if (SESSION_SUFFIX.test(name)) return name;
  }
}

/** `claude`, `claude-code` and `claude-code-v8m0ux`. */
function beginnings(name: string): string[] {
  const breaks = [...name.matchAll(/(?<=.)[-/]/g)].slice(0, MOST_PARTS);
  return [...breaks.map(({ index }) => name.slice(0, index)), name];
}

/** Every beginning of a name, and of its part after the last slash. Index keys are made from these, and are stored. */
export function beginningsOf(name: string): string[] {
  const whole = caseless(name);
  const client = whole.slice(whole.lastIndexOf("/") + 1);
  return [...new Set([...beginnings(whole), ...(client ? beginnings(client) : [])])];
}

/** A session answers to each beginning of its name, `worker-2` to `worker` too, and `ann-marie` only to `ann-marie`. */
function formsOf(part: string): string[] {
  if (SESSION_SUFFIX.test(part)) return beginnings(part);
  return [...(NUMBERED.exec(part)?.slice(1) ?? []), part];
}

/** The names that an actor answers to. One with a token, such as `laptop/codex-v8m0ux`, answers to `laptop` and `codex`. */
export function namesOf(actor: string): string[] {
  const parts = caseless(withoutAt(actor)).split("/");
  const fromStart = parts.flatMap((part, index) =>
    formsOf(part).map((form) => [...parts.slice(0, index), form].join("/")),
  );
  return [...new Set([...fromStart, ...formsOf(parts.at(-1) ?? "")])].filter(Boolean);
}

/** Whether a name means this actor. `codex` means `codex-v8m0ux`, in any letter case, and `cod` does not. */
export const matchesName = (name: string, actor: string): boolean =>
  namesOf(actor).includes(caseless(withoutAt(name)));
