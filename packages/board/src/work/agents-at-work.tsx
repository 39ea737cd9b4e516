import type { WireAgent, WireDispatcher } from "@taskloom/tools";
import type { JSX } from "preact";
import { useFolder } from "../api/folder.js";
import { serverNow } from "../api/request.js";
import { linkTo } from "../state/route.js";
import { formatMoment, formatSpan } from "../text/dates.js";
import { capitalised } from "../text/phrases.js";
import { Avatar } from "../widgets/byline.js";
import { dollars, fewDigits, usageOf } from "./work-facts.js";

const QUEUE_NAMED = 6;

function spendOf({ tokens, cost, budget, max_tokens }: WireDispatcher["spend"]): string[] {
  return [
    ...(max_tokens ? [`${fewDigits(tokens ?? 0)} of ${fewDigits(max_tokens)} tokens`] : usageOf({ tokens })),
    ...(budget ? [`${dollars(cost ?? 0)} of ${dollars(budget)}`] : usageOf({ cost })),
  ];
}

function Agent({ agent, task, title, attempt, step, activity, since, ...usage }: WireAgent): JSX.Element {
  const facts = [
    ...(attempt > 1 ? [`attempt ${attempt}`] : []),
    formatSpan(serverNow() - Date.parse(since)),
    ...usageOf(usage),
  ];
  return (
    <li>
      <a class="agent" href={linkTo({ task })}>
        <span class="holder">
          <Avatar name={agent} />
          <span class="clip">{agent}</span>
          <span class="chip standing" data-standing="in_progress">
            {capitalised(step)}
          </span>
          <span class="hint clip">{facts.join(" · ")}</span>
        </span>
        <span class="clip">
          <span class="id">{task}</span> <bdi>{title}</bdi>
        </span>
        <span class="hint clip doing" title={activity}>
          {activity}
        </span>
      </a>
    </li>
  );
}

/** What `taskloom work` is doing in the server's folder, while it runs. */
export function AgentsAtWork(): JSX.Element | null {
  const dispatcher = useFolder()?.dispatcher;
  if (!dispatcher) return null;
  const { target, agents, queue, queue_total, paused, landed, waiting, left, spend } = dispatcher;
  const totals = [
    `${landed} landed`,
    `${left} left`,
    ...(waiting > 0 ? [`${waiting} for you`] : []),
    ...spendOf(spend),
  ];
  const named = queue.slice(0, QUEUE_NAMED);
  return (
    <section class="at-work" aria-label="Agents at work">
      <p class="chips">
        <strong>
          Agents at work on <code>{target}</code>
        </strong>
        <span class="hint totals-so-far">{totals.join(" · ")}</span>
        <span class="hint">{named.length > 0 ? "Next:" : "Nothing is queued"}</span>
        {named.map(({ task, title }) => (
          <a key={task} class="chip" href={linkTo({ task })} title={title}>
            {task}
          </a>
        ))}
        {queue_total > named.length && <span class="hint">+{queue_total - named.length}</span>}
      </p>
      {paused.map(({ agent, why, until }) => (
        <p key={agent} class="question">
          {agent} is {until ? `paused until ${formatMoment(until)}` : "dropped"}: {why}
        </p>
      ))}
      <ul>
        {agents.map((agent) => (
          <Agent key={agent.task} {...agent} />
        ))}
      </ul>
    </section>
  );
}
