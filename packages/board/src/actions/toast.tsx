import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Cell, createCell, useCell } from "../state/cell.js";
import { ActionButton } from "../widgets/action-button.js";
import { Icon, IconButton } from "../widgets/icon.js";
import { noteControlPlaces } from "./click-guard.js";

const SHOWN_MS = 10_000;

export interface Offer {
  label: string;
  act(): unknown;
}

interface Message {
  /** Tells a message from the one that it replaced. */
  key: number;
  text: string;
  offers: Offer[];
  isWarning?: boolean;
}

// A warning, or word that nothing changed, has a place of its own, so that it never takes away an offer to undo.
const outcome = createCell<Message | undefined>(undefined);
const remark = createCell<Message | undefined>(undefined);
const underWay = createCell<Message[]>([]);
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

function Toast({ place }: { place: Cell<Message | undefined> }): JSX.Element | null {
  const message = useCell(place);
  const [attended, setAttended] = useState<Message>();
  const dismiss = (): void => {
    if (place.get() === message) place.set(undefined);
  };
  useEffect(() => {
    if (attended === message) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message, attended]);
  if (!message) return null;
  return (
    <div
      key={message.key}
      class="toast"
      onPointerEnter={() => setAttended(message)}
      onPointerLeave={() => setAttended(undefined)}
    >
      <Icon name={message.isWarning ? "warning" : "completed"} />
      <p>{message.text}</p>
      {message.offers.map(({ label, act }) => (
        <ActionButton key={label} variant="quiet" act={act}>
          {label}
        </ActionButton>
      ))}
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {useCell(underWay).map(({ key, text }) => (
        <div key={key} class="toast under-way">
          {text}
        </div>
      ))}
      <Toast place={remark} />
      <Toast place={outcome} />
    </div>
  );
}
