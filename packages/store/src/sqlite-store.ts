import { appendFile, mkdir, opendir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { FreshcutError } from "@freshcut/core";
import { isFreshcutError, messageOf } from "@freshcut/core/internal";
import { PRIVATE_FILE, PRIVATE_FOLDER } from "./original-files.ts";
import { type DurableStore, sqlStore } from "./sql-store.ts";

/** A larger file is not read through at every start. Damage to it still fails the read that meets it. */
const VERIFIED_BYTES = 128 * 1024 * 1024;

/** Where a store puts the files that agents read. */
export interface StoreOptions {
  /** The folder for originals. For SQLite it defaults to `originals` beside the database. */
  originals?: string;
  /** SQLite only: shut other processes out while it is open. It then opens even on a disk with no room left. */
  exclusive?: boolean;
}

/**
 * Opens the SQLite store in `folder`, and creates it if it is new. Several processes may share it.
 *
 * @example
 * ```ts
 * const store = await sqliteStore("freshcut-data");
 * const pruner = createPruner({ store, recovery: store.pathOf });
 * ```
 */
export async function sqliteStore(folder: string, options: StoreOptions = {}): Promise<DurableStore> {
  const file = resolve(folder, "freshcut.db");
  const ownOriginals = resolve(folder, "originals");
  try {
    await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
    const hadOriginals = await holdsOriginals(ownOriginals);
    const size = await sizeOrCreate(file);
    const lockFile = `${file}-lock`;
    await sizeOrCreate(lockFile);
    const { openSqlite } = await import("./sqlite-database.ts");
    const db = await openSqlite(file, {
      lockFile,
      exclusive: options.exclusive,
      verify: size <= VERIFIED_BYTES,
      mustExistBecause: hadOriginals
        ? `${file} is missing or empty, but ${ownOriginals} holds originals, so decisions were lost. Restore the database, or move both aside to start again.`
        : undefined,
    });
    return sqlStore(db, resolve(options.originals ?? ownOriginals), ownOriginals);
  } catch (error) {
    if (isFreshcutError(error)) throw error;
    const cause = messageOf(error);
    throw new FreshcutError("store-unreadable", `Cannot open ${file}: ${cause}. ${remedyFor(cause)}`, {
      cause: error,
    });
  }
}

/** SQLite gives its side files the mode of this one. Closing a handle on a live database would drop its locks. */
async function sizeOrCreate(file: string): Promise<number> {
  const found = await stat(file).catch(() => appendFile(file, "", { mode: PRIVATE_FILE }));
  return found?.size ?? 0;
}

function remedyFor(cause: string): string {
  if (/locked/.test(cause)) return "Close the program that holds it, and try again.";
  if (!/malformed|not a database/.test(cause))
    return "Check that the folder can be written and the disk has room.";
  return "Restore it from a backup. If you move it aside instead, conversations that it shortened may not resume.";
}

async function holdsOriginals(folder: string): Promise<boolean> {
  for await (const entry of await opendir(folder).catch(() => [])) {
    if (entry.isDirectory() ? await holdsOriginals(join(folder, entry.name)) : entry.name.endsWith(".txt"))
      return true;
  }
  return false;
}
