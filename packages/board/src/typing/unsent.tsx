import type { ComponentChildren, JSX } from "preact";
import { confirmDiscard } from "../actions/question.js";
import { ActionButton } from "../widgets/action-button.js";
import { Problem } from "../widgets/notice.js";
import type { Outbox, Outgoing } from "./use-outbox.js";

function Failed({ item, outbox }: { item: Outgoing; outbox: Outbox }): JSX.Element {
  const discard = async (): Promise<void> => {
    if (await confirmDiscard()) outbox.drop(item);
  };
  return (
    <Problem>
      <p class="prose unsent-text" dir="auto">
        {item.text}
      </p>
      <p>{item.problem}</p>
      <div class="buttons">
        <ActionButton variant="quiet" act={discard}>
          Discard
        </ActionButton>
        {outbox.text === "" && (
          <ActionButton variant="quiet" act={() => outbox.takeBack(item)}>
            Change it
          </ActionButton>
        )}
        <ActionButton act={() => outbox.retry(item)}>Send again</ActionButton>
      </div>
    </Problem>
  );
}

/** Holds back text that was typed for something else, until the person says what to do with it. `children` say why. */
export function TypedEarlier({
  outbox,
  children,
}: {
  outbox: Outbox;
  children: ComponentChildren;
}): JSX.Element | null {
  if (outbox.earlier === undefined) return null;
  return (
    <Problem>
      {children}
      <div class="buttons">
        <ActionButton act={() => outbox.setText("")}>Clear my text</ActionButton>
        <ActionButton act={outbox.adopt}>Use it for this one</ActionButton>
      </div>
    </Problem>
  );
}

/** What a field has sent that is still on its way, or has failed. */
export function Unsent({ outbox }: { outbox: Outbox }): JSX.Element | null {
  if (outbox.outgoing.length === 0) return null;
  return (
    <div class="unsent">
      {outbox.outgoing.map((item) =>
        item.problem ? (
          <Failed key={item.send} item={item} outbox={outbox} />
        ) : (
          <p key={item.send} class="hint clip loading" role="status">
            Sending <bdi>{item.text}</bdi>
          </p>
        ),
      )}
    </div>
  );
}
