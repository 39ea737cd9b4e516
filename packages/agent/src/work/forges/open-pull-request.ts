import { cutText } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { conflict, oneLine } from "../../refusals.js";
import { type Destination, destinationOf } from "./destination.js";
import type { ForgeApi, Proposal, PullRequest } from "./forge.js";

/** A destination, with its API where there is a token for it. */
export type Host = Destination & { api?: ForgeApi };

/** What came of asking for a pull request. Without a `number`, `url` opens the form, and `notice` says why. */
export interface Proposed {
  url?: string;
  number?: number;
  notice?: string;
}

/** In a code span, text makes no link, mention or markup, and closes no issue. */
export function literal(text: string, length: number): string {
  const line = cutText(redactSecrets(oneLine(text)), length);
  const fence = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** A description within `limit`. `write` is given ever shorter lengths for titles, before any verdict is cut off. */
export function fitted(limit: number, write: (titleLength: number) => string): string {
  const description = [500, 120, 40].map(write).find((text) => text.length <= limit);
  return description ?? cutText(write(12), limit);
}

/** `baseRemote` is the remote that has an earlier pull request, whose number would mean something else on another. */
export async function hostFor(
  root: string,
  target: string,
  { baseRemote, apiUrl }: { baseRemote?: string; apiUrl?: string } = {},
): Promise<Host> {
  const destination = await destinationOf(root, target, baseRemote);
  const token = destination.forge?.tokenVariables.map((name) => process.env[name]?.trim()).find(Boolean);
  return { ...destination, api: token ? destination.forge?.connect(token, apiUrl) : undefined };
}

async function openOrUpdate(api: ForgeApi, proposal: Proposal, known?: PullRequest): Promise<PullRequest> {
  if (known?.state === "open") return api.update(known.number, proposal);
  const created = await api.create(proposal);
  if (created) return created;
  const open = await api.findOpen(proposal);
  if (open) return api.update(open.number, proposal);
  throw conflict(
    "The host says that the branch has a pull request, but does not list it. Try again.",
    "host_refused",
  );
}

/** Opens the pull request of a branch that has been pushed, or updates the one that it has. */
export async function openPullRequest(
  { forge, api, host, baseRemote }: Host,
  { describe, title, ...branches }: Omit<Proposal, "description"> & { describe(limit: number): string },
  known?: PullRequest,
): Promise<Proposed> {
  const nameTheHost = host && `run: git config --global --add taskloom.forgeHost ${host}`;
  if (!forge) {
    const pushed = `${branches.branch} is pushed. ${baseRemote} is not known to be on GitHub or Azure Repos, so open the pull request there.`;
    return { notice: pushed + (nameTheHost ? ` If it is on GitHub Enterprise Server, ${nameTheHost}` : "") };
  }
  const proposal = { ...branches, title: oneLine(title), description: describe(forge.longestDescription) };
  if (api) {
    const { url, number } = await openOrUpdate(api, proposal, known);
    return { url, number };
  }
  const notice =
    forge.tokenVariables.length > 0
      ? `${forge.tokenVariables.join(" or ")} is not set, so the link only opens the form.`
      : `The link only opens the form. To let Taskloom be sent your token, ${nameTheHost}`;
  return { url: forge.formUrl(proposal), notice };
}
