import { cutText, type TaskloomError } from "@taskloom/core";
import type { GitResult } from "@taskloom/system";
import { syncError } from "../errors.js";
import { withoutSecrets } from "../words.js";

const NOISE =
  /^(remote: )?(hint:|warning:|Enumerating|Counting|Compressing|Writing|Receiving|Resolving|Unpacking|Delta|Total|To \S+$|Done$|Please make sure|and the repository|error: failed to push)/;
const NEEDS_LOGIN =
  /could not read (Username|Password)|Authentication failed|Permission denied \(|Host key verification|error: 401/i;
const CAUSE_LENGTH = 600;
/** A task's file with its line, or a link. Hosts put these last, where a long message is cut. */
const POINTER = /tasks\/\d+\/T-\d+\.json(:\d+)?|https?:\/\/[^\s;]+/g;
const POINTERS_KEPT = 10;

/** What git or the remote said, on one line that is safe to show. */
export function causeOf({ stderr }: GitResult, more = ""): string {
  const said = `${stderr}\n${more}`
    .split(/[\r\n]+/)
    .filter((line) => !NOISE.test(line.trim()))
    .map((line) => line.replace(/^(\s*(fatal|error|remote):)+|[—=*-]{2,}(?=\s|$)/g, ""))
    .map((line) => line.replace(/[\p{C}\s]+/gu, " ").replace(/^ ?(- )?|\.? ?$/g, ""));
  const whole = withoutSecrets([...new Set(said)].filter(Boolean).join("; "));
  const start = cutText(whole, CAUSE_LENGTH);
  const cutOff = [...new Set(whole.match(POINTER))].filter((pointer) => !start.includes(pointer));
  return [start || "git gave no reason", ...cutOff.slice(0, POINTERS_KEPT)].join(" ");
}

/** The failures that fetching and pushing have in common. `name` is the remote's, safe to show. */
export function accessFailure(name: string, result: GitResult, silenceMs = 0): TaskloomError | undefined {
  if (result.stopped === "timed_out")
    return syncError(
      "remote_timeout",
      `${name} did not answer in time (the limit is ${silenceMs / 1000} s).`,
    );
  if (/unknown option/.test(result.stderr))
    return syncError("git_failed", "Sharing needs git 2.29 or later.");
  if (!NEEDS_LOGIN.test(result.stderr)) return undefined;
  return syncError(
    "remote_needs_login",
    `${name} asks for a password or a key (${causeOf(result)}). Set up git's credentials, so that \`git push\` works without asking.`,
  );
}

function adviceOn(cause: string, ref: string, byRule: boolean): string {
  const named = [...new Set(cause.match(/T-\d+(?=\.json)/g))];
  if (named.length > 0) return ` Take what it objects to out of ${named.join(", ")}, and sync again.`;
  if (!ref.startsWith("refs/heads/") && /hidden ref|funny ref|refs\/heads/.test(cause))
    return " If it takes only branches, use `taskloom sync --ref refs/heads/taskloom`.";
  return byRule
    ? ` If that is a rule for commits, exempt ${ref} from it, or keep the list in another repository with --remote.`
    : "";
}

/** For a push that failed although the remote can be read, and no other clone was first. */
export function pushRefusal(name: string, ref: string, result: GitResult): TaskloomError {
  const rejection = /\[(remote )?rejected\].*/.exec(result.stdout)?.[0] ?? "";
  const cause = causeOf(result, rejection);
  const advice = adviceOn(cause, ref, rejection.startsWith("[remote"));
  // A space keeps the bracket out of a link that ends the cause.
  const shown = cause.replace(/https?:\S+$/, "$& ");
  return syncError(
    "push_refused",
    `${name} refused the push (${shown}), so changes stay in this clone.${advice}`,
  );
}
