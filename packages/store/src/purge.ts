import { readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Database } from "./database.ts";
import { writeWhole } from "./original-files.ts";
import { TABLES } from "./schema.ts";

const NOTE = "[freshcut purged this original. Run the command again to see its output.]\n";
const ORIGINAL_FILE = /^[0-9a-f]{20}\.txt(?:\.[\w-]+\.tmp)?$/;

/** Which originals to remove. An original is in use for as long as its conversation makes requests. */
export interface PurgeOptions {
  /** Those last used before this time, in milliseconds since 1970. */
  usedBefore?: number;
  /** The longest unused, until the rest fit in this many bytes. */
  maxBytes?: number;
  /** Count them, and remove nothing. */
  dryRun?: boolean;
}

/** What a purge removed. */
export interface Purged {
  /** How many originals. */
  originals: number;
  /** Their size, in the database and as files. */
  bytes: number;
}

interface Row {
  id: string;
  file: string | null;
  bytes: number;
  used: number;
}

const ignoreMissing = (error: NodeJS.ErrnoException): void => {
  if (error.code !== "ENOENT") throw error;
};

/** Removes originals and leaves a note at each path. The decisions stay, so history holds. */
export async function purge(db: Database, options: PurgeOptions, root: string = ""): Promise<Purged> {
  const { usedBefore = 0, maxBytes = Number.POSITIVE_INFINITY, dryRun } = options;
  const rows = await db.query<Row>({
    sql: `SELECT id, file, bytes,
            COALESCE((SELECT MAX(r.at) FROM freshcut_requests r WHERE r.conversation = o.conversation AND r.at > o.at), o.at) AS used
          FROM freshcut_originals o ORDER BY used DESC, o.at DESC`,
  });
  let total = 0;
  const doomed = rows.filter(({ bytes, used }) => (total += bytes) > maxBytes || used < usedBefore);
  if (!dryRun && doomed.length > 0) {
    for (const { id, file } of doomed) {
      // A full disk has room for the note only once the original has gone.
      const path = file && resolve(root, file);
      if (path)
        await rm(path)
          .then(() => writeWhole(path, NOTE))
          .catch(ignoreMissing);
      await db.query({ sql: "DELETE FROM freshcut_originals WHERE id = ?", values: [id] });
    }
    await db.scrub();
  }
  return { originals: doomed.length, bytes: doomed.reduce((sum, { bytes }) => sum + bytes, 0) };
}

/** Removes every decision, record and original. */
export async function erase(db: Database, originals: string | undefined, root?: string): Promise<Purged> {
  const purged = await purge(db, { maxBytes: 0 }, root);
  await db.transaction(TABLES.map((table) => ({ sql: `DELETE FROM ${table}` })));
  await db.scrub();
  const entries =
    originals && (await readdir(originals, { recursive: true, withFileTypes: true }).catch(ignoreMissing));
  for (const { name, parentPath } of entries || [])
    if (ORIGINAL_FILE.test(name)) await rm(join(parentPath, name));
  return purged;
}
