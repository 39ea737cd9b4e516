import { getRequestListener } from "@hono/node-server";
import { type FlagValues, locateStore, openStore, readJoin, readSettings } from "@taskloom/config";
import { createCatalogue } from "@taskloom/tools";
import type { Logger } from "pino";
import { isListOf } from "../access/grant.js";
import { challenger } from "../access/oauth-resource.js";
import { ownTokenVerifier } from "../access/own-tokens.js";
import { createRateLimiter } from "../access/rate-limiter.js";
import { DRIVERS } from "../drivers.js";
import { streamPlaces } from "../feed/open-streams.js";
import { folderTools } from "../folder/folder-tools.js";
import { callerPlaces } from "../proof/place-of-caller.js";
import { createApp } from "../routes/create-app.js";
import { ensureLocalToken } from "../tokens/local-token.js";
import { createTokenIndex, type TokenIndex } from "../tokens/token-index.js";
import { isOwnToken } from "../tokens/token-record.js";
import { within } from "../waiting/within.js";
import { type HttpSettings, readHttpSettings } from "./http-settings.js";
import { listen } from "./listen.js";
import { createLogger } from "./logger.js";
import { welcome } from "./welcome.js";

// A call that runs the tests says that they go on before the request, or a host's patience, runs out.
const [SHARE_OF_TIMEOUT, LONGEST_WAIT_MS] = [0.7, 22_000];
// A shared list may take five seconds of this to send its last changes.
const CLOSE_STORE_MS = 10_000;

// The handlers stay: under npm, one Ctrl+C arrives twice, and the second must not cut the stop short.
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}

function followTokens({ tokenFile: file, oauth }: HttpSettings, log: Logger): TokenIndex {
  return createTokenIndex(file, (state) => {
    if (state instanceof Error)
      log.error({ error: state }, "the token file's tokens are refused until it is mended");
    else if (state > 0 || oauth) log.info({ file, tokens: state }, "read the token file");
    else log.warn({ file }, 'there are no tokens yet: make one with "taskloom-http token create"');
  });
}

/** Resolves after a signal, once the calls in flight are answered and the store is closed. */
export async function serve(flags: FlagValues, version: string): Promise<void> {
  const settings = readSettings(flags);
  const { user, actor, leaseMs, readOnly } = settings;
  const http = readHttpSettings(flags);
  const { oauth, timeoutMs } = http;
  const location = await locateStore(settings);

  // A log reader that has gone is no reason to stop serving.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  const { log, flush } = createLogger(http.logLevel);
  const onError = (error: unknown): void => log.error({ error }, "failure");

  const store = openStore(location, DRIVERS, { readOnly, join: readJoin(flags), onError });
  const waitMs = Math.min(timeoutMs * SHARE_OF_TIMEOUT, LONGEST_WAIT_MS);
  const served = { store, storeName: location.name, leaseMs, onError };
  const catalogue = createCatalogue(served);
  const folder = folderTools({ dir: settings.dir, catalogue, waitMs });
  const withFolder = createCatalogue({ ...served, extraTools: folder.tools });
  const localToken = http.wantsLocalToken && (await ensureLocalToken(http.tokenFile, user).catch(onError));
  const tokens = followTokens(http, log);
  const verifyOwn = ownTokenVerifier(tokens, actor);
  const oauthTokens = oauth ? await import("../access/oauth-tokens.js") : undefined;
  const stopping = new AbortController();
  const places = await callerPlaces({ flags, settings, location, waitMs });
  const signalled = stopSignal();

  const listener = await listen(http, (listenUrl) => {
    const baseUrl = http.publicUrl ?? listenUrl;
    const verifyOAuth = oauth && oauthTokens?.oauthVerifier(oauth, baseUrl, onError);
    const app = createApp({
      version,
      listenUrl,
      baseUrl,
      oauth,
      readOnly,
      timeoutMs,
      catalogue,
      // A token that only reads is one to hand to onlookers, who may see the list and not the code.
      personsCatalogue: (grant) =>
        isListOf(user, grant) && grant.scope === "write" ? withFolder : catalogue,
      leaseMs,
      placeOf: places.placeOf,
      verify: (token, explain) =>
        (verifyOAuth && !isOwnToken(token) ? verifyOAuth : verifyOwn)(token, explain),
      canVerify: tokens.isUsable,
      challenge: challenger(baseUrl, oauth),
      limitRate: createRateLimiter(http.rateLimit),
      takeStreamPlace: streamPlaces(),
      log,
      stopping: stopping.signal,
    });
    return getRequestListener(app.fetch, { hostname: "localhost" });
  });
  log.info({ url: listener.url, store: location.name, version }, "listening");
  flush();
  if (localToken) process.stderr.write(welcome(http.publicUrl ?? listener.url, localToken));
  console.log(`${listener.url}/mcp`);

  log.info({ signal: await signalled }, "stopping");
  stopping.abort();
  await Promise.all([places.close(), folder.close(), listener.stop()]);
  await within(CLOSE_STORE_MS, store.close()).catch(onError);
  log.info("stopped");
  flush();
}
