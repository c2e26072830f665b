import assert from "node:assert/strict";
import { randomId, sha256 } from "../identity.ts";
import type { RequestRecord } from "../records/request-record.ts";
import type { Admission, Store } from "../store/store.ts";
import type { ConformanceCase } from "./case.ts";

export const AWKWARD = "\uFEFFnul \0 lone \ud800 crlf \r\n 北京 '); DROP TABLE decisions; --\n";

function admission(
  text: string | null,
  id: string = randomId(),
  conversation: string = randomId(),
): Admission {
  const source = { sha256: sha256(AWKWARD), tokens: 20 };
  return {
    decision: { id, text, conversation, tokens: { saved: 3, recovered: 0, shadow: 0 } },
    original: text === null ? undefined : { text: AWKWARD, wire: `Exit code 1\n${AWKWARD}` },
    receipt: {
      v: 1,
      id,
      at: Date.now(),
      conversation,
      request: randomId(),
      callId: AWKWARD,
      profile: "balanced",
      status: text === null ? "kept" : "shortened",
      reason: "test",
      source,
      admitted: source,
      steps: [],
      failures: [],
      pointsAt: [],
      attempts: [],
    },
  };
}

function request(conversation: string, at: number): RequestRecord {
  const none = { fresh: 0, old: 0 };
  const decided = { results: 0, shortened: 0 };
  return {
    v: 1,
    id: randomId(),
    at,
    conversation,
    branch: "main",
    saved: none,
    recovered: none,
    shadow: none,
    decided,
  };
}

const CASES: Record<string, (store: Store) => Promise<void>> = {
  async "gives back decisions, receipts and originals exactly"(store) {
    const [shortened, kept] = [admission(AWKWARD), admission(null)];
    assert.equal(await store.commit([shortened, kept]), true);
    const found = await store.read([shortened.decision.id, kept.decision.id, randomId()]);
    assert.equal(found.size, 2);
    for (const { decision, receipt, original } of [shortened, kept]) {
      assert.deepEqual(found.get(decision.id), decision);
      assert.deepEqual(await store.get("receipts", decision.id), receipt);
      assert.deepEqual(await store.original(decision.id), original);
    }
  },
  async "saves none of a batch if any of it is decided"(store) {
    const [winner, sibling] = [admission("first"), admission("sibling")];
    await store.commit([winner]);
    assert.equal(await store.commit([sibling, admission("second", winner.decision.id)]), false);
    assert.deepEqual(
      [...(await store.read([winner.decision.id, sibling.decision.id])).values()],
      [winner.decision],
    );
  },
  async "lets one of many racing batches win, whole"(store) {
    const ids = [randomId(), randomId(), randomId()];
    const batches = [0, 1, 2, 3, 4, 5].map((n) =>
      (n % 2 ? ids : ids.toReversed()).map((id) => admission(`writer ${n}`, id)),
    );
    const won = await Promise.all(batches.map((batch) => store.commit(batch)));
    assert.equal(won.filter(Boolean).length, 1);
    const texts = [...(await store.read(ids)).values()].map(({ text }) => text);
    assert.deepEqual(texts, Array(3).fill(`writer ${won.indexOf(true)}`));
  },
  async "reads thousands of ids at once"(store) {
    const batch = Array.from({ length: 1200 }, () => admission(null));
    await store.commit(batch);
    assert.equal((await store.read(batch.map(({ decision }) => decision.id))).size, batch.length);
  },
  async "gives a claim to one owner until it is released or expires"(store) {
    const id = randomId();
    const granted = await Promise.all(["a", "b", "c"].map((owner) => store.claim(id, owner, 60_000)));
    assert.equal(granted.filter(Boolean).length, 1);
    await store.release(id, "a stranger");
    assert.equal(await store.claim(id, "d", 60_000), false);
    await store.release(id, "abc"[granted.indexOf(true)] ?? "");
    assert.equal(await store.claim(id, "d", 1), true);
    await new Promise((resolve) => setTimeout(resolve, 20));
    assert.equal(await store.claim(id, "e", 60_000), true);
  },
  async "lists records newest first, by conversation and in pages"(store) {
    const conversation = randomId();
    const records = [1, 2, 2, 3].map((at) => request(conversation, at));
    for (const record of [...records, request(randomId(), 2)]) await store.save("requests", record);
    const first = await store.list("requests", { conversation, limit: 2 });
    const rest = await store.list("requests", { conversation, limit: 9, after: first.at(-1) });
    assert.deepEqual(
      [...first, ...rest],
      records.toSorted((a, b) => b.at - a.at || (a.id < b.id ? 1 : -1)),
    );
    assert.equal((await store.list("requests", { conversation, since: 2, limit: 9 })).length, 3);
  },
  async "replaces a saved record"(store) {
    const record = request(randomId(), 1);
    await store.save("requests", record);
    await store.save("requests", { ...record, next: "continued" });
    assert.equal((await store.get("requests", record.id))?.next, "continued");
  },
  async "has nothing under an unknown id, whatever it holds"(store) {
    for (const id of [randomId(), "../../outside", "' OR 1=1 --", "\0"]) {
      assert.equal(await store.original(id), undefined);
      assert.equal(await store.get("receipts", id), undefined);
    }
  },
};

/** The tests for a {@link Store}. `open` may return a new store each time, or the same one. */
export function storeConformance(open: () => Store | Promise<Store>): ConformanceCase[] {
  return Object.entries(CASES).map(([name, run]) => ({ name, run: async () => run(await open()) }));
}
