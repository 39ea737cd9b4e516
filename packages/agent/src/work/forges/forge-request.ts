import { cutText } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { conflict } from "../../refusals.js";
import { causeOf, proxyFetch } from "../proxy-fetch.js";

interface Endpoint {
  name: string;
  headers: Record<string, string>;
  /** What to do about a token that is turned down. */
  tokenAdvice: string;
}

/** The host's own words for each refusal. They are all that tells "it exists already" from other refusals. */
const hostsWords = new WeakMap<object, string>();

export type ForgeRequest = <Reply>(method: string, url: string, body?: object) => Promise<Reply>;

function parse(
  text: string,
): { message?: string; errors?: { message?: string; field?: string }[] } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function forgeRequest({ name, headers, tokenAdvice }: Endpoint): ForgeRequest {
  return async <Reply>(method: string, url: string, body?: object): Promise<Reply> => {
    const unreachable = (error: unknown): never => {
      const cause = causeOf(error);
      throw conflict(
        `The branch is pushed, but ${name} could not be reached at ${new URL(url).host} (${cause}). Try again.`,
        "host_unreachable",
        { cause },
      );
    };
    const response = await proxyFetch(url, {
      method,
      headers: { "user-agent": "taskloom", ...headers, ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
      // The token is for this host alone.
      redirect: "manual",
      signal: AbortSignal.timeout(30_000),
    }).catch(unreachable);
    const { status } = response;
    const reply = parse(await response.text().catch(unreachable));
    if ((status === 200 || status === 201) && reply) return reply as Reply;
    const causes = [reply?.message, ...(reply?.errors ?? []).map((each) => each.message ?? each.field)];
    const said = cutText(redactSecrets(causes.filter(Boolean).join(": ")), 500);
    // Azure answers a bad token with its sign-in page, as a 203 or a redirect. Both hosts hide a private repository.
    const advice = [203, 302, 401, 403, 404].includes(status)
      ? tokenAdvice
      : status === 301 || status === 307
        ? "The repository has moved: update the remote's URL"
        : "Mend that";
    const error = conflict(
      `The branch is pushed, but ${name} answered ${status}${said && ` (${said})`}. ${advice}, and try again.`,
      "host_refused",
      { status },
    );
    hostsWords.set(error, said);
    throw error;
  };
}

/** For a `catch`: turns the refusal that says this into undefined. */
export const unlessSaid =
  (words: RegExp) =>
  (error: unknown): undefined => {
    if (words.test(hostsWords.get(error as object) ?? "")) return undefined;
    throw error;
  };
