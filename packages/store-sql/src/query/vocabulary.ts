import type { Scope } from "../dialect.js";
import { sql } from "../sql.js";

/** Seeks from one label to the next, and so reads one row for each, however many tasks have it. */
async function labelsStartingWith({ db, owner }: Scope, start: string): Promise<string[]> {
  const labels: string[] = [];
  for (;;) {
    const [next] = await db.all<{ label: string }>(
      sql`SELECT label FROM labels WHERE owner = ${owner} AND label > ${labels.at(-1) ?? start} ORDER BY label LIMIT 1`,
    );
    if (!next?.label.startsWith(start)) return labels;
    labels.push(next.label);
  }
}

export async function vocabularyOf(
  scope: Scope,
  labelStart: string,
): Promise<{ terms: string; labels: string[] } | undefined> {
  const terms = await scope.dialect.allTerms?.(scope);
  return terms === undefined ? undefined : { terms, labels: await labelsStartingWith(scope, labelStart) };
}
