import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";

const LOCKED = /SQLITE_BUSY|database is locked/;

/** How long to wait for another process, in milliseconds. */
const PATIENCE = { usual: 5000, write: 2000, writeWhileHeld: 20 };

export function hasCode(error: unknown, pattern: RegExp): boolean {
  return (
    error instanceof Error && pattern.test(`${"code" in error ? String(error.code) : ""} ${error.message}`)
  );
}

/** Retries while another process holds the lock. SQLite's own waiting would stop every stream meanwhile. */
export async function patiently<Result>(
  work: () => Result,
  waitMs: number = PATIENCE.usual,
): Promise<Result> {
  const deadline = Date.now() + waitMs;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, LOCKED) || Date.now() > deadline) throw error;
      await sleep(1 + Math.random() * 10);
    }
  }
}

/**
 * Lets one process at a time write or checkpoint.
 *
 * Before 3.51.3, SQLite can lose commits when one connection starts the log afresh while another begins a
 * checkpoint (https://sqlite.org/wal.html#walresetbug). Its own write lock does not keep them apart: the automatic
 * checkpoint runs without it, and so does any other that finds it taken. So both take the lock of a second, empty
 * database, which the system releases if its holder dies.
 */
export class WriteGate {
  readonly #lock: Libsql.Database;
  /** The last wait was in vain. Until a write succeeds, the next ones hardly wait. */
  #isHeld = false;

  constructor(file: string) {
    this.#lock = new Libsql(file);
  }

  /** Runs `work` alone, or throws at once. A commit's automatic checkpoint is part of the commit. */
  now<Result>(work: () => Result): Result {
    // With its journal in memory the lock needs no room on the disk.
    this.#lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    try {
      return work();
    } finally {
      this.#lock.exec("ROLLBACK");
    }
  }

  /** Runs `work` alone, once the other writers have finished. */
  async inTurn<Result>(work: () => Result): Promise<Result> {
    try {
      const waitMs = this.#isHeld ? PATIENCE.writeWhileHeld : PATIENCE.write;
      const result = await patiently(() => this.now(work), waitMs);
      this.#isHeld = false;
      return result;
    } catch (error) {
      this.#isHeld = hasCode(error, LOCKED);
      throw error;
    }
  }

  close(): void {
    this.#lock.close();
  }
}

/** Holds the write lock of an empty database until the function that it returns is called. */
export function holdLock(file: string): (() => void) | undefined {
  const lock = new Libsql(file);
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
  } catch (error) {
    lock.close();
    if (hasCode(error, LOCKED)) return undefined;
    throw error;
  }
  return () => {
    lock.exec("ROLLBACK");
    lock.close();
  };
}
