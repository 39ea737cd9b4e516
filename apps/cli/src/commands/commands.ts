import type { Command } from "commander";

/** Adds one command to the program. */
export type AddCommand = (program: Command) => void;

/** Each command by its name, in the order of the help. A run loads only the one that it was asked for. */
export const COMMANDS: Readonly<Record<string, () => Promise<AddCommand>>> = {
  add: async () => (await import("./add.js")).addCommand,
  list: async () => (await import("./list.js")).listCommand,
  ready: async () => (await import("./list.js")).readyCommand,
  search: async () => (await import("./list.js")).searchCommand,
  next: async () => (await import("./next.js")).nextCommand,
  show: async () => (await import("./show.js")).showCommand,
  edit: async () => (await import("./edit.js")).editCommand,
  note: async () => (await import("./note.js")).noteCommand,
  answer: async () => (await import("./answer.js")).answerCommand,
  allow: async () => (await import("./consent.js")).allowCommand,
  deny: async () => (await import("./consent.js")).denyCommand,
  start: async () => (await import("./start.js")).startCommand,
  claim: async () => (await import("./claim.js")).claimCommand,
  done: async () => (await import("./done.js")).doneCommand,
  verify: async () => (await import("./verify.js")).verifyCommand,
  diff: async () => (await import("./land.js")).diffCommand,
  land: async () => (await import("./land.js")).landCommand,
  revert: async () => (await import("./land.js")).revertCommand,
  plan: async () => (await import("./plan.js")).planCommand,
  work: async () => (await import("./work.js")).workCommand,
  delete: async () => (await import("./delete.js")).deleteCommand,
  undo: async () => (await import("./undo.js")).undoCommand,
  log: async () => (await import("./log.js")).logCommand,
  standup: async () => (await import("./standup.js")).standupCommand,
  summary: async () => (await import("./summary.js")).summaryCommand,
  import: async () => (await import("../transfer/import.js")).importCommand,
  export: async () => (await import("../transfer/export.js")).exportCommand,
  sync: async () => (await import("./sync.js")).syncCommand,
  restore: async () => (await import("./restore.js")).restoreCommand,
  purge: async () => (await import("./purge.js")).purgeCommand,
  init: async () => (await import("./init.js")).initCommand,
  setup: async () => (await import("./setup.js")).setupCommand,
  prime: async () => (await import("./prime.js")).primeCommand,
  "worktree-hook": async () => (await import("./worktree-hook.js")).worktreeHookCommand,
  doctor: async () => (await import("./doctor.js")).doctorCommand,
};
