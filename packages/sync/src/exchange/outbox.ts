import type { SavedTask } from "@taskloom/core";
import {
  formatSharedTask,
  isPurged,
  isStandIn,
  type SharedTask,
  standInFor,
  statusOnly,
} from "@taskloom/core/sharing";
import { redactSecrets, secretFinder } from "@taskloom/system";
import { NewCommit, PAGE_BYTES } from "../git/objects.js";
import { formatTaskFile, pathOfTask } from "../remote/layout.js";
import type { Head, TaskFile } from "../remote/shared-ref.js";
import { NEWS_SHOWN, newsOf, type TaskNews } from "./report.js";
import type { Session } from "./session.js";

/** From this many tasks on, listing the remote's tree once is faster than reading each of them. */
const MANY_TASKS = 50;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

/** Compares this clone's tasks with the remote's, a page at a time, and puts what may be sent in a commit. */
export class Outbox {
  readonly commit: NewCommit;
  readonly sent: number[] = [];
  readonly news: TaskNews[] = [];
  /** Those of `sent` that the remote does not have at all. */
  readonly added: number[] = [];
  /** The kind of secret that each task was held back for. */
  readonly heldBack = new Map<number, string>();
  /** Tasks that are here although the remote has them as purged, as after restoring an old export. */
  readonly purgedThere: number[] = [];
  /** When each stored lease ends by this clock, which for another clone's is not what the task says. */
  readonly leaseEnds = new Map<number, string | undefined>();
  private page: { task: SharedTask; text: string }[] = [];
  private pageLength = 0;
  private readonly linkedTo = new Set<number | undefined>();
  private readonly standIns: SavedTask[] = [];
  private readonly findSecret = secretFinder();

  /** `claimed` are the tasks whose claim is being made at this moment. */
  constructor(
    private readonly session: Session,
    private readonly head: Head | undefined,
    private readonly claimed: readonly number[],
  ) {
    this.commit = new NewCommit(session.ref.objects);
  }

  /** A task that is being claimed goes as the claim leaves it, and not as it is stored. */
  addStored(tasks: readonly SavedTask[]): Promise<void> {
    return this.add(tasks.filter(({ id }) => !this.claimed.includes(id)));
  }

  async add(tasks: Iterable<SharedTask>): Promise<void> {
    for (const each of tasks) {
      const task = this.session.ref.outward.asSent(each);
      const text = formatSharedTask(task);
      this.page.push({ task, text });
      this.pageLength += text.length;
      if (this.pageLength >= PAGE_BYTES) await this.comparePage();
    }
  }

  async finish(): Promise<void> {
    await this.comparePage();
    for (const task of this.standIns) if (this.linkedTo.has(task.id)) await this.send(task, undefined);
  }

  private async comparePage(): Promise<void> {
    const { head, page, session } = this;
    const { ref } = session;
    [this.page, this.pageLength] = [[], 0];
    const oids = head && page.length >= MANY_TASKS ? await ref.fileIds(head.commit) : undefined;
    const unlike = page.filter(({ task, text }) => !oids || oids.get(task.id) !== ref.objects.blobId(text));
    const ids = unlike.map(({ task }) => task.id);
    const files = head ? await ref.tasks(head.commit, ids) : undefined;
    for (const { task: ours, text } of unlike) {
      const file = files?.get(ours.id);
      const task = this.toSend(ours, file?.task);
      if (!task) continue;
      const sentText = task === ours ? text : formatSharedTask(task);
      // Another version of Taskloom, or a person, may have laid out the same task differently.
      if (!file || sentText !== formatSharedTask(file.task)) await this.send(task, file, sentText);
    }
  }

  /** What may be published of a task, if anything. */
  private toSend(ours: SharedTask, theirs: SharedTask | undefined): SharedTask | undefined {
    if (theirs && isPurged(theirs)) {
      if (!isPurged(ours)) this.purgedThere.push(ours.id);
      return undefined;
    }
    if (isPurged(ours)) return ours;
    if (ours.deletedAt && (!theirs || isStandIn(theirs))) return standInFor(ours);
    const secret = this.newSecret(ours, theirs);
    if (!secret) return ours;
    this.heldBack.set(ours.id, secret);
    const status = statusOnly(
      { ...ours, waitingOn: ours.waitingOn && redactSecrets(ours.waitingOn) },
      theirs,
    );
    if (theirs) return status;
    this.standIns.push(status);
    return undefined;
  }

  /** Holding back a text that the remote has already would hide nothing. */
  private newSecret(ours: SavedTask, theirs: SavedTask | undefined): string | undefined {
    const published = new Set(textsIn(theirs));
    const texts = textsIn(ours).filter((text) => !published.has(text));
    // One search of them all is faster, and mostly finds nothing.
    return this.findSecret(texts.join("\n")) && texts.map(this.findSecret).find(Boolean);
  }

  private async send(
    task: SharedTask,
    theirs: TaskFile | undefined,
    text = formatSharedTask(task),
  ): Promise<void> {
    const isLeased = !isPurged(task) && task.leaseExpiresAt !== undefined;
    await this.commit.add(
      pathOfTask(task.id),
      isLeased ? formatTaskFile(task, this.leaseLeftMs(task, theirs)) : text,
    );
    this.sent.push(task.id);
    if (!theirs) this.added.push(task.id);
    if (this.news.length < NEWS_SHOWN) this.news.push(newsOf(theirs?.task, task));
    if (!isPurged(task)) for (const id of [task.parentId, ...task.dependsOn]) this.linkedTo.add(id);
  }

  /** A lease that is sent on unchanged keeps the time that it came with, since no renewal has been seen. */
  private leaseLeftMs(task: SavedTask, theirs: TaskFile | undefined): number | undefined {
    const before = theirs && !isPurged(theirs.task) ? theirs.task : undefined;
    if (before?.leaseExpiresAt === task.leaseExpiresAt) return theirs?.leaseLeftMs;
    const isBeingClaimed = this.claimed.includes(task.id);
    const end = (isBeingClaimed ? undefined : this.leaseEnds.get(task.id)) ?? task.leaseExpiresAt ?? "";
    const now =
      isBeingClaimed && before?.assignee !== task.assignee ? Date.parse(task.updatedAt) : Date.now();
    return Math.max(0, Date.parse(end) - now);
  }
}
