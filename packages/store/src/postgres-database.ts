import { FreshcutError } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import pg from "pg";
import type { Database, Statement } from "./database.ts";
import { migrationsFrom, SCHEMA_VERSION } from "./schema.ts";

/** Any number, as long as every replica uses the same one. */
const MIGRATION_LOCK = 4_637_282_288;
const UNIQUE_VIOLATION = "23505";
/** Commits wait for the disk whatever the server's default, and a replica that vanishes cannot hold its locks for long. */
const BEGIN = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '60s';
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;

function queryOf({ sql, values }: Statement): pg.QueryConfig {
  let count = 0;
  return { text: sql.replace(/\?/g, () => `$${++count}`), values };
}

async function migrate(client: pg.PoolClient, name: string): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const found = await client.query("SELECT to_regclass('freshcut_schema') AS known");
  const stored = found.rows[0].known && (await client.query("SELECT version FROM freshcut_schema"));
  const pending = migrationsFrom(stored ? stored.rows[0].version : 0, name);
  if (pending.length === 0) return;
  if (!stored)
    await client.query(
      "CREATE TABLE freshcut_schema (version INTEGER NOT NULL); INSERT INTO freshcut_schema VALUES (0)",
    );
  await client.query([...pending, `UPDATE freshcut_schema SET version = ${SCHEMA_VERSION}`].join(";\n"));
}

export async function openPostgres(url: string, name: string, timeoutMs: number): Promise<Database> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: timeoutMs,
    query_timeout: timeoutMs,
    keepAlive: true,
    types,
  });
  // A broken connection also fails the query that meets it, which is where it is handled.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  async function inTransaction(work: (client: pg.PoolClient) => Promise<void>): Promise<void> {
    const client = await pool.connect();
    try {
      await client.query(BEGIN);
      await work(client);
      await client.query("COMMIT").catch((error: unknown) => {
        throw new FreshcutError("write-uncertain", `The commit got no clear answer: ${messageOf(error)}`, {
          cause: error,
        });
      });
      client.release();
    } catch (error) {
      // Closing the connection rolls back, and works even while a query hangs.
      client.release(true);
      throw error;
    }
  }

  await inTransaction((client) => migrate(client, name)).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  return {
    eachOfJsonArray: "SELECT json_array_elements_text(?::json)",
    query: async <Row>(statement: Statement) => (await pool.query(queryOf(statement))).rows as Row[],
    async transaction(statements) {
      try {
        await inTransaction(async (client) => {
          for (const statement of statements) await client.query(queryOf(statement));
        });
        return true;
      } catch (error) {
        if (error instanceof pg.DatabaseError && error.code === UNIQUE_VIOLATION) return false;
        throw error;
      }
    },
    // Deleted rows are the server's to vacuum.
    scrub: async () => {},
    close: () => pool.end(),
  };
}
