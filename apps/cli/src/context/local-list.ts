import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import {
  type ListLocation,
  type OpenOptions,
  openStore,
  type Settings,
  type StoreLocation,
  type SyncedStore,
} from "@taskloom/config";
import { createMemoryStore, TaskloomError } from "@taskloom/core";
import { type Catalogue, createCatalogue } from "@taskloom/tools";
import { stderr } from "../terminal/output.js";
import { DRIVERS } from "./drivers.js";

export interface LocalList {
  location: StoreLocation;
  store: SyncedStore;
  catalogue: Catalogue;
}

const warn = (error: unknown): void => stderr.print([`taskloom: ${(error as Error).message}`]);

const nearestFolder = (path: string): string =>
  existsSync(dirname(path)) ? dirname(path) : nearestFolder(dirname(path));

/** Whether the list is in a folder that this process cannot write to. Codex makes `.git` so for its shell. */
export function isUnwritable(location: ListLocation): boolean {
  if (location.server !== undefined || !location.isFile) return false;
  try {
    accessSync(nearestFolder(location.location), constants.W_OK);
    return false;
  } catch {
    return true;
  }
}

export const unwritableRefusal = ({ name }: ListLocation): TaskloomError =>
  new TaskloomError(
    "SERVER_ERROR",
    `This shell can read the list and not write it, since the folder of ${name} is read-only here. In an agent's shell, use Taskloom's MCP tools instead. Otherwise, give this user write permission.`,
    { reason: "store_misconfigured", details: { store: name } },
  );

/** The store itself opens at its first use. A command leaves its sync to a helper, unless it stays up. */
export async function openLocal(
  settings: Settings,
  location: StoreLocation,
  join?: OpenOptions["join"],
  { staysUp = false } = {},
): Promise<LocalList> {
  const helper = staysUp ? undefined : [process.argv[1] ?? "", "sync", "--background"];
  // A dispatcher idles until it hears that another machine's task has landed.
  const timing = staysUp ? { poll: 10_000 } : undefined;
  // With nowhere to write there is no syncing and no backup, and a list that was never made is empty.
  const readable = {
    ...location,
    isFile: false,
    ...(!existsSync(location.location) && { location: "memory:" }),
  };
  const store = isUnwritable(location)
    ? openStore(readable, DRIVERS, { readOnly: true })
    : openStore(location, DRIVERS, { readOnly: settings.readOnly, join, helper, timing, onError: warn });
  const onError = (error: unknown): void => {
    if (!(error instanceof TaskloomError)) stderr.print(String((error as Error)?.stack ?? error).split("\n"));
  };
  const catalogue = createCatalogue({ store, storeName: location.name, leaseMs: settings.leaseMs, onError });
  return { location, store, catalogue };
}

/** Asks the catalogue, which describes its tools alike for every store. */
export const onlyReads = (tool: string): boolean =>
  createCatalogue({ store: createMemoryStore() })
    .describe({ readOnly: true }, { unadvertised: true })
    .some(({ name }) => name === tool);
