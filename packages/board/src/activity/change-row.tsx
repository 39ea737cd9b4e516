import type { WireChange } from "@taskloom/tools";
import type { JSX } from "preact";
import { undoFromHistory } from "../actions/undo.js";
import { useCanWrite } from "../session/summary.js";
import { linkTo } from "../state/route.js";
import { ActionButton } from "../widgets/action-button.js";
import { Ago, Avatar } from "../widgets/byline.js";
import { Icon } from "../widgets/icon.js";
import { othersOf, verbOf } from "./describe-change.js";
import { Batch, EditDetails, Subject } from "./edit-details.js";

/** `inPanel` leaves out the task's name, which the panel already shows. */
export function ChangeRow({ change, inPanel }: { change: WireChange; inPanel: boolean }): JSX.Element {
  const { change: number, actor, action, undone_by, task_count } = change;
  const [edit] = change.edits;
  const canUndo = useCanWrite() && !undone_by && edit && action !== "purge" && action !== "work";
  return (
    <li class="change" data-undone={undone_by !== undefined}>
      <Avatar name={actor} />
      <div class="change-body">
        <p>
          <a class="actor" href={linkTo({ view: "activity", actor })} title="Show only their changes">
            {actor}
          </a>{" "}
          {verbOf(change)} {edit && inPanel && "this"}
          {edit && !inPanel && <Subject edit={edit} />}
          {edit && othersOf(change)}{" "}
          {change.forced && (
            <span class="chip" data-tone="warn">
              Forced
            </span>
          )}
        </p>
        {edit && <EditDetails edit={edit} />}
        {edit && task_count > 1 && <Batch change={change} />}
      </div>
      <span class="hint change-time">
        <Ago at={change.at} /> · #{number}
      </span>
      <span class="change-action">
        {undone_by && <span class="chip">Undone</span>}
        {canUndo && (
          <ActionButton variant="quiet" label={`Undo change ${number}`} act={() => undoFromHistory(change)}>
            <Icon name="undo" />
            Undo
          </ActionButton>
        )}
      </span>
    </li>
  );
}
