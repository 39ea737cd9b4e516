import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { runProgram } from "@taskloom/system";
import { conflict, oneLine } from "../../refusals.js";
import { ISOLATION, overlay } from "./bubblewrap.js";
import { SANDBOX_EXEC } from "./seatbelt.js";

const INSTALLS = {
  "apt-get": "apt-get install bubblewrap",
  dnf: "dnf install bubblewrap",
  pacman: "pacman -S bubblewrap",
  zypper: "zypper install bubblewrap",
  apk: "apk add bubblewrap",
};

interface SandboxProgram {
  program: string;
  hasOverlays: boolean;
}

/** Programs that have started a sandbox. A failure is not remembered, so mending it takes no restart. */
const working = new Map<string, SandboxProgram>();

const findProgram = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, name))
    .find(existsSync);

function kernelSetting(name: string): string | undefined {
  const file = join("/proc/sys", name.replace(".", "/"));
  return existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;
}

/** The command that lets bubblewrap make its namespaces, or else the likely cause in words. */
function howToPermit(program: string): { fix?: string; advice?: string } {
  if (["/.dockerenv", "/run/.containerenv"].some(existsSync)) {
    const options = ["seccomp", "apparmor", "systempaths"].map((name) => `--security-opt ${name}=unconfined`);
    return {
      fix: `docker run ${options.join(" ")} …`,
      advice: "A container has to be started with the right to.",
    };
  }
  if (kernelSetting("kernel.apparmor_restrict_unprivileged_userns") === "1") {
    const profile = `abi <abi/4.0>, profile bwrap ${program} flags=(unconfined) { userns, }`;
    return { fix: `echo '${profile}' | sudo tee /etc/apparmor.d/bwrap | sudo apparmor_parser -r` };
  }
  const wanted = { "kernel.unprivileged_userns_clone": 1, "user.max_user_namespaces": 10_000 };
  const closed = Object.entries(wanted).find(([name]) => kernelSetting(name) === "0");
  if (closed) return { fix: `sudo sysctl -w ${closed.join("=")}` };
  return { advice: "It does not start inside an agent's own shell sandbox: use the MCP tools from there." };
}

function noSandbox(cause: string, { fix, advice }: { fix?: string; advice?: string } = {}): Error {
  const lines = [
    `The tests cannot run, since no sandbox starts: ${cause}. ${advice ?? ""}`.trim(),
    fix && `A person can mend that with: ${fix}`,
    "Or a person can let tests run with all of their rights: git config taskloom.sandbox off",
  ];
  return conflict(lines.filter(Boolean).join("\n"), "cannot_test", { setting: "taskloom.sandbox", fix });
}

/** Undefined where it starts, and otherwise what it said. */
async function faultOf(program: string, args: readonly string[]): Promise<string | undefined> {
  const { ok, said } = await runProgram(program, [...args, "/bin/sh", "-c", ":"], { timeoutMs: 30_000 });
  return ok ? undefined : oneLine(said).replace(/\.$/, "");
}

async function startsOverlays(program: string, args: readonly string[]): Promise<boolean> {
  // Where no folder can be made, as in an agent's read-only shell, the plain try names the cause.
  const folder = await mkdtemp(join(tmpdir(), "taskloom-")).catch(() => undefined);
  if (!folder) return false;
  const fault = await faultOf(program, [...args, ...overlay(folder, "/tmp")]);
  await rmdir(folder);
  return fault === undefined;
}

/** Gives the full path of the program that confines commands, once it has been seen to work. Throws `cannot_test`. */
export async function findSandboxProgram(): Promise<SandboxProgram> {
  if (process.platform === "win32") throw noSandbox("Windows has none", { advice: "WSL 2 does." });
  const isMac = process.platform === "darwin";
  const program = isMac ? SANDBOX_EXEC : findProgram("bwrap");
  if (!program) {
    const [, install = INSTALLS["apt-get"]] =
      Object.entries(INSTALLS).find(([name]) => findProgram(name)) ?? [];
    throw noSandbox("bubblewrap is not installed", { fix: `sudo ${install}` });
  }
  const known = working.get(program);
  if (known) return known;
  const args = isMac
    ? ["-p", "(version 1) (allow default)"]
    : [...ISOLATION, "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"];
  const hasOverlays = !isMac && (await startsOverlays(program, args));
  const fault = hasOverlays ? undefined : await faultOf(program, args);
  if (fault !== undefined) throw noSandbox(fault, isMac ? {} : howToPermit(program));
  working.set(program, { program, hasOverlays });
  return { program, hasOverlays };
}
