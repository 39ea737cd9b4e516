import { join } from "node:path";
import { TaskloomError } from "@taskloom/core";
import type { Client } from "../clients/clients.js";
import { readConfigFile } from "../config-file/config-file.js";
import { isTable, type Table, withValue } from "../config-file/syntax.js";
import { isOwnCommand } from "./hook-command.js";
import type { Scope } from "./plan-setup.js";

const START = "SessionStart";
/** Hosts join a server's name and its tool's with one or two underscores. */
const PLACED_TOOLS = ".*taskloom_+(claim_task|complete_task|update_task)";

/** A client's file of hooks, which may not exist yet. */
export interface HookFile {
  /** The command of Taskloom's start hook, if the file has one. */
  command: string | undefined;
  /** The whole file with these as Taskloom's hooks. Undefined if it has them already. */
  bytesWith(
    command: string,
    options?: { isFlat?: boolean; beforeTool?: { event: string; command: string } },
  ): Buffer | undefined;
  /** The whole file with only the user's other hooks. Empty if nothing else is in it. */
  bytesWithout(): Buffer | undefined;
}

export const hookFileOf = ({ hooks }: Client, scope: Scope, project: string): string | undefined =>
  scope === "user" ? hooks?.userFile?.() : hooks && join(project, hooks.projectFile);

const isOurs = (handler: unknown): handler is Table => isTable(handler) && isOwnCommand(handler.command);
const isGroup = (item: unknown): item is Table & { hooks: unknown[] } =>
  isTable(item) && Array.isArray(item.hooks);

/** The event's list, with `command` in each of Taskloom's handlers, or with those left out. */
function rewritten(items: readonly unknown[], command: string | undefined): unknown[] {
  return items.flatMap((item) => {
    if (isOurs(item)) return command ? [{ ...item, command }] : [];
    if (!isGroup(item) || !item.hooks.some(isOurs)) return [item];
    const hooks = rewritten(item.hooks, command);
    return hooks.length > 0 ? [{ ...item, hooks }] : [];
  });
}

const oursAmong = (items: readonly unknown[]): Table | undefined =>
  items.flatMap((item) => (isGroup(item) ? item.hooks : [item])).find(isOurs);

export async function readHookFile(file: string): Promise<HookFile> {
  const config = await readConfigFile(file, ["hooks"]);
  const events = config.entry ?? {};
  function itemsOf(event: string): unknown[] {
    const items = events[event] ?? [];
    if (Array.isArray(items)) return items;
    throw new TaskloomError(
      "VALIDATION_ERROR",
      `${file} must have a list at hooks.${event}. It was left as it is: mend it, and try again.`,
    );
  }
  function withHook(event: string, command: string, group?: Table): Table {
    const [items, handler] = [itemsOf(event), { type: "command", command }];
    const added = group ? { ...group, hooks: [handler] } : handler;
    return { [event]: oursAmong(items) ? rewritten(items, command) : [...items, added] };
  }
  const start = oursAmong(itemsOf(START));
  return {
    command: start && String(start.command),
    bytesWith: (command, { isFlat, beforeTool } = {}) =>
      config.bytesWith({
        ...events,
        ...withHook(START, command, isFlat ? undefined : {}),
        ...(beforeTool && withHook(beforeTool.event, beforeTool.command, { matcher: PLACED_TOOLS })),
      }),
    bytesWithout() {
      let rest = events;
      for (const [event, items] of Object.entries(events)) {
        if (!Array.isArray(items) || !oursAmong(items)) continue;
        const others = rewritten(items, undefined);
        rest = withValue(rest, [event], others.length > 0 ? others : undefined) as Table;
      }
      if (rest === events) return undefined;
      return Object.keys(rest).length > 0 ? config.bytesWith(rest) : config.bytesWithout();
    },
  };
}
