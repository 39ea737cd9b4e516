import type { Keys } from "../api/send.js";
import { holdSignIn } from "../session/token.js";
import { useDraft } from "./use-draft.js";

/** Text that has left its field, and that the server has not yet accepted. */
export interface Outgoing {
  text: string;
  keys: Keys;
  send(): Promise<unknown>;
  /** Why it failed. Absent while it is on its way. */
  problem?: string;
}

export type SendText = (text: string, keys: Keys) => Promise<unknown>;

export interface Outbox {
  text: string;
  setText(text: string): void;
  /** The subject that the text was begun for, if another has taken its place. The text cannot be sent until `adopt`. */
  earlier?: string;
  adopt(): void;
  outgoing: Outgoing[];
  /** Empties the field and sends its text. `send` is called again for a retry. */
  submit(send: SendText): void;
  retry(item: Outgoing): void;
  /** Puts failed text back in the field. */
  takeBack(item: Outgoing): void;
  drop(item: Outgoing): void;
}

export const hasText = ({ text, outgoing }: Outbox): boolean => text !== "" || outgoing.length > 0;

// Lines that are typed in a row arrive in that order.
const queues = new WeakMap<object, Promise<unknown>>();

/**
 * A field that is emptied as soon as it is submitted, so that typing can go on. Text that fails is kept apart from
 * whatever has been typed since. `subject` is what the text replies to, such as the question that is on show.
 */
export function useOutbox(name: string, subject?: string): Outbox {
  const field = useDraft<string>(name);
  const begunFor = useDraft<string>(`${name}, begun for`);
  const earlier = subject === undefined || begunFor.get() === subject ? undefined : begunFor.get();
  const list = useDraft<Outgoing[]>(`${name}, outgoing`);
  // Text that was taken back may have arrived after all, so it keeps its keys until the field is emptied.
  const keptKeys = useDraft<Keys>(`${name}, keys`);
  const setText = (text: string): void => {
    field.set(text || undefined);
    begunFor.set(text ? (begunFor.get() ?? subject ?? "") : undefined);
    if (!text) keptKeys.set(undefined);
  };
  const replace = (old: Outgoing | undefined, ...items: Outgoing[]): void => {
    const all = list.get() ?? [];
    const next = old ? all.flatMap((each) => (each === old ? items : [each])) : [...all, ...items];
    list.set(next.length > 0 ? next : undefined);
  };
  const start = (item: Outgoing, failed?: Outgoing): void => {
    replace(failed, item);
    const sent = (queues.get(list) ?? Promise.resolve())
      .then(holdSignIn())
      .then(item.send)
      .then(
        () => replace(item),
        (error: Error) => replace(item, { ...item, problem: error.message }),
      );
    queues.set(list, sent);
  };
  return {
    text: field.get() ?? "",
    setText,
    earlier,
    adopt: () => begunFor.set(subject),
    outgoing: list.get() ?? [],
    submit(send) {
      const text = field.get();
      if (!text?.trim() || earlier !== undefined) return;
      const keys = keptKeys.get() ?? new Map();
      setText("");
      start({ text, keys, send: () => send(text, keys) });
    },
    retry: (item) => start({ ...item, problem: undefined }, item),
    takeBack(item) {
      setText(item.text);
      keptKeys.set(item.keys);
      replace(item);
    },
    drop: (item) => replace(item),
  };
}
