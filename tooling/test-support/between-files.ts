// `npm test` runs many test files in one process, since loading the sources anew took a fifth of its time. So whatever
// a file has replaced is put back here, before the next file starts.
import { afterAll, vi } from "vitest";

// Tests may be started from an agent's shell, and a `taskloom` that they start would then count as that agent.
for (const name of Object.keys(process.env)) {
  if (
    /^(AI_AGENT|CODEX_THREAD_ID|CLAUDE_CODE_CHILD_SESSION|GEMINI_CLI|OPENCODE|(CURSOR|COPILOT)_AGENT)$/.test(
      name,
    )
  )
    delete process.env[name];
}

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});
