import type { ToolMap } from "@taskloom/tools";
import { type Field, wrapped } from "../terminal/layout.js";
import { type Line, styled } from "../terminal/line.js";
import { noteLines } from "./note-lines.js";
import { partOf, section, someOf } from "./section.js";
import { UNCONFIRMED } from "./task-card.js";
import { placeOf } from "./task-facts.js";
import { taskPage } from "./task-page.js";
import { aboutCodeFields, missingWorkLines, shortHash } from "./work-lines.js";

type Reply = ToolMap["claim_task"]["output"];

function nothingReady({
  blocked,
  in_progress,
  waiting,
  deferred,
  reserved,
}: Extract<Reply, { status: "none_ready" }>): Line {
  const paused = [waiting && `${waiting} waiting for an answer`, deferred && `${deferred} deferred`].filter(
    Boolean,
  );
  const ofThem = paused.length > 0 ? ` (${paused.join(", ")})` : "";
  return `Nothing is ready: ${blocked} blocked${ofThem}, ${in_progress} started${reserved ? `, ${reserved} reserved for others` : ""}.`;
}

const passedOverLines = (
  { passed_over = [], passed_over_total, message = "" }: Reply,
  width: number,
): Line[] =>
  section(
    "Passed over",
    passed_over.length > 0
      ? [
          ...passed_over.map(
            ({ task_id, needs, machine }) =>
              `  ${task_id} needs the work of ${needs}${machine ? `, on ${machine}` : ""}`,
          ),
          ...wrapped("  ", message, width, "dim"),
        ]
      : [],
    partOf(passed_over.length, passed_over_total),
  );

function remarkOn({
  cancelled,
  branch,
  commit,
}: Extract<Reply, { status: "claimed" }>["handover"][number]): string {
  if (cancelled) return "cancelled, so never done";
  return [branch && `on ${branch}`, commit && `at ${shortHash(commit)}`].filter(Boolean).join(" ");
}

/** The task that was claimed, with all that its new holder should know. */
export function claimLines(reply: Reply, width: number): Line[] {
  if (reply.status === "none_ready") return [nothingReady(reply), ...passedOverLines(reply, width)];
  const { previous_holder: previous, context = [], handover } = reply;
  const about: Field[] = [
    ["Last held by", previous && [previous.actor, placeOf(previous)].filter(Boolean).join(", "), "cyan"],
    ["Also holding", someOf(reply.also_holding, reply.also_holding_total)],
    ...(reply.unconfirmed ? [UNCONFIRMED] : []),
    ...aboutCodeFields(reply),
  ];
  const ancestors = context.flatMap(({ id, title, description, answered }) => [
    ...wrapped(["  ", styled("dim", id), "  "], title, width),
    ...(description ? wrapped("    ", description, width) : []),
    ...(answered
      ? [
          ...wrapped("    Question: ", answered.question, width),
          ...wrapped("    Answer: ", answered.answer, width, "green"),
        ]
      : []),
  ]);
  const notes = handover.flatMap((note) => noteLines(note, width, remarkOn(note)));
  return [
    ...taskPage(
      reply.already_yours ? "Already yours" : reply.resumed ? "Resumed" : "Claimed",
      reply,
      width,
      about,
    ),
    ...section("Part of", ancestors),
    ...section("Handed over", notes, partOf(handover.length, reply.handover_total)),
    ...missingWorkLines(reply, width),
    ...passedOverLines(reply, width),
  ];
}
