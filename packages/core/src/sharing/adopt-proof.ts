import { toChangeSet } from "../draft/to-change-set.js";
import { sameValue } from "../model/field-values.js";
import { laterNeed, type ProofNeed } from "../model/work.js";
import { completedSince } from "../queries/standup.js";
import type { ChangeSet } from "../store/change-set.js";
import type { ReadTx } from "../store/task-store.js";
import { openDraft } from "./put-tasks.js";
import { SYNC_ACTOR } from "./shared-task.js";

/**
 * The change that takes over the remote's word on whether the list needs proof, if that is the later one. Tasks that
 * this clone completed without proof before it heard of the need are marked `unverified`.
 */
export async function adoptProofNeed(
  tx: ReadTx,
  theirs: ProofNeed | undefined,
): Promise<ChangeSet | undefined> {
  const ours = (await tx.counters()).proof;
  const proof = laterNeed(ours, theirs);
  if (!proof || sameValue(proof, ours)) return undefined;
  const draft = await openDraft(tx, SYNC_ACTOR);
  draft.proof = proof;
  if (proof.needed) {
    for await (const page of completedSince(draft, proof.at)) {
      for (const task of draft.remember(page.filter((each) => each.completedBy && !each.verification))) {
        const summary = "It was completed in a clone that had not heard that the list needs proof.";
        const commit = task.completedIn?.commit ?? "none";
        draft.edit(task.id, {
          verification: { verdict: "unverified", command: "", commit, at: draft.now, summary },
        });
      }
    }
  }
  return toChangeSet(draft, "verify");
}
