import { findRepository } from "@taskloom/config";
import { TaskloomError } from "@taskloom/core";
import { replaceFile } from "@taskloom/system";
import { type Client, entryPathOf } from "../clients/clients.js";
import { projectFolder } from "../clients/project-folder.js";
import { entryAsText, readConfigFile } from "../config-file/config-file.js";
import type { Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { checkProof, proofLines } from "../doctor/check-proof.js";
import { probeEntry } from "../probe/probe-entry.js";
import { fields, wrapped } from "../terminal/layout.js";
import { styled } from "../terminal/line.js";
import { liftNeedForProof, setGitSetting } from "./git-settings.js";
import { installHook } from "./install-hook.js";
import { isTracked, setExcluded } from "./keep-out-of-git.js";
import { planSetup, type SetupOptions, type SetupPlan } from "./plan-setup.js";
import { setupAdvice } from "./setup-advice.js";

function printEntry(client: Client, { file, entryFrom }: SetupPlan): Outcome {
  const entry = entryFrom({});
  return {
    data: { client: client.name, file, entry },
    lines: () => entryAsText(file, entryPathOf(client), entry).trimEnd().split("\n"),
    hint: `This goes in ${file}`,
  };
}

function trackedRefusal({ file, scope }: SetupPlan): TaskloomError {
  const ways = scope === "project" ? "Use --global for your own file, or --print" : "Use --print";
  return new TaskloomError(
    "CONFLICT",
    `Git tracks ${file}, and the entry is for this machine alone. ${ways} to add it by hand.`,
  );
}

/** `setup --no-proof` with no client: the repository and its list go without proof again. */
export async function turnProofOff(context: Context): Promise<Outcome> {
  await liftNeedForProof(context);
  const project = await projectFolder(context);
  if (await findRepository(project)) await setGitSetting(project, "proof", undefined);
  return {
    data: { status: "proof_off" },
    lines: () => ["Proof is off for this repository, and its list no longer needs it."],
    hint: "Restart its servers. Any clone or server that still has proof on makes the list need it again.",
  };
}

export async function runSetup(context: Context, client: Client, options: SetupOptions): Promise<Outcome> {
  const plan = await planSetup(context, client, options);
  if (options.print) return printEntry(client, plan);

  const { file, scope, project } = plan;
  // Asked first, to keep short the time in which a running client could rewrite its file.
  const tracked = await isTracked(file);
  const before = await readConfigFile(file, entryPathOf(client));
  const entry = plan.entryFrom(before.entry ?? {});
  const bytes = before.bytesWith(entry);
  if (tracked) throw trackedRefusal(plan);
  if (bytes) await replaceFile(file, bytes);
  if (scope === "project") await setExcluded(project, file, true);
  for (const [name, value] of Object.entries(plan.gitSettings)) await setGitSetting(project, name, value);
  if (options.proof === false && "proof" in plan.gitSettings) await liftNeedForProof(context);

  const proof = await probeEntry(entry, { client, scope, project });
  if (proof.status === "failed") {
    throw new TaskloomError("SERVER_ERROR", `The entry is in ${file}. ${proof.message}`);
  }
  const hook = options.hooks === false ? undefined : await installHook(client, plan, entry);
  const advice = setupAdvice(context, client, plan, { before, entry, hook, byInit: options.byInit });
  const isHookNew = hook?.status === "added" || hook?.status === "updated";
  const status = !before.entry ? "added" : bytes || isHookNew ? "updated" : "unchanged";
  const seen = plan.gitSettings.proof && !options.byInit ? await checkProof(context) : undefined;
  const verb = {
    added: "Added Taskloom to",
    updated: "Updated Taskloom in",
    unchanged: "Taskloom is already in",
  };
  return {
    data: { status, client: client.name, scope, file, hook, check: proof, proof: seen, advice },
    lines: (width) => [
      [styled("green", verb[status]), " ", styled("bold", client.title)],
      ...fields(
        [
          ["File", file],
          ["Hook", hook?.status !== "skipped" && hook?.file],
          ["List", context.server ?? proof.store],
          ["Server", proof.message, proof.status === "ok" ? undefined : "yellow"],
        ],
        width,
      ),
      ...(seen ? ["", ...proofLines(seen, width)] : []),
      "",
      ...advice.flatMap((sentence) => wrapped("", sentence, width)),
    ],
  };
}
