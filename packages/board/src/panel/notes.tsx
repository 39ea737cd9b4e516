import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { addNote } from "../actions/write.js";
import { Markdown } from "../markdown/markdown.js";
import { useCanWrite } from "../session/summary.js";
import { MessageForm } from "../typing/message-form.js";
import type { Outbox } from "../typing/use-outbox.js";
import { Ago, Avatar } from "../widgets/byline.js";

export function Notes({
  task: { id, notes },
  outbox,
}: {
  task: WireTask;
  outbox: Outbox;
}): JSX.Element | null {
  const canWrite = useCanWrite();
  if (!canWrite && !notes) return null;
  return (
    <section aria-label="Notes">
      <div class="section-head">
        <h3>Notes</h3>
      </div>
      {notes?.map(({ at, by, text }, index) => (
        <article key={index} class="note">
          <p class="holder">
            <Avatar name={by} />
            <span class="clip">{by}</span>
            <span class="hint">
              <Ago at={at} />
            </span>
          </p>
          <Markdown text={text} />
        </article>
      ))}
      {canWrite && (
        <MessageForm
          outbox={outbox}
          label="New note"
          placeholder="Leave a note for whoever works on this"
          button="Add note"
          send={(note, keys) => addNote(id, note, keys)}
        />
      )}
    </section>
  );
}
