import type { JSX } from "preact";
import { focusOnMount, onEscape, submitOnControlEnter } from "../widgets/forms.js";
import { Unsent } from "./unsent.js";
import type { Outbox, SendText } from "./use-outbox.js";

interface MessageFormProps {
  outbox: Outbox;
  label: string;
  placeholder: string;
  button: string;
  /** Without it, the text cannot be sent for now. */
  send?: SendText;
  /** For a box that opens on request: it takes the focus, and Esc leaves it. */
  takesFocus?: boolean;
  onLeave?(): void;
}

/** A box for a note or an answer. */
export function MessageForm(props: MessageFormProps): JSX.Element {
  const { outbox, label, placeholder, button, send, takesFocus, onLeave } = props;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (send) outbox.submit(send);
  };
  return (
    <form class="note-form" onSubmit={onSubmit} onKeyDown={submitOnControlEnter}>
      <textarea
        ref={takesFocus ? focusOnMount : undefined}
        onKeyDown={(event) =>
          onLeave &&
          onEscape(() => {
            event.currentTarget.blur();
            onLeave();
          })(event)
        }
        rows={2}
        aria-label={label}
        placeholder={placeholder}
        value={outbox.text}
        onInput={(event) => outbox.setText(event.currentTarget.value)}
      />
      {outbox.text && send && outbox.earlier === undefined && (
        <button type="submit" class="button primary">
          {button}
        </button>
      )}
      <Unsent outbox={outbox} />
    </form>
  );
}
