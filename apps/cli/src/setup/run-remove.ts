import { existsSync, lstatSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { findRepository } from "@taskloom/config";
import { TaskloomError } from "@taskloom/core";
import { replaceFile } from "@taskloom/system";
import { CLIENTS, type Client, entryPathOf } from "../clients/clients.js";
import { projectFolder } from "../clients/project-folder.js";
import { readConfigFile } from "../config-file/config-file.js";
import type { Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { removeInstructions } from "../init/instructions.js";
import { wrapped } from "../terminal/layout.js";
import { styled } from "../terminal/line.js";
import { setGitSetting } from "./git-settings.js";
import { hookFileOf, readHookFile } from "./hook-file.js";
import { isTracked, setExcluded } from "./keep-out-of-git.js";
import type { Scope, SetupOptions } from "./plan-setup.js";

interface Removal {
  what: "entry" | "hook" | "instructions" | "setting";
  /** The file, or the key in git's configuration. */
  from: string;
}

/** Something that `setup` may have written. */
interface Part extends Removal {
  scope: Scope;
  /** The file without it, or undefined if it is not there. */
  rest(): Promise<Buffer | undefined>;
}

function partsOf(client: Client, scope: Scope, project: string): Part[] {
  const entryFile =
    scope === "user" ? client.userFile() : client.projectFile && join(project, client.projectFile);
  const hookFile = hookFileOf(client, scope, project);
  const parts: Part[] = [];
  if (entryFile) {
    const rest = async (): Promise<Buffer | undefined> => {
      const config = await readConfigFile(entryFile, entryPathOf(client));
      return config.entry && config.bytesWithout();
    };
    parts.push({ what: "entry", from: entryFile, scope, rest });
  }
  if (hookFile) {
    parts.push({
      what: "hook",
      from: hookFile,
      scope,
      rest: async () => (await readHookFile(hookFile)).bytesWithout(),
    });
  }
  return parts;
}

/** A file that held nothing else goes too, and so does a project's folder that held only that file. */
async function save({ from: file, scope }: Part, bytes: Buffer, project: string): Promise<void> {
  if (bytes.length > 0) return replaceFile(file, bytes);
  if (lstatSync(file).isSymbolicLink()) return replaceFile(file, file.endsWith(".json") ? "{}\n" : "");
  await rm(file);
  if (scope === "user") return;
  for (let folder = dirname(file); folder !== project; folder = dirname(folder))
    await rmdir(folder).catch(() => {});
}

export async function isAnyConnected(project: string): Promise<boolean> {
  const parts = CLIENTS.flatMap((client) => [
    ...partsOf(client, "project", project),
    ...partsOf(client, "user", project),
  ]);
  return (await Promise.all(parts.map(({ rest }) => rest().catch(() => undefined)))).some(Boolean);
}

/** Takes Taskloom out of one client, or with none named, out of every client and the project's instructions. */
export async function runRemove(
  context: Context,
  client: Client | undefined,
  options: SetupOptions,
): Promise<Outcome> {
  const project = await projectFolder(context);
  const scopes: Scope[] = options.global ? ["user"] : options.local ? ["project"] : ["project", "user"];
  const parts = (client ? [client] : CLIENTS).flatMap((each) =>
    scopes.flatMap((scope) => partsOf(each, scope, project)),
  );
  const removed: Removal[] = [];
  const left: string[] = [];
  for (const part of parts.filter(({ from }) => existsSync(from))) {
    try {
      const bytes = existsSync(part.from) ? await part.rest() : undefined;
      if (!bytes) continue;
      if (await isTracked(part.from)) {
        left.push(`Git tracks ${part.from}, so setup did not write its ${part.what}. Take that out by hand.`);
        continue;
      }
      await save(part, bytes, project);
      // A file that stays may hold the user's own secrets by now, so it stays out of git.
      if (part.scope === "project" && !existsSync(part.from)) await setExcluded(project, part.from, false);
      removed.push({ what: part.what, from: part.from });
    } catch (error) {
      if (!(error instanceof TaskloomError)) throw error;
      left.push(error.message);
    }
  }
  if (!client && !options.global) {
    for (const from of await removeInstructions(project)) removed.push({ what: "instructions", from });
  }
  // All clients read these, so they go with the last one.
  if (
    !options.global &&
    (await findRepository(project)) &&
    (!client || (removed.length > 0 && !(await isAnyConnected(project))))
  ) {
    for (const name of ["url", "proof"]) {
      if (await setGitSetting(project, name, undefined))
        removed.push({ what: "setting", from: `git config taskloom.${name}` });
    }
  }
  return {
    data: { status: removed.length > 0 ? "removed" : "unchanged", client: client?.name, removed, left },
    lines: (width) => [
      ...removed.map(({ what, from }) => [
        styled("green", "Removed"),
        what === "setting" ? ` ${from}` : ` the ${what} from ${from}`,
      ]),
      ...left.flatMap((sentence) => wrapped("", sentence, width, "yellow")),
      removed.length > 0
        ? "Your tasks are kept."
        : `There was nothing to remove${client ? ` from ${client.title}` : ""}.`,
    ],
    failed: left.length > 0,
  };
}
