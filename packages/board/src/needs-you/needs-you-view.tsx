import { LIMITS } from "@taskloom/core/fields";
import type { WireTask } from "@taskloom/tools";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { setStatus } from "../actions/set-status.js";
import { findTask, type Listing, listTasks, totalOf } from "../api/listings.js";
import { LinkedText } from "../markdown/linked-text.js";
import { loadParser } from "../markdown/load-parser.js";
import { useCanWrite, useSummary } from "../session/summary.js";
import { linkTo } from "../state/route.js";
import { showsData, useLive } from "../state/use-live.js";
import { Holder, Workplace } from "../task/facts.js";
import { Evidence } from "../task/proof.js";
import { draftNames } from "../typing/use-draft.js";
import { ActionButton } from "../widgets/action-button.js";
import { Ago } from "../widgets/byline.js";
import { Notice, Pending, Problem } from "../widgets/notice.js";
import { LastFailure } from "../work/attempts.js";
import { AnswerForm } from "./answer-form.js";
import { listUnproven, markSeen, unseenAmong } from "./count.js";
import { RequestForm } from "./request-form.js";

const PAGE_SIZE = 25;
const GROUPS = {
  consent: {
    title: "Requests for consent",
    hint: "An allowance holds for this very change, and no other.",
  },
  plans: { title: "Plans to approve", hint: "Nobody starts on a plan before that." },
  questions: { title: "Questions", hint: "Work on these has stopped until someone answers." },
  failed: {
    title: "Failed too often",
    hint: "An answer makes the task ready again, and its next agent reads it.",
  },
  abandoned: { title: "Abandoned work", hint: "The agent has stopped, or its lease has ended." },
  unproven: {
    title: "Completed without proof",
    hint: "No test vouches for these. Check them, or reopen them.",
  },
};
type Group = keyof typeof GROUPS;

type Groups = Record<Group, Pick<Listing, "tasks" | "total" | "capped">>;

function whyItWaits({ request, last_failure }: WireTask): Group {
  if (request) return request.kind === "plan" ? "plans" : "consent";
  return last_failure?.final ? "failed" : "questions";
}

async function loadGroups(count: number, owner: string): Promise<Groups & { deleted: string[] }> {
  const [waiting, abandoned, unproven] = await Promise.all([
    // A new question goes to the end, and moves no box that is being typed in.
    listTasks({ status: "waiting", sort: "oldest" }, Math.max(count, LIMITS.pageSize)),
    listTasks({ status: "abandoned", sort: "oldest" }, count),
    listUnproven(count),
    loadParser(),
  ]);
  // A question stays while an answer to it is being typed, even if someone else has answered or deleted it.
  const drafted = draftNames(owner).flatMap((name) => /^(\S+) answer/.exec(name)?.[1] ?? []);
  const gone = [...new Set(drafted)].filter((id) => !waiting.tasks.some((task) => task.id === id));
  const kept = await Promise.all(gone.map(findTask));
  waiting.tasks = [...waiting.tasks, ...kept.filter((task) => task !== undefined)].sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
  const waitingFor = (group: Group): Groups[Group] => {
    const tasks = waiting.tasks.filter((task) => whyItWaits(task) === group);
    return { tasks, total: tasks.length, capped: waiting.hasMore };
  };
  return {
    consent: waitingFor("consent"),
    plans: waitingFor("plans"),
    questions: waitingFor("questions"),
    failed: waitingFor("failed"),
    abandoned,
    unproven,
    deleted: gone.filter((_, index) => !kept[index]),
  };
}

function Need({ task, children }: { task: WireTask; children: ComponentChildren }): JSX.Element {
  return (
    <li class="need" aria-label={task.id}>
      <p class="need-head">
        <a href={linkTo({ task: task.id })} data-task={task.id}>
          <span class="id">{task.id}</span> <bdi>{task.title}</bdi>
        </a>
        <span class="hint">
          <Ago at={task.updated_at} />
        </span>
      </p>
      {children}
    </li>
  );
}

function Details({ group, task }: { group: Group; task: WireTask }): JSX.Element {
  const canWrite = useCanWrite();
  if (group !== "abandoned" && group !== "unproven") {
    return (
      <>
        {task.request && <RequestForm id={task.id} />}
        {group === "failed" && <LastFailure task={task} />}
        <AnswerForm task={task} />
      </>
    );
  }
  const isAbandoned = group === "abandoned";
  // Reopen alone would leave landed work on its branch.
  const hasCode = !isAbandoned && task.work !== undefined;
  return (
    <div class="need-body">
      {isAbandoned && <Holder task={task} />}
      {isAbandoned && task.workplace && <Workplace {...task.workplace} />}
      {!isAbandoned && task.verification && <Evidence {...task.verification} />}
      {hasCode && (
        <a class="button" href={linkTo({ view: "review", review: task.id })}>
          Review its code
        </a>
      )}
      {canWrite && !hasCode && (
        <ActionButton act={() => setStatus([task], "pending")}>
          {isAbandoned ? "Release claim" : "Reopen"}
        </ActionButton>
      )}
    </div>
  );
}

export function NeedsYouView(): JSX.Element {
  const { owner } = useSummary();
  const [count, setCount] = useState(PAGE_SIZE);
  const live = useLive(() => loadGroups(count, owner), count);
  if (!showsData(live)) return <Pending what="what needs you" error={live.error} />;
  const groups = (Object.keys(GROUPS) as Group[]).filter((group) => live.data[group].tasks.length > 0);
  const { deleted, unproven } = live.data;
  if (groups.length === 0 && deleted.length === 0) {
    return (
      <Notice icon="inbox" title="Nothing needs you">
        <p>Agents' requests, plans, questions and failures appear here, with abandoned and unproven work.</p>
      </Notice>
    );
  }
  return (
    <div class="activity needs">
      {deleted.map((id) => (
        <Problem key={id}>
          <LinkedText text={`${id} was deleted while you were answering. Open it to see what you typed.`} />
        </Problem>
      ))}
      {groups.map((group) => (
        <section key={group} aria-label={GROUPS[group].title}>
          <div class="activity-head">
            <h2>
              {GROUPS[group].title} <span class="count">{totalOf(live.data[group])}</span>
            </h2>
            <p class="hint">{GROUPS[group].hint}</p>
            {group === "unproven" && unseenAmong(unproven.tasks, owner).length > 0 && (
              <button
                type="button"
                class="button quiet"
                title="Stop counting these in this browser"
                onClick={() => markSeen(unproven.tasks, owner)}
              >
                Mark as seen
              </button>
            )}
          </div>
          <ul class="cards">
            {live.data[group].tasks.slice(0, count).map((task) => (
              <Need key={task.id} task={task}>
                <Details group={group} task={task} />
              </Need>
            ))}
          </ul>
          {(live.data[group].total > count || live.data[group].capped) && (
            <button type="button" class="button quiet show-more" onClick={() => setCount(count + PAGE_SIZE)}>
              Show more
            </button>
          )}
        </section>
      ))}
    </div>
  );
}
