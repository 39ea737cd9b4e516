// A confined command gets folders of its own in place of the user's home folder and of the clone's `.git`.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { redactSecrets } from "@taskloom/system";
import type { TestSite } from "../test-site.js";
import { clearWay, isWithin, type Place, placesAt } from "./places.js";
import { packageCaches, settingsFiles } from "./toolchains.js";

const CREDENTIAL_LINE = /auth|token|passw|secret|credential|key\W*[=:]|:\/\/[^/\s]*@/i;
/** In Maven's settings: comments, the sections that sign in, and any element that is named or filled like a credential. */
const CREDENTIAL_XML =
  /<!--[\s\S]*?-->|<(servers|proxies|[\w.-]*(?:auth|token|pass|secret|credential|key)[\w.-]*)>[\s\S]*?<\/\1>|(?<=:\/\/)[^/\s<]*@/gi;

export function withoutCredentials(file: string, text: string): string {
  const isKept = (line: string): boolean => !CREDENTIAL_LINE.test(line);
  return redactSecrets(
    file.endsWith(".xml") ? text.replace(CREDENTIAL_XML, "") : text.split("\n").filter(isKept).join("\n"),
  );
}

/** It keeps what `prepare` has put in it. */
export const ownHomeIn = (folder: string): string => join(folder, "home");
const packagesIn = (folder: string): string => join(folder, "packages");
/** Marks a site in which `prepare` has run on a task's own manifests. */
export const preparedByWorkIn = (folder: string): string => join(folder, "prepared-by-work");
/** Names the manifests for which the compilers' caches were filled. */
export const cachesFilledIn = (folder: string): string => join(folder, "caches-filled.json");
/** All that `prepare` and compilers leave outside the clone's tree, and what is noted about it. */
export const ownFoldersIn = (folder: string): string[] =>
  [cachesFilledIn, ownHomeIn, packagesIn, preparedByWorkIn].map((placeIn) => placeIn(folder));
export const gitCopyIn = (folder: string): string => join(folder, "git-copy");
/** Holds the git folders of the clone's submodules, out of reach of its commands. */
export const submodulesIn = (folder: string): string => join(folder, "submodules");

/** Gives the stand-in for the home folder the user's settings for their tools. */
export function furnishHome(folder: string): void {
  const ownHome = ownHomeIn(folder);
  const put = (name: string, text: string): void => {
    const file = join(ownHome, name);
    clearWay(ownHome, file);
    rmSync(file, { recursive: true, force: true });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  };
  // Tests that make commits expect git to know a name.
  put(".gitconfig", "[user]\nname = Taskloom\nemail = taskloom@localhost\n[safe]\ndirectory = *\n");
  for (const file of settingsFiles().filter((each) => isWithin(homedir(), each) && existsSync(each))) {
    put(relative(homedir(), file), withoutCredentials(file, readFileSync(file, "utf8")));
  }
}

/** `prepare` fills the packages, and with them the compilers' caches. One run of the base's tests fills only those. */
export type Filled = "packages" | "caches";

/**
 * The user's downloaded packages are only ever read. `prepare` downloads into folders of the sandbox's own, and later
 * commands get those that it has filled. Compilers' caches are always the sandbox's own.
 */
export function packagePlaces(folder: string, hasPrepare: boolean, fills?: Filled): Place[] {
  return packageCaches().flatMap(({ name, path, isBuildCache = false }): Place[] => {
    const standIn = join(packagesIn(folder), name);
    const own: Place = { path, access: "write", standIn, kept: { isBuildCache, isLarge: true } };
    if (fills === "packages" || (fills && isBuildCache)) {
      mkdirSync(standIn, { recursive: true });
      return [own];
    }
    if ((hasPrepare || isBuildCache) && existsSync(standIn) && readdirSync(standIn).length > 0) return [own];
    return isBuildCache ? [] : [{ path, access: "read" }];
  });
}

/** A folder of git's objects, and all those that it borrows from. */
function objectFolders(objects: string, found = new Set<string>()): Set<string> {
  if (found.has(objects)) return found;
  found.add(objects);
  const file = join(objects, "info", "alternates");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean) : [];
  for (const line of lines) objectFolders(resolve(objects, line), found);
  return found;
}

/** Node's own copying truncates the new file, after which ext4 writes it out, and removing it waits for the disk. */
function copyQuickly(from: string, to: string): void {
  const stats = statSync(from);
  if (stats.isDirectory()) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) copyQuickly(join(from, name), join(to, name));
  } else {
    writeFileSync(to, readFileSync(from), { flag: "wx" });
    utimesSync(to, stats.atime, stats.mtime);
  }
}

function copyGitFolder(real: string, copy: string, objects: string): void {
  rmSync(copy, { recursive: true, force: true });
  for (const name of ["objects/info", "hooks", "refs"]) mkdirSync(join(copy, name), { recursive: true });
  // Git tells by the index's own time which files it has to read again.
  const names = ["HEAD", "config", "index", "info", "packed-refs", "refs", "shallow"];
  for (const name of names.filter((each) => existsSync(join(real, each)))) {
    copyQuickly(join(real, name), join(copy, name));
  }
  writeFileSync(join(copy, "objects", "info", "alternates"), `${objects}\n`);
}

/**
 * A command gets a copy of the clone's `.git`, and may do as it likes with it. Taskloom runs git in the clone
 * afterwards, outside the sandbox, where a setting that a test had planted would start any program.
 */
export function gitPlaces({ home, worktree, sandbox }: TestSite, keepsCopy = false): Place[] {
  const real = join(worktree, ".git");
  const submodules = existsSync(submodulesIn(home)) ? readdirSync(submodulesIn(home)) : [];
  const lenders = [sandbox.common, ...submodules.map((name) => join(submodulesIn(home), name))];
  const shared = [
    submodulesIn(home),
    ...lenders.flatMap((each) => [...objectFolders(join(each, "objects"))]),
  ];
  if (statSync(real).isFile()) {
    // A workspace is a worktree of the user's repository, whose settings and task list stay hidden.
    const own = resolve(worktree, readFileSync(real, "utf8").replace("gitdir:", "").trim());
    const refs = ["refs", "packed-refs", "shallow"].map((name) => join(sandbox.common, name));
    return placesAt("read", [real, own, ...refs, ...shared]);
  }
  const [copy, objects] = [gitCopyIn(home), join(real, "objects")];
  if (process.platform === "darwin") {
    // Nothing can be put in its place there, so it is read-only, and only git itself is pointed at the copy.
    if (!keepsCopy) copyGitFolder(real, copy, objects);
    return [...placesAt("read", [real, ...shared]), { path: copy, access: "write" }];
  }
  // The copy hides the clone's own objects, so it finds them under another name.
  const alias = join(home, "objects");
  if (!keepsCopy) copyGitFolder(real, copy, alias);
  return [
    { path: real, access: "write", standIn: copy },
    { path: alias, access: "read", standIn: objects },
    ...placesAt("read", shared),
  ];
}
