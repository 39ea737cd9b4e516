import { allOf, type Dialect, keysBetween, put, raw, remove, type Sql, sql } from "@taskloom/store-sql";

const contains = (text: Sql, part: string): Sql => sql`strpos(${text}, ${part}) > 0`;

// OFFSET 0 keeps a subquery whole, so that the planner cannot choose another index or order of joins for it.
export const POSTGRES: Dialect = {
  list: (values, type) =>
    sql`SELECT CAST(item AS ${raw(type)}) AS value FROM json_array_elements_text(${JSON.stringify(values)}) item`,
  indexed: (table) => raw(table),
  mergeArm: (select, orderAndLimit) => sql`(${select} ${orderAndLimit})`,
  lookUp: (table, alias, on) =>
    sql`CROSS JOIN LATERAL (SELECT * FROM ${raw(`${table} ${alias}`)} WHERE ${on} OFFSET 0) ${raw(alias)}`,
  matching(owner, terms, { low, high }) {
    const query = `${terms.map((term) => `'${owner}/${term}':*`).join(" & ")} | '${owner}/!'`;
    const hasAll = allOf(terms.map((term) => contains(raw("terms"), ` ${term}`)));
    const candidates = sql`SELECT * FROM search WHERE lexemes(key, terms) @@ CAST(${query} AS tsquery) OFFSET 0`;
    return sql`SELECT key FROM (${candidates}) found WHERE key > ${low} AND key < ${high} AND ${hasAll}`;
  },
  matchingParts(owner, terms) {
    const query = terms.map((term) => `'${owner}/${term}':*`).join(" | ");
    return sql`SELECT task FROM (SELECT task FROM search_parts WHERE lexemes(task, terms) @@ CAST(${query} AS tsquery) OFFSET 0) parts`;
  },
  async allTerms({ db, owner }) {
    const { low, high } = keysBetween(owner);
    const each = sql`SELECT DISTINCT unnest(string_to_array(terms, ' ')) AS term FROM search WHERE key > ${low} AND key < ${high}`;
    const [all] = await db.all<{ terms: string | null }>(
      sql`SELECT string_agg(term || chr(10), '') AS terms FROM (${each}) found WHERE term ~ '[^0-9]'`,
    );
    return all?.terms ?? "";
  },
  streamsKeys: false,
  termsTable: raw("search"),
  contains,
  putTerms: put("search", { key: "bigint" }, { terms: "text" }),
  deleteTerms: remove("search", { key: "bigint" }),
};
