import { type SweepStore } from "@freshcut/core";
import { parseSweep } from "@freshcut/core/internal";
import type { Database } from "./database.ts";

/** Sweeps, over either database. The state has a column of its own, so that one statement can settle it. */
export function sqlSweeps(db: Database): SweepStore {
  return {
    async read(ids) {
      const rows = await db.query<{ state: string; body: string }>({
        sql: `SELECT state, body FROM freshcut_sweeps WHERE id IN (${db.eachOfJsonArray})`,
        values: [JSON.stringify(ids)],
      });
      const sweeps = rows.map(({ state, body }) => parseSweep({ ...JSON.parse(body), state }));
      return new Map(sweeps.map((sweep) => [sweep.id, sweep]));
    },
    commit({ state, ...sweep }) {
      const sql = "INSERT INTO freshcut_sweeps (id, state, body) VALUES (?, ?, ?)";
      return db.transaction([{ sql, values: [sweep.id, state, JSON.stringify(sweep)] }]);
    },
    async settle(id, state) {
      const sql = "UPDATE freshcut_sweeps SET state = ? WHERE id = ? AND state = 'provisional'";
      await db.transaction([{ sql, values: [state, id] }]);
    },
  };
}
