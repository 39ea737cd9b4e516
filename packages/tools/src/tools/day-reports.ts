import { cutText, type Group, type NotedTask } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, READS } from "../catalogue/tool.js";
import { readSince } from "../input/since.js";
import { text } from "../input/task-arguments.js";
import { cutToFit, REPLY_LIMITS } from "../wire/cut-to-fit.js";
import { note, task } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toDetailedRow } from "../wire/to-wire.js";

const notedTask = s.allOf(task, s.objectOf({}, { note }));
/** A task with the note that says most about it: its completion note, or its latest. */
export type WireNotedTask = s.TypeOf<typeof notedTask>;
const noted = s.listOf(notedTask);

const standupReply = s.objectOf(
  {
    since: s.text,
    done: noted,
    done_total: s.integer,
    in_progress: noted,
    in_progress_total: s.integer,
    abandoned: noted,
    abandoned_total: s.integer,
    waiting: noted,
    waiting_total: s.integer,
    /** Completed, whenever that was, with work that has not landed. */
    unlanded: s.listOf(task),
    unlanded_total: s.integer,
  },
  { truncated: s.mark },
);
export type WireStandup = s.TypeOf<typeof standupReply>;

const briefingReply = s.objectOf(
  {
    /** In progress in the caller's worktree. */
    here: noted,
    here_total: s.integer,
    /** Tasks that can go on now that their question has been answered. */
    answered: s.listOf(task),
    answered_total: s.integer,
    ready: s.listOf(task),
    ready_total: s.integer,
    unlanded: s.listOf(task),
    unlanded_total: s.integer,
    waiting: s.integer,
  },
  { truncated: s.mark },
);
export type WireBriefing = s.TypeOf<typeof briefingReply>;

const NOTE_CHARACTERS = 1000;

const toEntries = ({ items }: Group<NotedTask>): WireNotedTask[] =>
  items.map(({ task, note }) => ({
    ...toDetailedRow(task),
    ...(note && { note: { ...note, text: cutText(note.text, NOTE_CHARACTERS) } }),
  }));

export const getStandup = defineTypedTool({
  name: "get_standup",
  title: "Read the stand-up",
  description: "Say what was done, what is in progress, what was abandoned and what waits for a person.",
  hints: READS,
  hidden: true,
  input: z.object({ since: text.describe('A date or time, or like "monday" or "2h". Default: yesterday') }),
  reply: standupReply,
  async run(input, { tasks }): Promise<WireStandup> {
    const { since, done, inProgress, abandoned, waiting, unlanded } = await tasks.standup({
      since: await readSince(input.since),
    });
    const standup = {
      since,
      done: toEntries(done),
      done_total: done.total,
      in_progress: toEntries(inProgress),
      in_progress_total: inProgress.total,
      abandoned: toEntries(abandoned),
      abandoned_total: abandoned.total,
      waiting: toEntries(waiting),
      waiting_total: waiting.total,
      unlanded: unlanded.items.map(toDetailedRow),
      unlanded_total: unlanded.total,
    };
    return cutToFit(standup, REPLY_LIMITS.long);
  },
});

export const getBriefing = defineTypedTool({
  name: "get_briefing",
  title: "Read an agent's briefing",
  description: "Say what the caller's worktree was doing, what was answered and what is ready.",
  hints: READS,
  hidden: true,
  input: z.object({}),
  reply: briefingReply,
  async run(_input, { tasks }): Promise<WireBriefing> {
    const { here, answered, ready, waiting, unlanded } = await tasks.briefing();
    const briefing = {
      here: toEntries(here),
      here_total: here.total,
      answered: answered.items.map(toDetailedRow),
      answered_total: answered.total,
      ready: ready.items.map(toDetailedRow),
      ready_total: ready.total,
      unlanded: unlanded.items.map(toDetailedRow),
      unlanded_total: unlanded.total,
      waiting,
    };
    return cutToFit(briefing, REPLY_LIMITS.long);
  },
});
