import { type Dialect, raw, sql } from "@taskloom/store-sql";

export const SQLITE: Dialect = {
  list: (values) => sql`SELECT value FROM json_each(${JSON.stringify(values)})`,
  indexed: (table, index) => raw(`${table} INDEXED BY ${index}`),
  mergeArm: (select) => select,
  lookUp: (table, alias, on) => sql`CROSS JOIN ${raw(`${table} ${alias}`)} ON ${on}`,
  matching: (_owner, terms, { low, high }) => {
    const query = terms.map((term) => `"${term}"*`).join(" ");
    return sql`SELECT rowid AS key FROM search WHERE search MATCH ${query} AND rowid > ${low} AND rowid < ${high}`;
  },
  matchingParts: (owner, terms) => {
    const query = terms.map((term) => `"${owner}x${term}"*`).join(" OR ");
    return sql`SELECT p.task FROM part_index CROSS JOIN search_parts p ON p.id = part_index.rowid WHERE part_index MATCH ${query}`;
  },
  async allTerms({ db, owner }) {
    // The index is one for all owners, and does not say whose a term is.
    const others = await db.all(
      sql`SELECT id FROM owners WHERE id != ${owner} AND counters IS NOT NULL LIMIT 1`,
    );
    if (others.length > 0) return undefined;
    await db.all(
      raw("CREATE VIRTUAL TABLE IF NOT EXISTS temp.search_terms USING fts5vocab (main, search, row)"),
    );
    const [all] = await db.all<{ terms: string | null }>(
      raw(
        "SELECT group_concat(term, char(10)) || char(10) AS terms FROM temp.search_terms WHERE term GLOB '*[^0-9]*'",
      ),
    );
    return all?.terms ?? "";
  },
  streamsKeys: true,
  // FTS5's own copy of the text, which is many times quicker to look up than the virtual table.
  termsTable: raw("(SELECT id AS key, c0 AS terms FROM search_content)"),
  contains: (text, part) => sql`instr(${text}, ${part}) > 0`,
  putTerms: {
    columns: { key: "bigint", terms: "text" },
    text: () => "INSERT OR REPLACE INTO search (rowid, terms) VALUES (CAST(? AS INTEGER), ?)",
  },
  deleteTerms: {
    columns: { key: "bigint" },
    text: () => "DELETE FROM search WHERE rowid = CAST(? AS INTEGER)",
  },
};
