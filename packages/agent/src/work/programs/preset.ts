import type { Usage } from "../dispatcher/spend.js";

/** What a preset is told, to start its program with. */
export interface Launch {
  /** Starts the MCP server through which the agent reaches its task. It needs `TASKLOOM_TOKEN` passed on. */
  server: { command: string; args: string[] };
  /** The id of the conversation to go on with. */
  resume?: string | undefined;
  maxCost?: number | undefined;
  workspace: string;
  /** The user's checkouts and their shared `.git`. */
  readOnly: string[];
}

/** What one of a program's events says. */
export interface Heard {
  conversation?: string | undefined;
  /** The agent's words. With `isPiece`, they go on from the last event's. */
  said?: string | undefined;
  isPiece?: boolean | undefined;
  /** A tool that it called, with the arguments, and what that gave. */
  did?: string | undefined;
  got?: string | undefined;
  /** What this start of the program has used so far, or else the whole conversation. */
  used?: Usage | undefined;
  usedInAll?: Usage | undefined;
  /** What the program stopped with. `status` is the HTTP status that the model's API gave. */
  error?: { message: string; status?: number | undefined } | undefined;
  /** When a used-up plan can be used again, in milliseconds since 1970. */
  resetsAt?: number | undefined;
  isOutOfBudget?: boolean | undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: Another program's JSON, which changes with its releases. The runner survives any shape.
export type ProgramEvent = any;

/** All that is particular to one agent program. */
export interface Preset {
  executable: string;
  reports: readonly (keyof Usage)[];
  /**
   * For a program whose own sandbox does not keep it from the user's files: the folders of its settings. It then runs
   * in Taskloom's sandbox, and can write only to those and to its workspace.
   */
  settingsFolders?(): string[];
  /** Its files of settings in a project. Each is made from the text of the one in the user's checkout, if any. */
  ownFiles?: Record<string, (users: string | undefined, launch: Launch) => string | undefined>;
  start(launch: Launch): { args: string[]; env?: NodeJS.ProcessEnv };
  /** Makes a reader of the lines of JSON that one start of the program prints. */
  reader(): (event: ProgramEvent) => Heard | undefined;
  /** The HTTP status behind an exit code, for a program that tells it in no other way. */
  statusOfExit?: Readonly<Record<number, number>>;
}

export const asItIs = (text: string | undefined): string | undefined => text;

/** A call as a person reads it. Its first argument is usually the command or the path, so that stands bare. */
export function toolCall(name: string, input: unknown): string {
  if (typeof input === "string") return `${name} ${input}`;
  const [[, first] = [], ...rest] = Object.entries(input ?? {});
  if (typeof first !== "string") return `${name} ${JSON.stringify(input ?? {})}`;
  return `${name} ${first}${rest.length > 0 ? ` ${JSON.stringify(Object.fromEntries(rest))}` : ""}`;
}

/** The sum of those counts that an event has. */
export const total = (...counts: unknown[]): number =>
  counts.reduce<number>((sum, count) => sum + (typeof count === "number" ? count : 0), 0);
