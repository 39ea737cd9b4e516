import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { REF } from "./remote.js";
import { createTeam, expectAgreement } from "./team.js";

const KEPT = fileURLToPath(
  new URL("../../../tooling/test/fixtures/formats/version-2/shared", import.meta.url),
);
const KEY = "e2be751c";

test.each(["is as it was", "was deleted"])(
  "a clone of version 2 goes on, with its unsent changes, when the ref %s",
  async (fate) => {
    const team = await createTeam();
    const [root, bundle] = [await team.clone("ana"), join(KEPT, "list.bundle")];
    const folder = join(root, ".git", "taskloom", `sync-${KEY}`);
    mkdirSync(folder, { recursive: true });
    for (const name of ["state.json", "last-id"]) copyFileSync(join(KEPT, name), join(folder, name));
    writeFileSync(join(folder, "..", "tasks.db"), gunzipSync(readFileSync(join(KEPT, "tasks.db.gz"))));
    const { base } = JSON.parse(readFileSync(join(KEPT, "state.json"), "utf8"));
    await team.git(team.bare, "fetch", "-q", bundle, `${REF}:${REF}`);
    await team.git(root, "fetch", "-q", bundle, REF);
    await team.git(root, "update-ref", `refs/taskloom-local/${KEY}/outgoing`, base);
    await team.git(root, "pack-refs", "--all");

    const [ana, ben] = [team.open("ana", root), await team.member("ben")];
    await ben.sync();
    if (fate === "was deleted") await team.git(team.bare, "update-ref", "-d", REF);
    expect(await ana.add("From the same block")).toBe("T-006");
    await expectAgreement(ana, ben);
    expect(await ben.all()).toMatchObject([
      { id: 1, assignee: "ana", notes: [] },
      { id: 2, priority: "high", tags: ["old"], notes: [{ text: "Unsent note" }] },
      { id: 5, title: "Unsent task" },
      { id: 6 },
      { id: 101, title: "Ben's" },
    ]);
    expect((await ana.task("T-001")).workplace.worktree).toBe("/tmp/kept-sync/ana");
    expect(await team.git(root, "for-each-ref", "refs/taskloom-local")).toBe("");
    await team.git(root, "gc", "-q", "--prune=now");
    expect(await team.objectsIn(join(root, ".git"))).not.toContain("Purged and");
  },
);
