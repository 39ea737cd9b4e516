import type { Draft } from "../draft/draft.js";
import type { ChangeOptions } from "../draft/to-change-set.js";
import { totalIn } from "../queries/totals.js";
import { personOnly } from "../rules/consent.js";
import { purgeDeleted } from "../rules/purge.js";
import type { WriteTx } from "../store/task-store.js";
import { exportSnapshot, streamList } from "../transfer/export-snapshot.js";
import type { ImportOptions, ImportRecord, ImportReport } from "../transfer/import-record.js";
import { importRecords } from "../transfer/import-records.js";
import type { ListSnapshot, ListStream } from "../transfer/list-snapshot.js";
import { mergeSnapshot, restoreSnapshot } from "../transfer/restore-snapshot.js";
import { keepPersonsRights, proofRequired } from "./proof.js";
import { conclude, type Session } from "./session.js";
import type { Optional } from "./task-input.js";

/** The methods of a `TaskList` that work on the list as a whole. */
export interface TransferMethods {
  /**
   * Brings in another tool's tasks as one change. Those that an earlier import brought in are skipped, or with
   * `update` brought up to date.
   *
   * @example
   * await tasks.import([{ where: "row 1", source: "WEB-7", title: "Fix the basket" }], { origin: "jira", update: true });
   */
  import(records: ImportRecord[], options?: ImportOptions): Promise<ImportReport>;
  /** Gives the whole list, with its notes and history. */
  export(): Promise<ListSnapshot>;
  /**
   * Lets `work` read the whole list a few tasks at a time, for a list that is too large to hold in memory. It sees one
   * consistent state, and must neither change what it is given nor use the list after it has finished.
   *
   * @example
   * await tasks.exportStream((list) => writeFile("backup.json", streamListFile(tasks.owner, list)));
   */
  exportStream<Result>(work: (list: ListStream) => Promise<Result>): Promise<Result>;
  /** Restores ids, notes, links and history into a list that was never used. Into any other, it imports the tasks. */
  restore(snapshot: ListSnapshot, options?: ImportOptions): Promise<ImportReport>;
  /** Erases deleted tasks, and their text in history, for good. */
  purge(options?: Optional<{ dryRun: boolean }>): Promise<{ purged: number }>;
  /** Says whether tasks may be completed only with proof, by anyone and in any clone. Only a person can lift it. */
  needProof(needed: boolean): Promise<void>;
  /** Refuses with `proof_required` where the list needs proof, and this caller has no prover. */
  requireProof(): Promise<void>;
}

type Importing = (draft: Draft) => Promise<{ report: ImportReport; earlier?: ChangeOptions["earlier"] }>;

export function transferMethods(session: Session): TransferMethods {
  const bringIn = (work: Importing, { dryRun, onProgress }: ImportOptions = {}): Promise<ImportReport> => {
    if (dryRun) return session.read(async (draft) => (await work(draft)).report);
    return session.write(async (draft) => {
      const { report, earlier } = await work(draft);
      keepPersonsRights(session, draft);
      const options = { earlier, always: earlier !== undefined, onProgress };
      return conclude(draft, "import", async (change) => ({ ...report, ...change }), options);
    });
  };

  const hasProof = session.options.prover !== undefined;

  return {
    import: (records, options) =>
      bringIn(
        async (draft) => ({ report: await importRecords(draft, records, { ...options, hasProof }) }),
        options,
      ),

    restore: (snapshot, options) =>
      bringIn(async (draft) => {
        const used = draft.counters.lastId > 0 || draft.counters.lastChange > 0;
        // The export's ids may be another clone's to give out.
        const isShared = (draft.tx as Partial<WriteTx>).newIds !== undefined;
        if (used || isShared)
          return { report: await mergeSnapshot(draft, snapshot, { ...options, hasProof }) };
        return restoreSnapshot(draft, snapshot, { cutCycles: true });
      }, options),

    needProof: (needed) =>
      session.write(async (draft) => {
        const before = draft.counters.proof;
        if (before?.needed && !needed && !session.options.person)
          throw personOnly("let a list go without proof");
        draft.proof = (before?.needed ?? false) === needed ? before : { needed, at: draft.now };
        return conclude(draft, "update", async () => undefined);
      }),

    async requireProof() {
      if (!session.options.prover && (await session.read(async (draft) => draft.proof?.needed)))
        throw proofRequired();
    },

    export: () => session.read(exportSnapshot),

    exportStream: (work) => session.read((draft) => work(streamList(draft))),

    async purge({ dryRun } = {}) {
      const deleted = await session.read(async (draft) => totalIn(draft, ["deleted"]));
      if (dryRun || deleted === 0) return { purged: deleted };
      return session.write(async (draft) => {
        const changeSet = await purgeDeleted(draft);
        return { changeSet, result: { purged: changeSet.erased.length } };
      });
    },
  };
}
