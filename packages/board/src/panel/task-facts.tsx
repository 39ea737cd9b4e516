import type { WireTask } from "@taskloom/tools";
import type { ComponentChildren, JSX } from "preact";
import { LinkedText, OutsideLink } from "../markdown/linked-text.js";
import { linkTo, type Route } from "../state/route.js";
import { Deferral, Due, Holder, PriorityMark, Workplace } from "../task/facts.js";
import { Evidence } from "../task/proof.js";
import { isDeferred, isFinished } from "../task/standing.js";
import { formatSpan } from "../text/dates.js";
import { Ago } from "../widgets/byline.js";
import { Icon } from "../widgets/icon.js";
import { usageOf } from "../work/work-facts.js";

const linkToBoard = (filter: Route): string => linkTo({ ...filter, view: undefined, task: undefined });

function Fact({ label, children }: { label: string; children: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function TaskFacts({ task }: { task: WireTask }): JSX.Element {
  const { due, project, assigned_to, workplace, verification, answered, completed_by, completed_in, spend } =
    task;
  return (
    <dl class="facts">
      <Fact label={task.status === "in_progress" ? "Held by" : "Assignee"}>
        {task.assignee && <Holder task={task} />}
      </Fact>
      <Fact label={task.status === "in_progress" ? "Works in" : "Worked in"}>
        {workplace && !completed_in && <Workplace {...workplace} />}
      </Fact>
      <Fact label="Completed by">{completed_by}</Fact>
      <Fact label="Completed in">{completed_in && <Workplace {...completed_in} />}</Fact>
      <Fact label="Proof">{verification && <Evidence {...verification} />}</Fact>
      <Fact label="Spend">
        {spend && [spend.agent, formatSpan(spend.seconds * 1000), ...usageOf(spend)].join(" · ")}
      </Fact>
      <Fact label="Must pass">
        {task.must_pass?.map((test) => (
          <code key={test}>{test}</code>
        ))}
      </Fact>
      <Fact label="Held back by">{task.paused_by && <LinkedText text={task.paused_by} />}</Fact>
      <Fact label="Deferred">{isDeferred(task) && <Deferral task={task} />}</Fact>
      <Fact label="Assigned to">
        {assigned_to && (
          <a class="chip" href={linkToBoard({ assigned: assigned_to })}>
            <Icon name="person" />
            <span class="clip">{assigned_to}</span>
          </a>
        )}
      </Fact>
      <Fact label="Answered">
        {answered && (
          <p dir="auto">
            <span class="hint">{answered.question}</span> {answered.answer}{" "}
            <span class="hint">({answered.by})</span>
          </p>
        )}
      </Fact>
      <Fact label="Priority">
        <PriorityMark priority={task.priority} />
      </Fact>
      <Fact label="Due">{due && <Due date={due} finished={isFinished(task)} />}</Fact>
      <Fact label="Project">
        {project && (
          <a class="chip" href={linkToBoard({ project })}>
            <Icon name="project" />
            <span class="clip">{project}</span>
          </a>
        )}
      </Fact>
      <Fact label="Tags">
        {task.tags?.map((tag) => (
          <a key={tag} class="chip tag" href={linkToBoard({ tag })}>
            <span class="clip">{tag}</span>
          </a>
        ))}
      </Fact>
      <Fact label="Links">
        {task.links?.map((link) => (
          <p key={link} class="whole-line">
            <OutsideLink href={link}>{link}</OutsideLink>
          </p>
        ))}
      </Fact>
      <Fact label="Imported as">{task.source}</Fact>
      <Fact label="Updated">
        <Ago at={task.updated_at} />
      </Fact>
    </dl>
  );
}
