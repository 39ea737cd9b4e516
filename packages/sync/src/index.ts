// `@taskloom/sync`: shares a store's list through a git remote, and keeps backups of it.
export type { Backup } from "./backups/backup-files.js";
export type { SyncReason } from "./errors.js";
export type { SyncReport, TaskNews } from "./exchange/report.js";
export type { ListPlace } from "./local/place.js";
export { wasShared } from "./local/state.js";
export type {
  BackupControl,
  RestoreReport,
  RunOptions,
  SyncControl,
  SyncedStore,
  SyncOptions,
  Timing,
} from "./synced-store.js";
export { withSync } from "./with-sync.js";
