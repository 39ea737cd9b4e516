import { cutText } from "@taskloom/core";
import type { Forge, PullRequest, Repositories } from "./forge.js";
import { forgeRequest, unlessSaid } from "./forge-request.js";
import { type RemoteUrl, urlPath } from "./remote-url.js";

interface GithubPull {
  number: number;
  html_url: string;
  state: "open" | "closed";
  merged_at?: string | null;
}

const read = ({ number, html_url, state, merged_at }: GithubPull): PullRequest => ({
  number,
  url: html_url,
  state: merged_at ? "merged" : state,
});

interface Site {
  pages: string;
  api: string;
  tokenVariables: string[];
}

const CLOUD_TOKENS = ["GH_TOKEN", "GITHUB_TOKEN"];

/** Where a host's pages and API are, and its token's variables. They are the ones that GitHub's own CLI reads. */
function siteOf({ host, origin }: RemoteUrl, isNamed: boolean): Site | undefined {
  if (/^((www|ssh)\.)?github\.com$/.test(host)) {
    return { pages: "https://github.com", api: "https://api.github.com", tokenVariables: CLOUD_TOKENS };
  }
  if (/^[^.]+\.ghe\.com$/.test(host)) {
    return { pages: `https://${host}`, api: `https://api.${host}`, tokenVariables: CLOUD_TOKENS };
  }
  const tokenVariables = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
  return isNamed ? { pages: origin, api: `${origin}/api/v3`, tokenVariables } : undefined;
}

const nameOf = ({ path: [owner = "", name = ""] }: RemoteUrl): { owner: string; name: string } => ({
  owner,
  name: name.replace(/\.git$/, ""),
});

/** Undefined for a repository that is not on github.com, GitHub Enterprise Cloud or a named Enterprise Server. */
export function githubAt({ base, head, isNamed }: Repositories): Forge | undefined {
  const site = siteOf(base, isNamed);
  const [into, from] = [nameOf(base), nameOf(head)];
  if (!site || siteOf(head, isNamed)?.pages !== site.pages || !into.name || !from.name) return undefined;
  const { pages, api, tokenVariables } = site;
  const repository = urlPath(into.owner, into.name);
  const isFork = repository.toLowerCase() !== urlPath(from.owner, from.name).toLowerCase();
  const inUrl = (branch: string): string => urlPath(...branch.split("/"));
  const forkInUrl = isFork ? `${urlPath(from.owner)}:${urlPath(from.name)}:` : "";
  // The fork's name is needed only where both repositories have the same owner.
  const sourceOf = (branch: string): object =>
    isFork
      ? { head: `${from.owner}:${branch}`, ...(from.owner === into.owner && { head_repo: from.name }) }
      : { head: branch };
  return {
    tokenVariables,
    longestDescription: 65_536,
    formUrl: ({ branch, target }) =>
      `${pages}/${repository}/compare/${inUrl(target)}...${forkInUrl}${inUrl(branch)}?expand=1`,
    connect(token, apiUrl = api) {
      const pulls = `${apiUrl}/repos/${repository}/pulls`;
      const request = forgeRequest({
        name: "GitHub",
        headers: {
          authorization: `Bearer ${token}`,
          accept: "application/vnd.github+json",
          "x-github-api-version": "2022-11-28",
        },
        tokenAdvice: `Set ${tokenVariables.join(" or ")} to a token that may write this repository's pull requests`,
      });
      return {
        get: (number) => request<GithubPull>("GET", `${pulls}/${number}`).then(read),
        create: ({ branch, target, title, description: body }) =>
          request<GithubPull>("POST", pulls, {
            title: cutText(title, 256),
            ...sourceOf(branch),
            base: target,
            body,
          }).then(read, unlessSaid(/pull request already exists/i)),
        async findOpen({ branch, target }) {
          const query = new URLSearchParams({ state: "open", head: `${from.owner}:${branch}`, base: target });
          return (await request<GithubPull[]>("GET", `${pulls}?${query}`)).map(read)[0];
        },
        update: (number, { description: body }) =>
          request<GithubPull>("PATCH", `${pulls}/${number}`, { body }).then(read),
      };
    },
  };
}
