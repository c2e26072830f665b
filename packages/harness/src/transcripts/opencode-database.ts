import { constants, existsSync } from "node:fs";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type JsonObject, objects } from "@freshcut/providers/json";

/** The rows of each conversation in opencode's database. It reads a copy, since even a reader writes beside a live one. */
export async function* rowsBySession(file: string): AsyncGenerator<JsonObject[]> {
  const { default: Libsql } = await import("libsql");
  const folder = await mkdtemp(join(tmpdir(), "freshcut-"));
  try {
    const copy = join(folder, "opencode.db");
    for (const suffix of ["", "-wal"]) {
      if (existsSync(file + suffix)) await copyFile(file + suffix, copy + suffix, constants.COPYFILE_FICLONE);
    }
    const db = new Libsql(copy);
    try {
      const tables = ["message", "part"].map((table) =>
        db.prepare(`SELECT * FROM ${table} WHERE session_id = ? ORDER BY id`),
      );
      for (const { id } of objects(db.prepare("SELECT id FROM session ORDER BY time_created").all())) {
        yield tables.flatMap((table) => objects(table.all([id])));
      }
    } finally {
      db.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
