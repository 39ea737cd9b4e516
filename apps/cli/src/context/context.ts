import { userInfo } from "node:os";
import {
  type ClosableProver,
  chooseServer,
  hostedList,
  isProofOn,
  type ListLocation,
  localWorkplace,
  locateList,
  readJoin,
  readSettings,
  type Settings,
  type StoreLocation,
  type SyncedStore,
  UsageError,
} from "@taskloom/config";
import { type Prover, type SharingStatus, type TaskList, TaskloomError } from "@taskloom/core";
import type {
  Caller,
  CallOptions,
  Reply,
  ToolMap,
  ToolName,
  ToolOutput,
  WireDetail,
  WireNews,
} from "@taskloom/tools";
import { stderr } from "../terminal/output.js";
import type { TaskNote } from "../views/note-lines.js";
import { agentOfShell, ownClaimOn, shellActor } from "./agent-shell.js";
import { commandProver } from "./command-prover.js";
import type { CommonValues } from "./common-options.js";
import { isUnwritable, type LocalList, onlyReads, openLocal, unwritableRefusal } from "./local-list.js";

/** What a command works with. Nothing is opened until it is used. */
export interface Context {
  settings: Settings;
  values: CommonValues;
  json: boolean;
  /** A person holds a task until they let it go; an agent gets a lease, and a script can ask for one with `--lease`. */
  takesLease: boolean;
  location: ListLocation;
  /** Set when the list is hosted: the server's address, without `/mcp`. */
  server?: string;
  /** What others have noted on the caller's tasks, from all the replies so far. A list gives each note only once. */
  newNotes: readonly TaskNote[];
  /**
   * Gives the `data` of a tool's reply, from the local or the hosted list. A refusal is thrown. A `passive` call renews
   * no lease, and leaves new notes for a later one.
   */
  call<Name extends ToolName, const Input extends ToolMap[Name]["input"]>(
    tool: Name,
    args: Input,
    options?: Pick<CallOptions, "passive">,
  ): Promise<ToolOutput<Name, Input>>;
  /** For what no tool does. Refuses a hosted list, and with `writes` a read-only caller. */
  localList(options?: {
    writes?: boolean;
  }): Promise<{ tasks: TaskList; location: StoreLocation; store: SyncedStore }>;
  /** How the list stands with its remote and its backups. Undefined where it cannot be shared. It creates no store. */
  sharing(): Promise<SharingStatus | undefined>;
  /** Closes the store; the next use opens it again. */
  close(): Promise<void>;
}

const JUDGED_TOOLS: readonly ToolName[] = [
  "answer_task",
  "claim_task",
  "complete_task",
  "delete_task",
  "request_consent",
  "update_task",
  "verify_task",
];

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the password file.
    return process.env.USER || "cli";
  }
}

const needsStore = ({ reason }: ListLocation): UsageError =>
  new UsageError(
    reason === "url"
      ? "This command needs the store itself. Run it with --store in place of --url."
      : "This command needs the store itself, and git config taskloom.url names a hosted list. Run it with --store.",
  );

export const readOnlyRefusal = (): TaskloomError =>
  new TaskloomError("FORBIDDEN", "This command writes, and --read-only (TASKLOOM_READ_ONLY) is set.");

export async function createContext(values: CommonValues): Promise<Context> {
  const settings = readSettings(values);
  const location = await locateList({ ...settings, server: chooseServer(values) });
  const { server } = location;
  const workplace = localWorkplace({ dir: settings.dir, resident: false });
  const program = agentOfShell();
  const agent = settings.actor ?? (program && shellActor(program, location.repository?.root ?? settings.dir));
  const caller: Caller = {
    owner: settings.user,
    actor: agent ?? loginName(),
    readOnly: settings.readOnly,
    person: !program,
    workplace,
  };
  const hostedFor = (prover?: Prover, name = agent) =>
    server ? hostedList({ ...caller, server, agent: name, prover }) : undefined;
  const hosted = hostedFor();
  let prover: ClosableProver | undefined;
  const newNotes: TaskNote[] = [];
  let opening: Promise<LocalList> | undefined;
  const local = (): Promise<LocalList> => {
    if (location.server !== undefined) throw needsStore(location);
    opening ??= openLocal(settings, location, readJoin(values));
    return opening;
  };

  /** Asking for a verdict turns proof on for that call. A read has no use for it, and no other write starts git for it. */
  async function proverFor(tool: ToolName): Promise<Prover | undefined> {
    if (!JUDGED_TOOLS.includes(tool) && (onlyReads(tool) || !location.repository)) return undefined;
    const flag = tool === "verify_task" || values.isOn("proof");
    const forList = await isProofOn({ flag: false, dir: settings.dir, repository: location.repository });
    if (!flag && !forList) return undefined;
    prover ??= commandProver(values, settings.dir, location, forList);
    return prover;
  }

  /** An agent may claim a task over MCP and finish it from its shell, where it has to go by the same name. */
  async function holderName(
    tool: ToolName,
    args: { task_id?: unknown; task_ids?: unknown[] },
  ): Promise<string | undefined> {
    const task_id = args.task_id ?? args.task_ids?.[0];
    if (!program || settings.actor || task_id === undefined || tool === "claim_task" || onlyReads(tool))
      return undefined;
    const found = (await reply("get_task", { task_id, full: true }, { passive: true })) as Reply<WireDetail>;
    return found.success ? ownClaimOn(found.data.task, program, await workplace.here()) : undefined;
  }

  async function reply(tool: ToolName, args: object, options: CallOptions): Promise<Reply<WireNews>> {
    const [prover, holder] = [await proverFor(tool), await holderName(tool, args)];
    // A server puts the token's name before the agent's.
    const list = prover || holder ? hostedFor(prover, holder?.split("/").at(-1)) : hosted;
    const actor = holder ?? caller.actor;
    if (!list) return (await local()).catalogue.call(tool, args, { ...caller, actor, prover }, options);
    // The token decides whose list it is, so the server refuses a --user who is someone else.
    return list.call(tool, { ...args, user_id: values.text("user") }, options);
  }

  return {
    settings,
    values,
    json: values.isOn("json"),
    takesLease: program !== undefined || values.typed("lease") !== undefined,
    location,
    server,
    newNotes,

    async call(tool, args, options) {
      if (settings.readOnly && !onlyReads(tool)) throw readOnlyRefusal();
      if (isUnwritable(location) && !onlyReads(tool)) throw unwritableRefusal(location);
      const answer = await reply(tool, args, { ...options, onProgress: stderr.status });
      if (!answer.success) throw new TaskloomError(answer.error.code, answer.error.message, answer.error);
      newNotes.push(...(answer.data.new_notes ?? []));
      // The catalogue gives each tool the reply that `ToolMap` names.
      return answer.data as never;
    },

    async localList({ writes } = {}) {
      const { catalogue, location, store } = await local();
      if (writes && settings.readOnly) throw readOnlyRefusal();
      if (writes && isUnwritable(location)) throw unwritableRefusal(location);
      return { tasks: catalogue.listOf(caller), location, store };
    },

    sharing: async () => (server ? undefined : (await local()).store.sync?.status()),

    async close() {
      await prover?.close();
      prover = undefined;
      const opened = await opening?.catch(() => undefined);
      opening = undefined;
      await opened?.store.close();
    },
  };
}
