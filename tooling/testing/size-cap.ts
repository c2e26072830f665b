import { readFileSync } from "node:fs";
import { createPruner } from "@freshcut/core";
import { expect, test } from "vitest";
import { exchange, log, recovery } from "./samples.ts";

/** The tests of an original that a purge removed, for a store that keeps files. */
export function testSizeCap(open) {
  async function purged(...purges) {
    const store = await open();
    const entries = exchange(crypto.randomUUID(), "make", `Exit code 2\n${log()}`);
    const request = () => createPruner({ store, recovery }).admitRequest({ entries });
    const [{ id }] = (await request()).receipts;
    for (const options of purges) await store.purge(options);
    expect(await store.original(id)).toBeUndefined();
    await request();
    return { store, id, file: readFileSync(store.pathOf(id), "utf8") };
  }

  test("an original that the size cap removed comes back with the next request that holds it", async () => {
    const { store, id, file } = await purged({ maxBytes: 0 }, { maxBytes: 0 });
    expect([file, await store.original(id)]).toEqual([log(), { text: log(), wire: `Exit code 2\n${log()}` }]);
    expect((await store.purge({ maxBytes: 0 })).originals).toBe(1);
  });

  test.each([
    [[{ maxBytes: 0, forGood: true }]],
    [[{ usedBefore: Number.MAX_SAFE_INTEGER }]],
    [[{ maxBytes: 0 }, { maxBytes: 1e9, forGood: true }]],
  ])("one that the user purged stays gone: %j", async (purges) => {
    const { store, id, file } = await purged(...purges);
    expect([file, await store.original(id)]).toEqual([expect.stringContaining("purged"), undefined]);
  });
}
