// How each program's own signals are read. `npm run hosts` checks the same against the real programs.
import { expect, test } from "vitest";
import { addUsage } from "../../src/work/dispatcher/spend.js";
import { claudeCode } from "../../src/work/programs/claude-code.js";
import { codex } from "../../src/work/programs/codex.js";
import { gemini } from "../../src/work/programs/gemini.js";
import { opencode } from "../../src/work/programs/opencode.js";
import { Transcript } from "../../src/work/programs/transcript.js";

function hear(
  preset,
  events: unknown[],
  { code = 0, stderr = "", stalled = false, resumed = undefined, isKnownToWork = false } = {},
) {
  const heard = { log: "", spent: {} };
  const assignment = {
    signal: new AbortController().signal,
    log: (text) => (heard.log += text),
    spent: (more) => (heard.spent = addUsage(heard.spent, more)),
  };
  const transcript = new Transcript(preset, assignment, resumed);
  // A pipe cuts the output anywhere.
  for (const piece of events
    .map((event) => JSON.stringify(event))
    .join("\n")
    .match(/.{1,7}/gs) ?? [])
    transcript.add(piece);
  const ending = transcript.end({ code, stderr, stalled }, isKnownToWork);
  return { ...ending, ...heard };
}

const claudeFails = (api_error_status) => ({
  type: "result",
  subtype: "success",
  is_error: true,
  api_error_status,
  result: "No",
});
const codexFails = (message) => ({ type: "turn.failed", error: { message } });
const opencodeFails = (statusCode) => ({
  type: "error",
  error: { name: "APIError", data: { message: "No", statusCode } },
});

test.each([
  ["Claude Code, 401", claudeCode, [claudeFails(401)], 1, "unusable"],
  ["Claude Code, 429", claudeCode, [claudeFails(429)], 1, "limited"],
  ["Claude Code, overloaded", claudeCode, [claudeFails(529)], 1, "limited"],
  ["Claude Code, not signed in", claudeCode, [claudeFails(null)], 1, "unusable"],
  [
    "Claude Code, its budget",
    claudeCode,
    [{ type: "result", subtype: "error_max_budget_usd", is_error: true }],
    1,
    "out_of_budget",
  ],
  ["Codex, 401", codex, [codexFails("unexpected status 401 Unauthorized: No")], 1, "unusable"],
  [
    "Codex, 429",
    codex,
    [codexFails("exceeded retry limit, last status: 429 Too Many Requests")],
    1,
    "limited",
  ],
  [
    "Codex, its plan",
    codex,
    [codexFails("You've hit your usage limit. Try again at 3:05 AM.")],
    1,
    "limited",
  ],
  ["Gemini CLI, 401", gemini, [], 145, "unusable"],
  ["Gemini CLI, 429", gemini, [], 173, "limited"],
  ["OpenCode, 401", opencode, [opencodeFails(401)], 1, "unusable"],
  ["OpenCode, 429", opencode, [opencodeFails(429)], 1, "limited"],
])("%s", (_name, preset, events, code, outcome) => {
  expect(hear(preset, events, { code }).outcome).toBe(outcome);
});

test("a plan's limit pauses Claude Code until it resets, and a warning of one does not", () => {
  const limit = (status) => ({
    type: "rate_limit_event",
    rate_limit_info: { status, resetsAt: 1_900_000_000 },
  });
  expect(hear(claudeCode, [limit("rejected"), claudeFails(429)], { code: 1 })).toMatchObject({
    outcome: "limited",
    until: 1.9e12,
  });
  expect(hear(claudeCode, [limit("allowed_warning"), claudeFails(429)], { code: 1 }).until).toBeUndefined();
});

test("an agent that only talks of a 429 has met no limit", () => {
  const says = {
    type: "item.completed",
    item: { type: "agent_message", text: "I handle status 429 and the usage limit." },
  };
  expect(hear(codex, [says])).toMatchObject({ outcome: "finished", said: says.item.text });
});

test("a program that fails before any work is dropped, unless it has worked tonight, and a later failure is the attempt's", () => {
  const worked = { type: "tool_use", tool_name: "read_file", parameters: { path: "a.js" } };
  const crash = { code: 1, stderr: "fetch failed" };
  expect(hear(gemini, [], crash)).toMatchObject({
    outcome: "unusable",
    why: "It did not start. fetch failed",
  });
  expect(hear(gemini, [], { ...crash, isKnownToWork: true }).outcome).toBe("limited");
  expect(hear(gemini, [worked], crash)).toMatchObject({
    outcome: "failed",
    log: "> read_file a.js\n",
  });
  expect(hear(gemini, [worked], { code: null, stalled: true })).toMatchObject({
    outcome: "failed",
    why: expect.stringContaining("20 minutes"),
  });
});

test("running totals are counted once across a resume, and so is a message that comes in several events", () => {
  const resumed = { id: "s", used: { tokens: 500, cost: 1 } };
  const usage = { input_tokens: 10, cache_read_input_tokens: 80, output_tokens: 10 };
  const block = { type: "assistant", message: { id: "m", usage, content: [{ type: "text", text: "Hi" }] } };
  const events = [
    { type: "system", session_id: "s" },
    block,
    block,
    { type: "result", usage, total_cost_usd: 1.25 },
  ];
  expect(hear(claudeCode, events, { resumed })).toMatchObject({
    spent: { tokens: 100, cost: 0.25 },
    conversation: { id: "s", used: { tokens: 600, cost: 1.25 } },
  });
  const completed = {
    type: "turn.completed",
    usage: { input_tokens: 700, cached_input_tokens: 400, output_tokens: 20 },
  };
  expect(hear(codex, [completed], { resumed }).spent).toEqual({ tokens: 220 });
  const step = {
    type: "step_finish",
    part: { cost: 0.1, tokens: { input: 5, output: 5, cache: { read: 10 } } },
  };
  expect(hear(opencode, [step, step], { resumed }).spent).toEqual({ tokens: 40, cost: 0.2 });
});

test("words that come in pieces are joined, and an event of another shape is only logged", () => {
  const piece = (content) => ({ type: "message", role: "assistant", delta: true, content });
  expect(hear(gemini, [piece("All "), piece("done.")]).said).toBe("All done.");
  expect(hear(claudeCode, [null, { type: "assistant" }])).toMatchObject({
    outcome: "finished",
    log: 'null\n{"type":"assistant"}\n',
  });
});
