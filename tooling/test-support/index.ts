import { onTestFinished } from "vitest";
import { createSandbox, type Sandbox } from "./sandbox.js";

export * from "./cli.js";
export * from "./clock.js";
export * from "./http-server.js";
export * from "./loaded-parts.js";
export * from "./main-job.js";
export * from "./mcp-client.js";
export * from "./postgres.js";
export * from "./programs.js";
export * from "./projects.js";
export * from "./sandbox.js";
export * from "./unattended.js";

/** A sandbox that is disposed of when the running test ends. */
export function useSandbox(): Sandbox {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}
