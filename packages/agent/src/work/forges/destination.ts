import { askGit } from "../../git/git.js";
import { conflict } from "../../refusals.js";
import { pushRemoteOf } from "../landing/target.js";
import { azureReposAt } from "./azure-repos.js";
import type { Forge } from "./forge.js";
import { githubAt } from "./github.js";
import { parseRemoteUrl, type RemoteUrl } from "./remote-url.js";
import { hostBehindAlias } from "./ssh-alias.js";

/** Where a branch is pushed, and where its pull request is opened. */
export interface Destination {
  pushRemote: string;
  baseRemote: string;
  /** Absent where the host is not known to have pull requests. */
  forge?: Forge;
  /** Absent for a remote that is a local path. */
  host?: string;
}

const setting = (root: string, key: string): Promise<string | undefined> =>
  askGit(root, ["config", "--get", key]);

/**
 * The servers that the user has named as their own, each as a host or as an origin such as `http://tfs:8080`. Any
 * host can be a clone's remote, so a token for a company's server goes only to one of these.
 */
async function namedHosts(root: string): Promise<URL[]> {
  const configured = (await askGit(root, ["config", "--get-all", "taskloom.forgeHost"])) ?? "";
  return [...configured.split("\n"), process.env.GH_HOST ?? ""]
    .map((name) => name.trim())
    .flatMap((name) => URL.parse(name.includes("://") ? name : `https://${name}`) ?? []);
}

/** The ways to read a remote's URL: behind an SSH alias or as written, and each before and after `insteadOf`. */
async function urlsOf(root: string, remote: string, use: "fetch" | "push"): Promise<RemoteUrl[]> {
  const pushUrl = use === "push" ? await setting(root, `remote.${remote}.pushurl`) : undefined;
  const written = pushUrl ?? (await setting(root, `remote.${remote}.url`));
  if (!written) {
    throw conflict(
      `This repository has no remote called ${remote}. Add one, or merge here instead.`,
      "no_remote",
      {
        remote,
      },
    );
  }
  const expanded = await askGit(root, [
    "remote",
    "get-url",
    ...(use === "push" ? ["--push"] : []),
    "--",
    remote,
  ]);
  const urls: RemoteUrl[] = [];
  for (const url of [...new Set([written, expanded ?? written])].flatMap(
    (each) => parseRemoteUrl(each) ?? [],
  )) {
    const host = url.isSsh ? await hostBehindAlias(root, url.writtenHost) : undefined;
    if (host && host !== url.host) urls.push({ ...url, host, origin: `https://${host}` });
    urls.push(url);
  }
  return urls;
}

/** The forge that has both repositories, preferring one that may be sent a token. */
export function forgeFor(bases: RemoteUrl[], heads: RemoteUrl[], named: readonly URL[]): Forge | undefined {
  const entryFor = (url: RemoteUrl): URL | undefined => named.find((each) => each.hostname === url.host);
  const withOrigin = (url: RemoteUrl): RemoteUrl =>
    url.isSsh ? { ...url, origin: entryFor(url)?.origin ?? url.origin } : url;
  const forges = bases.flatMap((base) =>
    heads.flatMap((head) => {
      const repositories = {
        base: withOrigin(base),
        head: withOrigin(head),
        isNamed: Boolean(entryFor(base)),
      };
      return azureReposAt(repositories) ?? githubAt(repositories) ?? [];
    }),
  );
  return forges.find((forge) => forge.tokenVariables.length > 0) ?? forges[0];
}

/** The remotes that could get the pull request, likeliest first. */
async function baseRemotes(root: string, tracked: string | undefined, pushRemote: string): Promise<string[]> {
  const chosen = await setting(root, "taskloom.pullRequestRemote");
  if (chosen) return [chosen];
  const remotes = ((await askGit(root, ["remote"])) ?? "").split("\n");
  const likely = ["upstream", tracked ?? "", "origin"].filter((name) => name && remotes.includes(name));
  return [...new Set([...likely, pushRemote])];
}

/** Pushes go where git's own settings send them. With a fork, the pull request goes to the repository it was made of. */
export async function destinationOf(root: string, target: string, chosenBase?: string): Promise<Destination> {
  const pushRemote = await pushRemoteOf(root, target);
  const tracked = await setting(root, `branch.${target}.remote`);
  const [heads, named] = [await urlsOf(root, pushRemote, "push"), await namedHosts(root)];
  for (const baseRemote of chosenBase ? [chosenBase] : await baseRemotes(root, tracked, pushRemote)) {
    const bases = await urlsOf(root, baseRemote, "fetch");
    // Pushes may go to the same repository by another road, such as a mirror or a local path.
    const forge =
      forgeFor(bases, heads, named) ??
      (baseRemote === pushRemote ? forgeFor(bases, bases, named) : undefined);
    if (forge) return { pushRemote, baseRemote, forge, host: bases[0]?.host };
  }
  return { pushRemote, baseRemote: pushRemote, host: heads[0]?.host };
}
