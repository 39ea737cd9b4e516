import type { RemoteUrl } from "./remote-url.js";

/** A pull request as either host describes it. */
export interface PullRequest {
  number: number;
  url: string;
  state: "open" | "merged" | "closed";
}

export interface Proposal {
  branch: string;
  target: string;
  title: string;
  description: string;
}

/** The repository that is to get a pull request, and the one that has the branch: the same, or a fork of it. */
export interface Repositories {
  base: RemoteUrl;
  head: RemoteUrl;
  /** Whether the user has named the host as a server of their own, which may be sent a token. */
  isNamed: boolean;
}

/** A repository on a host that has pull requests. */
export interface Forge {
  /** The variables that may hold its token, the first set one winning. None for a host that gets no token. */
  tokenVariables: readonly string[];
  longestDescription: number;
  /** The page on which a person can open the pull request. */
  formUrl(proposal: Proposal): string;
  connect(token: string, apiUrl: string | undefined): ForgeApi;
}

export interface ForgeApi {
  get(number: number): Promise<PullRequest>;
  /** Undefined where the branch has an open one already. */
  create(proposal: Proposal): Promise<PullRequest | undefined>;
  findOpen(proposal: Proposal): Promise<PullRequest | undefined>;
  update(number: number, proposal: Proposal): Promise<PullRequest>;
}
