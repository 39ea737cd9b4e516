import type { RunSettings } from "../../../settings.js";

/** What a server writes to a new worker's stdin. The job itself is in the run's state. */
export interface WorkOrder {
  folder: string;
  /** The turn of the run's lock, which the worker now holds. */
  turn: number;
  proofFolder: string;
  storeLocation: string;
  owner: string;
  settings: RunSettings;
}
