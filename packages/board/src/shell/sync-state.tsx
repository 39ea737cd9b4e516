import type { WireSummary } from "@taskloom/tools";
import type { JSX } from "preact";
import { Ago } from "../widgets/byline.js";
import { Icon } from "../widgets/icon.js";

/** A problem that a finished sync reported, or one with backups, does not mean that syncing fails. */
const isFailing = ({ problem, synced_at = "" }: NonNullable<WireSummary["sync"]>): boolean =>
  problem !== undefined && problem.reason !== "backup_failed" && problem.at > synced_at;

/** For the header of a list that is shared through a git remote. */
export function SyncState({ sync }: WireSummary): JSX.Element | null {
  if (!sync?.shared) return null;
  return (
    <span class="chip sync" data-tone={sync.problem ? "warn" : undefined} title={sync.message}>
      <Icon name="sync" />
      <span class="clip">
        {isFailing(sync) ? (
          "Sync failed"
        ) : sync.synced_at ? (
          <>
            Synced <Ago at={sync.synced_at} />
          </>
        ) : (
          "Not synced yet"
        )}
        {sync.waiting ? ` · ${sync.waiting} waiting` : ""}
      </span>
    </span>
  );
}

/** Says why the list cannot sync, or that a backup could bring back an empty one. */
export function SyncWarning({ sync }: WireSummary): JSX.Element | null {
  if (!sync?.problem && !sync?.backup) return null;
  // The message puts commands between backticks. It is not Markdown, which would spoil the paths in it.
  const parts = sync.message.split(/`([^`]+)`/);
  return (
    <p class="banner" role="status">
      {parts.map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}
    </p>
  );
}
