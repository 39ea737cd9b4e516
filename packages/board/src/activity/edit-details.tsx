import type { WireChange, WireEdit } from "@taskloom/tools";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readChange } from "../api/listings.js";
import { TextDiff } from "../diff/text-diff.js";
import { Excerpt } from "../markdown/excerpt.js";
import { linkTo } from "../state/route.js";
import { useLoaded } from "../state/use-loaded.js";
import { counted } from "../text/phrases.js";
import { FewLines } from "../widgets/fold.js";
import { Problem } from "../widgets/notice.js";
import { type Difference, differencesOf, verbOfEdit } from "./describe-change.js";

// Values up to this long are easier to compare whole.
const LONGEST_WHOLE_VALUE = 60;
const EDITS_A_PAGE = 100;

function FieldDifference({ label, before, after }: Difference): JSX.Element {
  if (!before) {
    return (
      <div class="difference">
        <FewLines>
          {label}: {after}
        </FewLines>
      </div>
    );
  }
  if (Math.max(before.length, after.length) > LONGEST_WHOLE_VALUE) {
    return (
      <div class="difference">
        {label}: <TextDiff before={before} after={after} />
      </div>
    );
  }
  return (
    <p class="difference">
      {label}: <del>{before}</del>
      {" → "}
      {after ? <ins>{after}</ins> : "none"}
    </p>
  );
}

export function EditDetails({ edit }: { edit: WireEdit }): JSX.Element {
  return (
    <>
      {differencesOf(edit).map((difference) => (
        <FieldDifference key={difference.label} {...difference} />
      ))}
      {edit.notes_added?.slice(-1).map((note) => (
        <blockquote key={note.at} dir="auto">
          <FewLines whole={note.text}>
            <Excerpt text={note.text} />
          </FewLines>
        </blockquote>
      ))}
    </>
  );
}

export function Subject({ edit }: { edit: WireEdit }): JSX.Element {
  return (
    <a class="subject" href={linkTo({ task: edit.task_id })}>
      <span class="id">{edit.task_id}</span> <bdi>{edit.title}</bdi>
    </a>
  );
}

/** Opens a change to several tasks, to show what it did to each. */
export function Batch({ change: { change, task_count } }: { change: WireChange }): JSX.Element {
  const [count, setCount] = useState(0);
  // A change never changes, so it is not read again with the rest of the page.
  const loaded = useLoaded<{ edits?: WireEdit[]; problem?: string }>(
    () => (count > 0 ? readChange(change, count).catch(({ message }) => ({ problem: message })) : undefined),
    [count],
  );
  const { edits = [], problem } = loaded ?? {};
  return (
    <details class="batch" onToggle={({ currentTarget }) => setCount(currentTarget.open ? EDITS_A_PAGE : 0)}>
      <summary>{counted(task_count, "task")}</summary>
      <Problem>{problem}</Problem>
      <ul>
        {edits.slice(0, count).map((edit) => (
          <li key={edit.task_id}>
            {verbOfEdit(edit)} <Subject edit={edit} />
            <EditDetails edit={edit} />
          </li>
        ))}
      </ul>
      {count > 0 && edits.length >= count && task_count > count && (
        <button type="button" class="button quiet show-more" onClick={() => setCount(count + EDITS_A_PAGE)}>
          Show more
        </button>
      )}
    </details>
  );
}
