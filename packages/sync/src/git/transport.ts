import type { TaskloomError } from "@taskloom/core";
import type { GitOptions } from "@taskloom/system";
import { syncError } from "../errors.js";
import type { Place } from "../local/place.js";
import { withoutSecrets } from "../words.js";
import { accessFailure, causeOf, pushRefusal } from "./failures.js";
import { FETCHED_REF, type PrivateRepository } from "./private-repository.js";
import { git, linesOf } from "./run-git.js";

export interface Address {
  /** A remote's name, or a URL or path. */
  remote: string;
  ref: string;
}

/** Whether the remote has the ref. Undefined if it does not answer. It needs no lock. */
export async function hasRef(
  { root }: Place,
  address: Address,
  silenceMs: number,
): Promise<boolean | undefined> {
  const args = ["ls-remote", "--", address.remote, address.ref];
  const { exitCode, stdout } = await git(root, args, { remote: true, silenceMs });
  return exitCode === 0 ? stdout.length > 0 : undefined;
}

/** Moves one ref between the private repository and a remote. */
export class Transport {
  /** The remote, safe to show. */
  readonly name: string;
  /** Whether git may push to another address than it fetches from, such as a fork's. */
  readonly mayPushElsewhere: boolean;
  private readonly options: GitOptions;

  constructor(
    private readonly repository: PrivateRepository,
    readonly address: Address,
    options: Pick<GitOptions, "silenceMs" | "mayPrompt" | "signal">,
  ) {
    this.name = withoutSecrets(address.remote);
    this.mayPushElsewhere = repository.setting(/\.(pushurl|pushinsteadof)$/) !== undefined;
    this.options = { ...options, remote: true };
  }

  /** Brings the remote's ref to `FETCHED_REF`. False if the remote has no such ref. */
  async fetch(): Promise<boolean> {
    const { remote, ref } = this.address;
    const nothingElse = ["--no-tags", "--no-prune", "--no-recurse-submodules", "--no-auto-gc"];
    const flags = ["--progress", "--no-write-fetch-head", ...nothingElse];
    const args = ["fetch", ...flags, "--", remote, `+${ref}:${FETCHED_REF}`];
    const result = await this.repository.run(args, this.options);
    if (result.exitCode === 0) return true;
    if (/couldn't find remote ref/i.test(result.stderr)) return false;
    throw (
      accessFailure(this.name, result, this.options.silenceMs) ??
      syncError("remote_unreachable", `${this.name} cannot be reached (${causeOf(result)}).`)
    );
  }

  /** Whether the remote's ref is at this very commit. Asking is cheaper than a fetch. */
  async isAt(commit: string): Promise<boolean> {
    const { remote, ref } = this.address;
    const result = await this.repository.run(["ls-remote", "--", remote, ref], this.options);
    const failure = result.exitCode !== 0 && accessFailure(this.name, result, this.options.silenceMs);
    if (failure) throw failure;
    return linesOf(result).includes(`${commit}\t${ref}`);
  }

  /**
   * Never forces. Each host words a lost race in its own way, so a push that fails gives the error to throw should the
   * next fetch find that the ref has not moved.
   */
  async push(commit: string): Promise<TaskloomError | undefined> {
    const { remote, ref } = this.address;
    const flags = ["--progress", "--porcelain", "--no-verify", "--no-follow-tags", "--recurse-submodules=no"];
    // `push.gpgSign` fails outright on a remote that takes no signed pushes, as most do not.
    const signs = /^(true|yes|on|1)$/i.test(this.repository.setting(/^push\.gpgsign$/) ?? "");
    const args = [
      "push",
      ...flags,
      ...(signs ? ["--signed=if-asked"] : []),
      "--",
      remote,
      `${commit}:${ref}`,
    ];
    const result = await this.repository.run(args, this.options);
    if (result.exitCode === 0) return undefined;
    const failure = accessFailure(this.name, result, this.options.silenceMs);
    if (failure) throw failure;
    return pushRefusal(this.name, ref, result);
  }
}
