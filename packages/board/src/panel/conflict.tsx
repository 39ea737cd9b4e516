import type { JSX } from "preact";
import { TextDiff } from "../diff/text-diff.js";
import { labelOf } from "../text/word-refusal.js";
import { ActionButton } from "../widgets/action-button.js";
import { Fold } from "../widgets/fold.js";
import { Problem } from "../widgets/notice.js";
import { type EditDraft, type Field, merged, textOf, withText } from "./edit-draft.js";

interface ConflictProps {
  draft: EditDraft;
  field: Field;
  onChange(draft: EditDraft): void;
}

/** Shows what each writer did to a field. A choice only fills the field, where it can be read before it is saved. */
export function Conflict({ draft, field, onChange }: ConflictProps): JSX.Element {
  const { from = "", text: mine = "" } = draft.typed[field] ?? {};
  const [theirs, both] = [textOf(draft.base, field), merged(draft, field)];
  const choose = (text: string) => (): void => onChange(withText(draft, field, text, true));
  return (
    <Problem>
      <strong>Someone else changed “{labelOf(field)}” while you were editing.</strong>
      <p>Nothing was saved. Choose what to keep, and save again.</p>
      <dl class="theirs">
        <dt>Their change</dt>
        <dd>
          <TextDiff before={from} after={theirs} />
        </dd>
        <dt>Your change</dt>
        <dd>
          <TextDiff before={from} after={mine} />
        </dd>
        {both !== undefined && (
          <>
            <dt>Both together</dt>
            <dd>
              <Fold>
                <p class="prose both" dir="auto">
                  {both}
                </p>
              </Fold>
            </dd>
          </>
        )}
      </dl>
      <div class="buttons">
        <ActionButton act={choose(theirs)}>Keep theirs</ActionButton>
        <ActionButton act={choose(mine)}>Keep mine</ActionButton>
        {both !== undefined && (
          <ActionButton variant="primary" act={choose(both)}>
            Keep both
          </ActionButton>
        )}
      </div>
    </Problem>
  );
}
