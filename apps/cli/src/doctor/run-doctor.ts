import { onWire } from "@taskloom/tools";
import { projectFolder } from "../clients/project-folder.js";
import type { Outcome } from "../context/action.js";
import type { Context } from "../context/context.js";
import { listsToImport } from "../init/lists-to-import.js";
import { wrapped } from "../terminal/layout.js";
import { type Line, type Style, styled } from "../terminal/line.js";
import { checkClients } from "./check-clients.js";
import { checkDisk } from "./check-disk.js";
import { checkProof, hasProof } from "./check-proof.js";
import { checkSandbox } from "./check-sandbox.js";
import { readSharing, sharingFinding } from "./check-sharing.js";
import { checkStore } from "./check-store.js";
import type { Finding } from "./finding.js";

const STYLES: Record<Finding["status"], Style> = {
  ok: "green",
  failed: "red",
  unchecked: "yellow",
  tip: "cyan",
};
const NO_CLIENTS: Finding = {
  subject: "Clients",
  status: "tip",
  message: "None is connected. See taskloom setup --help.",
};

const findingLines = ({ subject, status, place, message }: Finding, width: number): Line[] => [
  [styled("bold", subject), ": ", styled(STYLES[status], status)],
  // Unbroken, so that it can be copied.
  ...(place ? [[styled("dim", `  ${place}`)]] : []),
  ...wrapped("  ", message, width),
];

export async function runDoctor(context: Context, mayRepair: boolean): Promise<Outcome> {
  const project = await projectFolder(context);
  const store = await checkStore(context, mayRepair);
  const sharing = await readSharing(context);
  const clients = await checkClients(project, context.server, store.place);
  const disk = await checkDisk();
  const sandbox = await checkSandbox(context);
  const importable = await listsToImport(project, context.location);
  const proof =
    sandbox?.status !== "failed" && (await hasProof(context)) ? await checkProof(context) : undefined;
  const tips = importable.map(
    ({ format, typed }): Finding => ({
      subject: "Import",
      status: "tip",
      message: `There is a ${format} list here. To see what it holds:\ntaskloom import ${typed} --dry-run`,
    }),
  );
  const findings = [
    store,
    ...(sharing ? [sharingFinding(sharing)] : []),
    ...(clients.length > 0 ? clients : [NO_CLIENTS]),
    ...(sandbox ? [sandbox] : []),
    ...(disk ? [disk] : []),
    ...(proof ? [proof] : []),
    ...tips,
  ];
  const failed = findings.some(({ status }) => status === "failed");
  return {
    data: {
      ok: !failed,
      proof,
      store,
      sync: sharing && onWire(sharing),
      clients,
      disk,
      sandbox,
      importable: importable.map(({ path, format }) => ({ path, format })),
    },
    lines: (width) => findings.flatMap((finding) => findingLines(finding, width)),
    failed,
  };
}
