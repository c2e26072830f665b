import type { Records } from "../records/records.ts";
import type { Sweep } from "../records/sweep.ts";
import type { Decision, Original, Store, SweepStore } from "./store.ts";

type Position = { at: number; id: string };

function newestFirst(a: Position, b: Position): number {
  return b.at - a.at || Number(b.id > a.id) - Number(b.id < a.id);
}

function memorySweeps(): SweepStore {
  const sweeps = new Map<string, Sweep>();
  return {
    async read(ids) {
      return new Map(ids.flatMap((id) => sweeps.get(id) ?? []).map((sweep) => [sweep.id, sweep]));
    },
    async commit(sweep) {
      if (sweeps.has(sweep.id)) return false;
      sweeps.set(sweep.id, sweep);
      return true;
    },
    async settle(id, state) {
      const sweep = sweeps.get(id);
      if (sweep?.state === "provisional") sweeps.set(id, { ...sweep, state });
    },
  };
}

/** A store that lasts as long as the process. It suits a loop that keeps the shortened text itself. */
export function memoryStore(): Store {
  const decisions = new Map<string, Decision>();
  const originals = new Map<string, Original>();
  const claims = new Map<string, { owner: string; until: number }>();
  const records: { [Kind in keyof Records]: Map<string, Records[Kind]> } = {
    receipts: new Map(),
    requests: new Map(),
    attempts: new Map(),
  };

  return {
    durable: false,
    sweeps: memorySweeps(),
    async read(ids) {
      const found = new Map<string, Decision>();
      for (const id of ids) {
        const decision = decisions.get(id);
        if (decision) found.set(id, decision);
      }
      return found;
    },
    async commit(batch) {
      if (batch.some(({ decision }) => decisions.has(decision.id))) return false;
      for (const { decision, receipt, original } of batch) {
        decisions.set(decision.id, decision);
        records.receipts.set(decision.id, receipt);
        if (original) originals.set(decision.id, original);
      }
      return true;
    },
    async claim(id, owner, ttlMs) {
      if ((claims.get(id)?.until ?? 0) > Date.now()) return false;
      claims.set(id, { owner, until: Date.now() + ttlMs });
      return true;
    },
    async release(id, owner) {
      if (claims.get(id)?.owner === owner) claims.delete(id);
    },
    async original(id) {
      return originals.get(id);
    },
    async save(kind, record) {
      records[kind].set(record.id, record);
    },
    async get(kind, id) {
      return records[kind].get(id);
    },
    async list(kind, { conversation, since = 0, after, limit }) {
      return [...records[kind].values()]
        .filter((record) => conversation === undefined || record.conversation === conversation)
        .filter((record) => record.at >= since && (!after || newestFirst(after, record) < 0))
        .sort(newestFirst)
        .slice(0, limit);
    },
  };
}
