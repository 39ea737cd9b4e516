import { cutText } from "@taskloom/core";

/** The most characters of JSON in a reply. */
export const REPLY_LIMITS = {
  /** Any reply of the tools that models are shown, unless `full` or a page's `limit` asks for more, and any refusal. */
  short: 24_000,
  /** `new_notes` come on top of that. */
  newNotes: 6000,
  /** What `full` and the tools for people's interfaces give. One task or edit is given whole, however large. */
  long: 200_000,
} as const;

const ENVELOPE = '{"success":false,"data":,"truncated":true}'.length;
const SHORTEST_CUT = 200;
/** A caller may send these back as they are, so a cut one would lose data. */
const NEVER_CUT = ["title", "depends_on", "next_cursor", "missing_work"];
/** In these lists every entry matters, so the text under this key is cut before an entry goes. */
const TEXT_KEYS: Record<string, string> = { handover: "text", new_notes: "text", context: "description" };
const LAST_MATTER_MOST = ["notes", "new_notes", "context"];
const OWN_TOTALS = ["total", "totals", "task_count"];

type Holder = Record<string, unknown>;

/** A piece of a reply that can be made smaller, by no more than half at a time. */
interface Part {
  value: unknown;
  shrink(excess: number): void;
}

export const sizeOf = (value: unknown): number => JSON.stringify(value ?? "").length;
const isHolder = (value: unknown): value is Holder => typeof value === "object" && value !== null;

function textPart(holder: Holder, key: string, text: string): Part {
  const shrink = (excess: number): void => {
    if (key === "description") holder.description_length ??= [...text].length;
    holder[key] = cutText(text, Math.max(text.length - excess, text.length >> 1));
  };
  return { value: text, shrink };
}

function listPart(holder: Holder, key: string, list: unknown[]): Part {
  const shrink = (excess: number): void => {
    if (!OWN_TOTALS.some((name) => name in holder)) holder[`${key}_total`] ??= list.length;
    const needed = Math.floor((excess * list.length) / sizeOf(list));
    const dropped = Math.max(1, Math.min(needed, list.length >> 1));
    holder[key] = LAST_MATTER_MOST.includes(key) ? list.slice(dropped) : list.slice(0, -dropped);
  };
  return { value: list, shrink };
}

/** Cuts the long texts, and once all are short drops some. They are cut together, as each pass measures them all. */
function textsPart(holder: Holder, key: string, list: Holder[], textKey: string): Part {
  const textOf = (entry: Holder): string => String(entry[textKey] ?? "");
  const shrink = (excess: number): void => {
    const longest = Math.max(...list.map((entry) => textOf(entry).length));
    if (longest <= SHORTEST_CUT) {
      listPart(holder, key, list).shrink(excess);
      return;
    }
    const shortest = Math.max(longest >> 1, SHORTEST_CUT);
    const long = list.filter((entry) => textOf(entry).length > shortest);
    const length = Math.max(longest - Math.ceil(excess / long.length), shortest);
    for (const entry of long) entry[textKey] = cutText(textOf(entry), length);
  };
  return { value: list, shrink };
}

function partsOf(holder: Holder): Part[] {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (NEVER_CUT.includes(key)) return [];
    if (typeof value === "string") return textPart(holder, key, value);
    if (!Array.isArray(value)) return isHolder(value) ? partsOf(value) : [];
    const textKey = TEXT_KEYS[key];
    if (textKey) return textsPart(holder, key, value, textKey);
    return value.length === 1 && isHolder(value[0]) ? partsOf(value[0]) : listPart(holder, key, value);
  });
}

/** Takes from whichever part is largest until the value fits, so that no part crowds out the others. */
export function shrinkToFit(value: object, characters: number): boolean {
  let wasCut = false;
  for (let excess = sizeOf(value) - characters; excess > 0; excess = sizeOf(value) - characters) {
    const [largest] = partsOf(value as Holder)
      .map((part) => ({ ...part, size: sizeOf(part.value) }))
      .sort((a, b) => b.size - a.size);
    if (!largest || largest.size <= SHORTEST_CUT) break;
    largest.shrink(excess);
    wasCut = true;
  }
  return wasCut;
}

export const roomIn = (characters: number): number => characters - ENVELOPE;

/** Makes a reply's `data` fit, in place, and marks it `truncated` if anything had to go. */
export function cutToFit<Data extends object>(data: Data, characters: number = REPLY_LIMITS.short): Data {
  return shrinkToFit(data, roomIn(characters)) ? Object.assign(data, { truncated: true }) : data;
}
