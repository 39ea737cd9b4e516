import { isTaskloomError } from "@taskloom/core";
import { runSync } from "../commands/sync.js";
import type { Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { counted } from "../terminal/line.js";
import { runImport } from "../transfer/import.js";
import { listsToImport } from "./lists-to-import.js";

/** Something that `init` does only if the user wants it. */
export interface Offer {
  kind: "share" | "join" | "import" | "plan";
  /** What was found. */
  finding: string;
  question: string;
  /** What does the same later. */
  command: string;
  /** Absent where only the user may run the command, since it starts an agent. */
  accept?(): Promise<Outcome>;
}

/** Undefined where the list is shared already, was once, or has no remote to go to. */
export async function sharingOffer(context: Context): Promise<Offer | undefined> {
  const status = await context.sharing();
  if (!status || status.remote) return undefined;
  const found = await (await context.localList()).store.sync?.probe();
  if (!found) return undefined;
  const { remote, hasList } = found;
  if (!hasList) {
    return {
      kind: "share",
      finding:
        hasList === false
          ? `The list can be shared through ${remote}, with whoever can read the repository.`
          : `${remote} did not answer. Through it, the list can be shared with whoever can read the repository.`,
      question: "Share it?",
      command: "taskloom sync",
      accept: () => runSync(context),
    };
  }
  const { total } = await context.call("get_summary", {}, { passive: true });
  const merge = total > 0;
  return {
    kind: "join",
    finding: `There is a shared list on ${remote}.${merge ? ` Joining it gives new ids to the ${counted(total, "task")} here.` : ""}`,
    question: "Join it?",
    command: `taskloom sync${merge ? " --merge" : ""}`,
    accept: () => runSync(context, { merge }),
  };
}

/** One for each list in the project that has tasks which are not here yet. */
export async function importOffers(context: Context, project: string): Promise<Offer[]> {
  if (context.server) return [];
  const offers: Offer[] = [];
  for (const { path, typed } of await listsToImport(project, context.location)) {
    const found = await runImport(context, path, { dryRun: true }).then(
      ({ data }) => data.imported,
      // The import itself will say what is wrong with the file, and how to read it.
      (error: unknown) => (isTaskloomError(error) ? error : Promise.reject(error)),
    );
    if (found === 0) continue;
    if (typeof found !== "number" && found.details?.is_prose) {
      const finding = `${typed} has no checkboxes to import. An agent can turn it into tasks.`;
      offers.push({ kind: "plan", finding, question: "", command: `taskloom plan ${typed}` });
      continue;
    }
    offers.push({
      kind: "import",
      finding:
        typeof found === "number"
          ? `${typed} has ${counted(found, "task")} to bring in.`
          : `${typed} may be a task list.`,
      question: "Import it?",
      command: `taskloom import ${typed}`,
      accept: () => runImport(context, path),
    });
  }
  return offers;
}
