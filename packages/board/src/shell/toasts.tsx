import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Message, outcome, remark, underWay } from "../actions/toast.js";
import { type Cell, useCell } from "../state/cell.js";
import { ActionButton } from "../widgets/action-button.js";
import { Icon, IconButton } from "../widgets/icon.js";

const SHOWN_MS = 10_000;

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
