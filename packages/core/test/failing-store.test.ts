import { expect, test } from "vitest";
import { exchange, log, output, recovery } from "#testing/samples";
import { createPruner, memoryStore } from "../src/index.ts";

const build = { ...output("make", log(600)), history: [] };

/** A store that throws on each batch for which `fails` is true. */
function failingStore(fails) {
  const store = memoryStore();
  const commit = (batch) => (fails(batch) ? Promise.reject(new Error("disk full")) : store.commit(batch));
  return { ...store, commit };
}

test("an output whose original cannot be saved goes on whole, with a receipt that claims no steps", async () => {
  const store = failingStore((batch) => batch.some(({ original }) => original));
  const { results, receipts } = await createPruner({ recovery, store }).admitRequest({
    entries: exchange(1, "make", log(600)),
  });
  expect(results[0].decision.text).toBeNull();
  expect(receipts).toMatchObject([{ status: "kept", reason: "store-failed", steps: [], pointsAt: [] }]);
  expect(receipts[0].admitted).toEqual(receipts[0].source);
});

test("an output that went on whole stays whole, though saving that decision fails again later", async () => {
  let isRefusing = true;
  const store = failingStore(([{ receipt }]) => isRefusing && receipt.callId === build.id);
  const pruner = createPruner({ recovery, store });
  await pruner.admit(build);
  await pruner.admit({ ...output("pwd", "/app", "call_000000000002"), history: [] });
  isRefusing = false;
  expect((await pruner.admit(build)).text).toBe(build.output);
});

test("a store that cannot be read is the cause of the error", async () => {
  const cause = new Error("connection lost");
  const store = { ...memoryStore(), read: () => Promise.reject(cause) };
  await expect(createPruner({ recovery, store }).admit(build)).rejects.toMatchObject({
    code: "store-unavailable",
    cause,
  });
});

test("an admission that a plugin has stopped waiting for stores nothing", async () => {
  const waiting = new AbortController();
  const givingUp = { name: "giving-up", run: () => waiting.abort() };
  const pruner = createPruner({ recovery, checks: [givingUp] });
  const plugin = { decisions: [], request: "r", abandoned: waiting.signal };
  await expect(pruner.admitRequest({ entries: exchange(1, "make", log()), plugin })).rejects.toThrow(/abort/);
  expect(await pruner.store.list("receipts", { limit: 1 })).toEqual([]);
});
