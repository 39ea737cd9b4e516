import type { JSX } from "preact";
import { submitOnControlEnter } from "../widgets/forms.js";
import { Unsent } from "./unsent.js";
import type { Outbox, SendText } from "./use-outbox.js";

interface MessageFormProps {
  outbox: Outbox;
  label: string;
  placeholder: string;
  button: string;
  /** Without it, the text cannot be sent for now. */
  send?: SendText;
}

/** A box for a note or an answer. */
export function MessageForm({ outbox, label, placeholder, button, send }: MessageFormProps): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (send) outbox.submit(send);
  };
  return (
    <form class="note-form" onSubmit={onSubmit} onKeyDown={submitOnControlEnter}>
      <textarea
        rows={2}
        aria-label={label}
        placeholder={placeholder}
        value={outbox.text}
        onInput={(event) => outbox.setText(event.currentTarget.value)}
      />
      {outbox.text && send && (
        <button type="submit" class="button primary">
          {button}
        </button>
      )}
      <Unsent outbox={outbox} />
    </form>
  );
}
