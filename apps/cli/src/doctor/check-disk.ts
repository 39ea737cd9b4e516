import { existsSync } from "node:fs";
import { proofFolder } from "@taskloom/config";
import { figure } from "../terminal/line.js";
import type { Finding } from "./finding.js";

/** Undefined where nothing has ever been tested. */
export async function checkDisk(): Promise<(Finding & { bytes: number }) | undefined> {
  const place = proofFolder();
  if (!existsSync(place)) return undefined;
  const bytes = await (await import("@taskloom/agent")).tidyDisk(place);
  const message = `Private clones, results and logs take ${figure(Math.ceil(bytes / 1e6))} MB. Tasks' saved work is in each repository, and not here.`;
  return { subject: "Disk", status: "ok", place, message, bytes };
}
