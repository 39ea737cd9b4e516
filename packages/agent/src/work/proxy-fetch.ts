import { cutText } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

const variable = (name: string): string | undefined =>
  (process.env[name.toLowerCase()] || process.env[name])?.trim() || undefined;

/** The proxy that the environment names for this URL, before NO_PROXY is considered. */
function proxyFor({ protocol, hostname }: URL): string | undefined {
  if (protocol === "http:" && LOOPBACK.test(hostname)) return undefined;
  const name = protocol === "http:" ? "HTTP_PROXY" : "HTTPS_PROXY";
  const value = variable(name);
  if (!value) return undefined;
  // git and curl also take a bare host and port.
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  throw new Error(`${name} is not an http or https URL`);
}

let throughProxy: { proxy: string; fetch: typeof fetch } | undefined;

/** `fetch` that honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own ignores. */
export const proxyFetch: typeof fetch = async (input, init) => {
  const proxy = proxyFor(new URL(input instanceof Request ? input.url : input));
  if (!proxy) return fetch(input, init);
  if (throughProxy?.proxy !== proxy) {
    const { default: undici } = await import("undici");
    const dispatcher = new undici.EnvHttpProxyAgent({ httpProxy: proxy, httpsProxy: proxy });
    // Node's fetch is another version of the same library, so their types differ in name only.
    const send = undici.fetch as unknown as (input: unknown, init: object) => Promise<Response>;
    throughProxy = { proxy, fetch: (url, options) => send(url, { ...options, dispatcher }) };
  }
  return throughProxy.fetch(input, init);
};

/**
 * Why a request got no answer. Node says only "fetch failed", and keeps what went wrong, such as an unknown host or a
 * certificate that it does not trust, at the end of a chain of causes.
 */
export function causeOf(error: unknown): string {
  let last = error;
  while (last instanceof Error && last.cause instanceof Error) last = last.cause;
  // With several addresses for one host, each has an error of its own.
  if (last instanceof AggregateError) last = last.errors[0] ?? last;
  const { message = String(last), code = "" } = last as { message?: string; code?: unknown };
  const advice = /CERT|SIGNATURE/.test(String(code))
    ? "; set NODE_EXTRA_CA_CERTS to a file with your organisation's certificate"
    : "";
  return cutText(redactSecrets(message), 300) + advice;
}
