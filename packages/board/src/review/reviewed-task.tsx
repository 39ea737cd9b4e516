import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reportFailure } from "../actions/toast.js";
import { useFolder } from "../api/folder.js";
import { readTask } from "../api/listings.js";
import { Markdown } from "../markdown/markdown.js";
import { useCanWrite } from "../session/summary.js";
import { linkTo, route } from "../state/route.js";
import { useLive } from "../state/use-live.js";
import { Evidence } from "../task/proof.js";
import { MessageForm } from "../typing/message-form.js";
import { TypedEarlier } from "../typing/unsent.js";
import { hasText, useOutbox } from "../typing/use-outbox.js";
import { ActionButton } from "../widgets/action-button.js";
import { useHotkey } from "../widgets/use-hotkey.js";
import { LastFailure } from "../work/attempts.js";
import { TaskDiff, useDiff } from "../work/task-diff.js";
import { FailedAttempts, Landing } from "../work/work-facts.js";
import { land, sendBack } from "./decisions.js";

/** What was asked, what was done and the evidence, with the two decisions: land it, or send it back. */
export function ReviewedTask({ task, onDecided }: { task: WireTask; onDecided(): void }): JSX.Element {
  const { id, title, work, verification, completed_by } = task;
  const [folder, canWrite, diff] = [useFolder(), useCanWrite(), useDiff(task)];
  const { description, notes } = useLive(() => readTask(id), id).data ?? {};
  const note = notes?.findLast(({ at }) => at === task.completed_at);
  const outbox = useOutbox(`${id} send back`, work?.commit);
  const [isWriting, setIsWriting] = useState(false);
  const isLanding = useRef(false);
  const article = useRef<HTMLElement>(null);
  // The keys that scroll go to whatever has the focus.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".review-steps button, .panel")) article.current?.focus();
  }, []);

  const isOpenToDecide = canWrite && work !== undefined && task.status === "completed";
  // Nothing can be landed before its diff is on show.
  const target = isOpenToDecide && !work.landed && diff.data ? folder?.branch : undefined;
  const canSendBack = isOpenToDecide && (!work.landed || folder !== undefined);
  const landIt = async (): Promise<void> => {
    if (!target || isLanding.current) return;
    isLanding.current = true;
    if (await land(task, target).catch(reportFailure)) onDecided();
    isLanding.current = false;
  };
  // An open panel may show another task, and on a narrow screen it hides this one.
  const hasKeys = !route.get().task;
  useHotkey("l", hasKeys ? landIt : undefined);
  useHotkey("s", hasKeys && canSendBack ? () => setIsWriting(true) : undefined);

  return (
    <article class="reviewed" aria-label={`Review of ${id}`} ref={article} tabIndex={-1}>
      <h2>
        <a href={linkTo({ task: id })}>
          <span class="id">{id}</span> <bdi>{title}</bdi>
        </a>
      </h2>
      <div class="moves">
        <span class="chips">
          <Landing task={task} />
          <FailedAttempts task={task} />
          {completed_by && <span class="hint">by {completed_by}</span>}
        </span>
        {canSendBack && (
          <button
            type="button"
            class="button"
            aria-expanded={isWriting}
            onClick={() => setIsWriting(!isWriting)}
          >
            Send back <kbd>S</kbd>
          </button>
        )}
        {target && (
          <ActionButton key={`${work?.commit} ${target}`} variant="primary" act={landIt}>
            <span class="clip">Land on {target}</span> <kbd>L</kbd>
          </ActionButton>
        )}
        {isOpenToDecide && !work.landed && folder && !folder.branch && (
          <span class="hint">To land it, check out a branch in the server's folder.</span>
        )}
      </div>
      <TypedEarlier outbox={outbox}>
        <strong>This is new work.</strong> What you typed was about an earlier version.
      </TypedEarlier>
      {((canSendBack && isWriting) || hasText(outbox)) && (
        <MessageForm
          outbox={outbox}
          label={`Why ${id} goes back`}
          placeholder="What should change? Whoever takes the task next reads this"
          button={work?.landed ? "Revert and reopen" : "Reopen"}
          send={canSendBack ? (text, keys) => sendBack(task, text, keys).then(onDecided) : undefined}
          takesFocus={isWriting}
          onLeave={() => setIsWriting(false)}
        />
      )}
      {description && <Markdown text={description} />}
      {note && (
        <blockquote>
          <Markdown text={note.text} />
        </blockquote>
      )}
      {task.status === "completed" ? (
        verification && <Evidence {...verification} />
      ) : (
        <LastFailure task={task} />
      )}
      <TaskDiff task={task} diff={diff} />
    </article>
  );
}
