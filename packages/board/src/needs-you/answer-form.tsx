import type { WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { addNote, withLatest, write } from "../actions/write.js";
import type { Keys } from "../api/send.js";
import { Excerpt } from "../markdown/excerpt.js";
import { Markdown } from "../markdown/markdown.js";
import { useTaskDrafts } from "../panel/drafts.js";
import { useCanWrite } from "../session/summary.js";
import { isFinished, plainQuestionOf } from "../task/standing.js";
import { MessageForm } from "../typing/message-form.js";
import { TypedEarlier } from "../typing/unsent.js";
import { hasText, type SendText } from "../typing/use-outbox.js";
import { Problem } from "../widgets/notice.js";
import { AskedBy, useAsker } from "./asked-by.js";

/** A wait for consent is no question: no answer ends it. */
const questionOf = (task: WireTask): string | undefined =>
  isFinished(task) || task.waiting_on === task.request?.text ? undefined : task.waiting_on;

/** An answer goes only to the question that the person read. */
function sendAnswer(seen: WireTask, answer: string, keys: Keys): Promise<unknown> {
  return withLatest(seen, async ({ id, version, ...task }) => {
    if (!task.waiting_on) throw new Error(`${id} no longer waits for an answer.`);
    if (task.waiting_on !== seen.waiting_on)
      throw new Error("The question changed as you answered. Read it again, then choose Change it.");
    return write("answer_task", { task_id: id, answer, if_version: version }, `${id} answered`, keys);
  });
}

/**
 * A task's question, with a box to answer it. Typed text belongs to the question that was on show when it was begun. If
 * that is replaced, the text cannot be sent until the person says so; if the wait ends, it can go as a note.
 */
export function AnswerForm({ task }: { task: WireTask }): JSX.Element | null {
  const { id, answered } = task;
  const canWrite = useCanWrite();
  const question = questionOf(task);
  const { answer: outbox } = useTaskDrafts(id, question);
  const asker = useAsker(id, question);
  if (!question && !hasText(outbox)) return null;

  const plain = plainQuestionOf(task);
  const send: SendText = (text, keys) => (question ? sendAnswer(task, text, keys) : addNote(id, text, keys));
  return (
    <div class="asking">
      {question && <AskedBy by={asker} />}
      {question && (plain ? <p dir="auto">{plain}</p> : <Markdown text={question} />)}
      {!question && outbox.text && (
        <Problem>
          {id} no longer waits for an answer. {answered && `${answered.by} answered: “${answered.answer}”`}
        </Problem>
      )}
      <TypedEarlier outbox={outbox}>
        <strong>This is a new question.</strong> What you typed was for an earlier one: “
        <Excerpt text={outbox.earlier ?? ""} />”
      </TypedEarlier>
      {canWrite && (
        <MessageForm
          outbox={outbox}
          label={`Answer to ${id}`}
          placeholder={
            task.last_failure?.final ? "What should the next attempt do differently?" : "Your answer"
          }
          button={question ? "Answer" : "Add as a note"}
          send={send}
        />
      )}
    </div>
  );
}
