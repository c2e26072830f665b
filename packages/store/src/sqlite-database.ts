import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { FreshcutError } from "@freshcut/core";
import Libsql from "libsql";
import type { Database, Statement } from "./database.ts";
import { migrationsFrom, SCHEMA_VERSION } from "./schema.ts";

const LOCK_WAIT_MS = 5000;
const BEGIN = { read: "BEGIN; PRAGMA schema_version", write: "BEGIN IMMEDIATE" };

function hasCode(error: unknown, pattern: RegExp): boolean {
  return (
    error instanceof Error && pattern.test(`${"code" in error ? String(error.code) : ""} ${error.message}`)
  );
}

/** Retries while another process holds the lock. SQLite's own waiting would stop every stream meanwhile. */
async function patiently<Result>(work: () => Result): Promise<Result> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, /SQLITE_BUSY|database is locked/) || Date.now() > deadline) throw error;
      await sleep(1 + Math.random() * 10);
    }
  }
}

export interface SqliteChecks {
  /** Read every page before use. */
  verify: boolean;
  /** Why an empty database would mean that decisions were lost. */
  mustExistBecause?: string;
}

export async function openSqlite(file: string, checks: SqliteChecks): Promise<Database> {
  const db = new Libsql(file);
  const prepared = new Map<string, Libsql.Statement<unknown[]>>();

  function run({ sql, values = [] }: Statement): unknown[] {
    const statement = prepared.get(sql) ?? db.prepare(sql);
    // A statement that failed is not reset by the driver, so it is only kept after a success.
    prepared.delete(sql);
    let rows: unknown[] = [];
    if (/^(?:SELECT|PRAGMA)|RETURNING/.test(sql)) rows = statement.all(values);
    else statement.run(values);
    prepared.set(sql, statement);
    return rows;
  }

  /**
   * Takes the lock before any prepared statement runs. The driver leaves one that meets a lock unfinished
   * until it is garbage-collected, and until then nothing else on the connection can commit.
   */
  function locked<Result>(lock: keyof typeof BEGIN, work: () => Result): Result {
    try {
      db.exec(BEGIN[lock]);
      const result = work();
      db.exec("COMMIT");
      return result;
    } finally {
      if (db.inTransaction) db.exec("ROLLBACK");
    }
  }

  /** Only these transactions wait for the disk. Records of requests can afford to be lost in a power cut. */
  function durably(work: () => void): void {
    db.exec("PRAGMA synchronous = FULL");
    try {
      locked("write", work);
    } finally {
      db.exec("PRAGMA synchronous = NORMAL");
    }
  }

  const query = (statement: Statement): unknown[] =>
    locked(statement.sql.startsWith("SELECT") ? "read" : "write", () => run(statement));
  const pragma = (name: string): unknown => Object.values(run({ sql: `PRAGMA ${name}` })[0] ?? {})[0];
  const checkpoint = (): void => void db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  const pending = (): string[] => migrationsFrom(Number(pragma("user_version")), file);

  /** Refuses a database that must not be used, and says whether its schema is current. */
  function inspect(): boolean {
    if (pragma("user_version") === 0 && checks.mustExistBecause) {
      throw new FreshcutError("store-unreadable", checks.mustExistBecause);
    }
    const isCurrent = pending().length === 0;
    if (checks.verify && pragma("quick_check(1)") !== "ok")
      throw new Error("database disk image is malformed");
    return isCurrent;
  }

  function prepareSchema(): void {
    const isCurrent = locked("read", inspect);
    db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
    if (!isCurrent)
      durably(() => db.exec([...pending(), `PRAGMA user_version = ${SCHEMA_VERSION}`].join(";\n")));
  }

  try {
    await patiently(prepareSchema);
  } catch (error) {
    db.close();
    throw error;
  }

  return {
    eachOfJsonArray: "SELECT value FROM json_each(?)",
    query: <Row>(statement: Statement) => patiently(() => query(statement) as Row[]),
    async transaction(statements) {
      // An open file can still be written after it is deleted, and would take the decision with it.
      if (!existsSync(file)) throw new Error(`${file} was deleted`);
      try {
        await patiently(() => durably(() => statements.forEach(run)));
        return true;
      } catch (error) {
        if (hasCode(error, /UNIQUE constraint failed/)) return false;
        throw error;
      }
    },
    scrub: () => patiently(checkpoint),
    async close() {
      try {
        // So that the one file is the whole store, for whoever copies it.
        checkpoint();
      } catch {
        // Another process is using it, or the disk is full. The log is as durable as the file.
      }
      db.close();
    },
  };
}
