import pg from "pg";

export const POOL_SIZE = 10;

// A key or count always fits a JavaScript number.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

const THIS_MACHINE = /^(localhost\.?|127(\.\d+){3}|\[?::1\]?|\/.*)$/i;

/** pg would reach any host in plain text. What the URL or PGSSLMODE says of TLS still wins over this. */
function defaultTls(url: string): true | undefined {
  const { host } = new pg.Client({ connectionString: url });
  return THIS_MACHINE.test(host) || process.env.PGSSLMODE ? undefined : true;
}

/** Throws for a URL that is malformed, or names a certificate that cannot be read. */
export function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    ssl: defaultTls(url),
    fallback_application_name: "taskloom",
    max: POOL_SIZE,
    connectionTimeoutMillis: 10_000,
    // Longer than the server's own limits: this is for a server that has fallen silent.
    query_timeout: 70_000,
    keepAlive: true,
    allowExitOnIdle: true,
    types,
  });
  // An error event that nobody hears ends the process. The next query on that connection reports it.
  const ignore = (): void => {};
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** Sends several statements in one round trip, and gives the first row of each. */
export async function runScript(
  client: pg.PoolClient,
  script: string,
): Promise<(pg.QueryResultRow | undefined)[]> {
  return [await client.query(script)].flat().map((result) => result.rows[0]);
}

/** Ends whatever transaction is open, and returns the connection, or drops it if it no longer answers. */
export async function rollBackAndRelease(client: pg.PoolClient): Promise<void> {
  const isBroken = await client.query("ROLLBACK").then(
    () => false,
    () => true,
  );
  client.release(isBroken);
}
