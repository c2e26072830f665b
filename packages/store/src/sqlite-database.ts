import { FreshcutError } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import Libsql from "libsql";
import type { Database, Statement } from "./database.ts";
import { migrationsFrom, SCHEMA_VERSION } from "./schema.ts";
import { hasCode, patiently, WriteGate } from "./sqlite-locks.ts";
import { watchFiles } from "./watch-files.ts";

const BEGIN = { read: "BEGIN; PRAGMA schema_version", write: "BEGIN IMMEDIATE" };
/** On macOS only `fullfsync` makes the drive empty its cache. Other systems ignore it. */
const SETTINGS = "PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";

export interface SqliteOptions {
  /** The empty file that writers lock. */
  lockFile: string;
  /** Shut other processes out, and so do without the file of shared memory. */
  exclusive?: boolean;
  /** Read every page before use. */
  verify: boolean;
  /** Why an empty database would mean that decisions were lost. */
  mustExistBecause?: string;
}

export async function openSqlite(file: string, options: SqliteOptions): Promise<Database> {
  const db = new Libsql(file);
  const gate = new WriteGate(options.lockFile);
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

  const pragma = (name: string): unknown => Object.values(run({ sql: `PRAGMA ${name}` })[0] ?? {})[0];
  const pending = (): string[] => migrationsFrom(Number(pragma("user_version")), file);

  /** Moves the log into the database and empties it. SQLite reports a blocked checkpoint as a row, not an error. */
  function checkpoint(): void {
    if (pragma("wal_checkpoint(TRUNCATE)") !== 0) throw new Error("database is locked");
  }

  /** Refuses a database that must not be used, and says whether its schema is current. */
  function inspect(): boolean {
    if (pragma("user_version") === 0 && options.mustExistBecause) {
      throw new FreshcutError("store-unreadable", options.mustExistBecause);
    }
    const isCurrent = pending().length === 0;
    if (options.verify && pragma("quick_check(1)") !== "ok")
      throw new Error("database disk image is malformed");
    return isCurrent;
  }

  function migrate(): void {
    db.exec("PRAGMA journal_mode = WAL");
    if (locked("read", pending).length === 0) return;
    durably(() => db.exec([...pending(), `PRAGMA user_version = ${SCHEMA_VERSION}`].join(";\n")));
  }

  function prepareSchema(): void {
    if (options.exclusive) db.exec("PRAGMA locking_mode = EXCLUSIVE");
    const isReady = locked("read", () => inspect() && pragma("journal_mode") === "wal");
    db.exec(SETTINGS);
    if (!isReady) gate.now(migrate);
  }

  function release(): void {
    db.close();
    gate.close();
  }

  try {
    await patiently(prepareSchema);
  } catch (error) {
    release();
    throw error;
  }
  const assertInPlace = watchFiles([file, `${file}-wal`, `${file}-shm`, options.lockFile]);

  function write<Result>(work: () => Result): Promise<Result> {
    return gate.inTurn(() => {
      assertInPlace();
      return work();
    });
  }

  return {
    eachOfJsonArray: "SELECT value FROM json_each(?)",
    assertInPlace,
    query<Row>(statement: Statement) {
      const rows = (): Row[] => run(statement) as Row[];
      return /^(?:SELECT|PRAGMA)/.test(statement.sql)
        ? patiently(() => locked("read", rows))
        : write(() => locked("write", rows));
    },
    async transaction(statements) {
      try {
        await write(() => durably(() => statements.forEach(run)));
        return true;
      } catch (error) {
        if (hasCode(error, /UNIQUE constraint failed/)) return false;
        throw error;
      }
    },
    async scrub() {
      try {
        await patiently(() => gate.now(checkpoint));
      } catch (error) {
        throw new FreshcutError(
          "store-unavailable",
          `Removed text may still be in ${file}-wal (${messageOf(error)}). Close the program that holds the database, or make room on the disk, and purge again.`,
          { cause: error },
        );
      }
    },
    async close() {
      try {
        // So that the one file is the whole store, for whoever copies it.
        gate.now(checkpoint);
      } catch {
        // Another process is using it, or the disk is full. The log is as durable as the file.
      }
      release();
    },
  };
}
