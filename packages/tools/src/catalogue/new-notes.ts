import type { TaskList } from "@taskloom/core";
import { REPLY_LIMITS, shrinkToFit } from "../wire/cut-to-fit.js";
import type { WireNews } from "../wire/reply-schemas.js";
import { compact, onWire, totalIfCut } from "../wire/to-wire.js";

export async function takeNews(tasks: TaskList): Promise<WireNews | undefined> {
  const { items, total } = await tasks.takeNewNotes();
  if (items.length === 0) return undefined;
  const news = compact({ new_notes: onWire(items), new_notes_total: totalIfCut(items, total) });
  shrinkToFit(news, REPLY_LIMITS.newNotes);
  return news;
}
