import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type GitOptions, type GitResult, items } from "@taskloom/system";
import { syncError } from "../errors.js";
import type { Place } from "../local/place.js";
import { causeOf } from "./failures.js";
import { git, gitLines, linesOf } from "./run-git.js";

export const FETCHED_REF = "refs/list/fetched";
export const OUTGOING_REF = "refs/list/outgoing";

/** One entry of git's configuration. A key that stands alone has no value. */
type Setting = [key: string, value?: string];

/** Settings that describe the project's own objects, refs and files, or that git has already acted on. */
const NOT_INHERITED =
  /^(core\.(bare|worktree|repositoryformatversion|logallrefupdates|fsmonitor)|(extensions|include|includeif|gc|maintenance)\..*|fetch\.bundle.*|remote\..*\.(fetch|push|mirror|promisor|partialclonefilter))$/;

const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** Settings as `git -c` hands them on. Unlike arguments, they are hidden from other users, and may hold a token. */
function asParameters(settings: readonly Setting[]): string {
  const words = settings.map(([key, value]) => {
    if (value === undefined) return quote(key);
    return key.includes("=") ? `${quote(key)}=${quote(value)}` : quote(`${key}=${value}`);
  });
  return [...words, process.env.GIT_CONFIG_PARAMETERS].filter(Boolean).join(" ");
}

async function listSettings(dir: string, env?: NodeJS.ProcessEnv): Promise<[scope: string, Setting][]> {
  const { stdout } = await git(dir, ["config", "--list", "--show-scope", "-z"], { hooks: true, env });
  const words = items(stdout);
  return words.flatMap((scope, index): [string, Setting][] => {
    if (index % 2 === 1) return [];
    const [key = "", ...lines] = (words[index + 1] ?? "").split("\n");
    return [[scope, lines.length > 0 ? [key, lines.join("\n")] : [key]]];
  });
}

/**
 * The bare repository, inside the project's `.git`, that holds the shared list's commits. No push, clone or bundle of
 * the project can carry them. Git runs in it with the project's settings, so remotes and credentials are the same.
 * Only the holder of the sync lock may use it.
 */
export class PrivateRepository {
  private readonly path: string;
  private inherited: Setting[] = [];
  private all: Setting[] = [];
  /** Whether it was made just now, and so holds no earlier commits. */
  isNew = false;

  private constructor(
    readonly place: Place,
    private readonly onProgress: () => void,
  ) {
    this.path = join(place.folder, "commits.git");
  }

  static async open(place: Place, onProgress: () => void): Promise<PrivateRepository> {
    const repository = new PrivateRepository(place, onProgress);
    await repository.prepare();
    return repository;
  }

  /** The project's last value for a key, which is in lower case but for its middle part. */
  setting(key: RegExp): string | undefined {
    const found = this.all.findLast(([name]) => key.test(name));
    return found && (found[1] ?? "true");
  }

  async run(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    const { onProgress } = this;
    const result = await git(this.place.root, args, { ...options, onProgress, env: this.environment() });
    if (!result.stopped) onProgress();
    return result;
  }

  /** The output of a command that has to succeed. */
  async output(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const result = await this.run(args, options);
    if (result.exitCode === 0) return result.bytes;
    if (result.stopped === "too_much_output")
      throw syncError("damaged_ref", "The shared list has a file that is far too large to be a task.");
    throw syncError(
      "git_failed",
      `git ${args[0]} failed in ${this.path} (${causeOf(result)}). That folder can be removed: the next sync fetches it again.`,
    );
  }

  async lines(args: readonly string[]): Promise<string[]> {
    return linesOf(await this.run(args));
  }

  /** Whether the last fetch is known to have brought this commit, without a run of git. */
  hasFetched(commit: string): boolean {
    const file = join(this.path, FETCHED_REF);
    return existsSync(file) && readFileSync(file, "utf8").trim() === commit;
  }

  /** Erases every object that this commit does not lead to, and with them the text of purged tasks. */
  async keepOnly(commit: string): Promise<void> {
    const input = [FETCHED_REF, OUTGOING_REF].map((ref) => `update ${ref} ${commit}\n`).join("");
    await this.output(["update-ref", "--stdin"], { input });
    await this.output(["gc", "--quiet", "--prune=now"]);
  }

  /** Packs loose objects once there are many. The project's own `git gc` never looks in here. */
  async packIfDue(): Promise<void> {
    await this.run(["gc", "--quiet", "--auto"], { settings: ["gc.autoDetach=false"] });
  }

  private environment(): NodeJS.ProcessEnv {
    return {
      GIT_DIR: this.path,
      GIT_OBJECT_DIRECTORY: undefined,
      GIT_CONFIG_PARAMETERS: asParameters(this.inherited),
    };
  }

  private async prepare(): Promise<void> {
    const { root } = this.place;
    const listed = await listSettings(root);
    const isLocal = (scope: string): boolean => scope === "local" || scope === "worktree";
    const wanted = listed.filter(([, [key]]) => !NOT_INHERITED.test(key));
    this.all = listed.map(([, setting]) => setting);
    this.inherited = wanted.flatMap(([scope, setting]) => (isLocal(scope) ? [setting] : []));
    this.create();
    // A condition of the user's, such as `includeIf "gitdir:~/app/.git"`, may hold for the project and not in here.
    if (listed.some(([scope, [key]]) => !isLocal(scope) && key.startsWith("includeif."))) {
      const seen = new Set((await listSettings(root, this.environment())).map(([, each]) => String(each)));
      this.inherited = wanted.flatMap(([scope, each]) =>
        isLocal(scope) || !seen.has(String(each)) ? [each] : [],
      );
    }
    await this.takeOverProjectRefs();
  }

  private create(): void {
    // Some archives and caches leave out empty folders.
    for (const name of ["objects", "refs"])
      mkdirSync(join(this.path, name), { recursive: true, mode: 0o700 });
    // A git that was killed leaves these behind, and would block every later sync.
    for (const name of [FETCHED_REF, OUTGOING_REF, "packed-refs"])
      rmSync(join(this.path, `${name}.lock`), { force: true });
    this.isNew = !existsSync(join(this.path, "HEAD"));
    if (!this.isNew) return;
    const format = this.setting(/^extensions\.objectformat$/);
    const extensions = format ? `[extensions]\n\tobjectformat = ${format}\n` : "";
    const core = `[core]\n\trepositoryformatversion = ${format ? 1 : 0}\n\tbare = true\n`;
    writeFileSync(join(this.path, "config"), core + extensions);
    writeFileSync(join(this.path, "HEAD"), "ref: refs/heads/unused\n");
  }

  /** Version 2 kept the commits in the project, where `git push --mirror` published them. */
  private async takeOverProjectRefs(): Promise<void> {
    const { root, commonDir, key } = this.place;
    const prefix = `refs/taskloom-local/${key}`;
    const packed = join(commonDir, "packed-refs");
    // Looking at the files saves each later sync a run of git.
    const mayBeThere =
      this.isNew ||
      existsSync(join(commonDir, prefix)) ||
      (existsSync(packed) && readFileSync(packed).includes(prefix));
    const refs = mayBeThere ? await gitLines(root, ["for-each-ref", "--format=%(refname)", prefix]) : [];
    if (refs.length === 0) return;
    const args = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", commonDir, `+${prefix}/*:refs/list/*`];
    await this.output(args, { settings: ["protocol.file.allow=always"] });
    await git(root, ["update-ref", "--stdin"], { input: refs.map((ref) => `delete ${ref}\n`).join("") });
    this.isNew = false;
  }
}
