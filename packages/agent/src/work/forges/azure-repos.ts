import { cutText } from "@taskloom/core";
import type { Forge, PullRequest, Repositories } from "./forge.js";
import { forgeRequest, unlessSaid } from "./forge-request.js";
import { type RemoteUrl, urlPath } from "./remote-url.js";

const CLOUD = "https://dev.azure.com";
const STATES = { active: "open", abandoned: "closed", completed: "merged" } as const;

interface AzurePull {
  pullRequestId: number;
  status: keyof typeof STATES;
}

interface Repository {
  origin: string;
  /** The organisation, or a server's collection with any folder before it, and then the project. */
  project: string[];
  name: string;
}

function repositoryAt({ host, user, path, origin }: RemoteUrl): Repository | undefined {
  const name = path.at(-1) ?? "";
  if (/^(ssh\.dev\.azure|vs-ssh\.visualstudio)\.com$/.test(host) && path[0] === "v3") {
    return path.length === 4 ? { origin: CLOUD, project: path.slice(1, 3), name } : undefined;
  }
  const at = path.findIndex((part) => part === "_git" || part === "_ssh");
  if (at < 0 || at === path.length - 1) return undefined;
  const before = path.slice(0, at);
  // The older forms name the organisation in the host, or as the SSH user.
  const organisation =
    host === "vs-ssh.visualstudio.com" ? user : /^([^.]+)\.visualstudio\.com$/.exec(host)?.[1];
  const named = organisation
    ? [organisation, ...before.filter((part) => part.toLowerCase() !== "defaultcollection")]
    : before;
  if (named.length === 0) return undefined;
  const isCloud = organisation !== undefined || host === "dev.azure.com";
  // A repository that is named as its project may leave the project out.
  const lacksProject = named.length === (!isCloud && named[0]?.toLowerCase() === "tfs" ? 2 : 1);
  return { origin: isCloud ? CLOUD : origin, project: lacksProject ? [...named, name] : named, name };
}

const pageOf = ({ origin, project, name }: Repository): string =>
  `${origin}/${urlPath(...project, "_git", name)}`;

/** Undefined for a repository that is in neither Azure DevOps Services nor an Azure DevOps Server. */
export function azureReposAt({ base, head, isNamed }: Repositories): Forge | undefined {
  const [into, from] = [repositoryAt(base), repositoryAt(head)];
  if (!into || !from || into.origin !== from.origin) return undefined;
  const isFork = pageOf(into).toLowerCase() !== pageOf(from).toLowerCase();
  // 5.0 is the newest version that every Azure DevOps Server since 2019 has.
  const version = `api-version=${into.origin === CLOUD ? "7.1" : "5.0"}`;
  const read = ({ pullRequestId: number, status }: AzurePull): PullRequest => ({
    number,
    url: `${pageOf(into)}/pullrequest/${number}`,
    state: STATES[status],
  });
  return {
    tokenVariables: into.origin === CLOUD || isNamed ? ["AZURE_DEVOPS_EXT_PAT"] : [],
    longestDescription: 4000,
    formUrl: ({ branch, target }) =>
      `${pageOf(from)}/pullrequestcreate?${new URLSearchParams({ sourceRef: branch, targetRef: target })}`,
    connect(token, apiUrl = into.origin) {
      const apiOf = ({ project, name }: Repository): string =>
        `${apiUrl}/${urlPath(...project, "_apis", "git", "repositories", name)}`;
      const pulls = `${apiOf(into)}/pullrequests`;
      const request = forgeRequest({
        name: "Azure Repos",
        headers: {
          authorization: `Basic ${Buffer.from(`:${token}`).toString("base64")}`,
          accept: "application/json",
        },
        tokenAdvice: "Set AZURE_DEVOPS_EXT_PAT to a token with the scope Code (Read & write)",
      });
      // The API takes a fork only by its id.
      const forkId = async (): Promise<string> =>
        (await request<{ id: string }>("GET", `${apiOf(from)}?${version}`)).id;
      return {
        get: (number) => request<AzurePull>("GET", `${pulls}/${number}?${version}`).then(read),
        create: async ({ branch, target, title, description }) =>
          request<AzurePull>("POST", `${pulls}?${version}`, {
            sourceRefName: `refs/heads/${branch}`,
            targetRefName: `refs/heads/${target}`,
            title: cutText(title, 400),
            description,
            ...(isFork && { forkSource: { repository: { id: await forkId() } } }),
          }).then(read, unlessSaid(/TF401179/)),
        async findOpen({ branch, target }) {
          const query = new URLSearchParams({
            "searchCriteria.sourceRefName": `refs/heads/${branch}`,
            "searchCriteria.targetRefName": `refs/heads/${target}`,
            "searchCriteria.status": "active",
            ...(isFork && { "searchCriteria.sourceRepositoryId": await forkId() }),
          });
          const { value } = await request<{ value: AzurePull[] }>("GET", `${pulls}?${query}&${version}`);
          return value.map(read)[0];
        },
        update: (number, { description }) =>
          request<AzurePull>("PATCH", `${pulls}/${number}?${version}`, { description }).then(read),
      };
    },
  };
}
