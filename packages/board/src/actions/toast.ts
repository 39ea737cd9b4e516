import { createCell } from "../state/cell.js";
import { noteControlPlaces } from "./click-guard.js";

export interface Offer {
  label: string;
  act(): unknown;
}

export interface Message {
  /** Tells a message from the one that it replaced. */
  key: number;
  text: string;
  offers: Offer[];
  isWarning?: boolean;
}

// A warning, or word that nothing changed, has a place of its own, so that it never takes away an offer to undo.
export const outcome = createCell<Message | undefined>(undefined);
export const remark = createCell<Message | undefined>(undefined);
export const underWay = createCell<Message[]>([]);
let messages = 0;
// On a phone, a toast takes its room from the page, whose controls then move.
for (const place of [outcome, remark]) place.watch(noteControlPlaces);

export function announce(text: string, offers: Offer[] = []): void {
  remark.set(undefined);
  (offers.length > 0 ? outcome : remark).set({ key: ++messages, text, offers });
}

export const warn = (text: string): void =>
  remark.set({ key: ++messages, text, offers: [], isWarning: true });

/** For an action that has no form to show its failure in. */
export const reportFailure = (error: Error): void => warn(error.message);

/** Shows `text` until `work` has ended, if that takes long. */
export function showDuring<Result>(text: string, work: Promise<Result>): Promise<Result> {
  const message = { key: ++messages, text, offers: [] };
  underWay.set([...underWay.get(), message]);
  return work.finally(() => underWay.set(underWay.get().filter((each) => each !== message)));
}

export function clearToasts(): void {
  for (const place of [outcome, remark]) place.set(undefined);
}
