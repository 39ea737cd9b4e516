import { invalid } from "../../refusals.js";

export const KEY_ADVICE =
  'Set ANTHROPIC_API_KEY in the server\'s environment. Host mode needs no key: pass your own steps to plan_task, and mode "host" to execute_task.';

export const missingKey = (): Error => invalid(`Model mode needs a key. ${KEY_ADVICE}`, "api_key_missing");

export const apiKey = (): string | undefined => process.env.ANTHROPIC_API_KEY?.trim() || undefined;
