import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { cutText } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { conflict, invalid } from "../../refusals.js";
import { causeOf, proxyFetch } from "../proxy-fetch.js";
import { type Job, Pause } from "../runs/steps/job.js";
import { apiKey, KEY_ADVICE, missingKey } from "./api-key.js";

const LONGEST_REPLY_TOKENS = 32_000;
const STREAM_TRIES = 4;

export type Request = Pick<Anthropic.MessageStreamParams, "system" | "tools" | "messages" | "output_config">;

function createClient(): Anthropic {
  const key = apiKey();
  if (!key) throw missingKey();
  // Given outright, so that the SDK never falls back on another credential that it finds on the machine.
  const baseURL = process.env.ANTHROPIC_BASE_URL?.trim() || undefined;
  return new Anthropic({ apiKey: key, authToken: null, baseURL, maxRetries: 5, fetch: proxyFetch });
}

const tokensIn = (usage: Anthropic.Usage): number =>
  usage.input_tokens +
  usage.output_tokens +
  (usage.cache_creation_input_tokens ?? 0) +
  (usage.cache_read_input_tokens ?? 0);

function explain(error: unknown, model: string): Error {
  const { status, apiMessage } =
    error instanceof Anthropic.APIError ? error : ({} as Record<string, undefined>);
  const said = apiMessage ? cutText(redactSecrets(apiMessage), 300) : causeOf(error);
  if (status === 401)
    return invalid(`The Anthropic API rejected the key (401). ${KEY_ADVICE}`, "api_key_rejected");
  if (status === 403) {
    return invalid(
      `The request to the Anthropic API was forbidden (403: ${said}). The key may lack access to ${model}, or a proxy, a firewall or your region may block the API. Mend that and call again, or go on with mode "host".`,
      "model_forbidden",
      { status, model },
    );
  }
  if (status === 404)
    return invalid(`The Anthropic API does not offer ${model} (${said}). Set --model.`, "model_not_found", {
      model,
    });
  return conflict(
    `The Anthropic API failed${status ? ` with ${status}` : ""} (${said}). Call again to resume, or go on with mode "host".`,
    "model_failed",
    { status, cause: said },
  );
}

/** One whole reply, paid for from the run's budget. */
export async function sendRequest(job: Job, request: Request): Promise<Anthropic.Message> {
  const { run, settings } = job;
  for (let tries = 1; ; tries++) {
    const left = settings.maxTokens - run.tokensUsed;
    if (left <= 0) {
      throw new Pause(
        `The run has used its budget of ${settings.maxTokens} tokens. Raise --max-tokens and call execute_task, or go on with mode "host".`,
      );
    }
    const stream = createClient().messages.stream({
      ...request,
      model: settings.model,
      max_tokens: Math.min(LONGEST_REPLY_TOKENS, left),
      // Caches up to the end of the conversation, so each turn pays in full only for what is new.
      cache_control: { type: "ephemeral" },
    });
    let [hasBegun, spent] = [false, 0];
    stream.on("connect", () => {
      hasBegun = true;
    });
    stream.on("streamEvent", (_event, { usage }) => {
      spent = tokensIn(usage);
    });
    try {
      return await stream.finalMessage();
    } catch (error) {
      // The SDK retries a request that is turned away, but not a stream that breaks or reports an error.
      if (!hasBegun || tries === STREAM_TRIES) throw explain(error, settings.model);
    } finally {
      run.tokensUsed += spent;
      job.save();
    }
    await sleep(250 * 4 ** (tries - 1));
  }
}
