import { createPruner } from "@freshcut/core";
import { expect, test } from "vitest";
import { exchange, recovery, source } from "#testing/samples";
import { noSavings } from "./savings.ts";
import { Sender } from "./sender.ts";

test("a pointer saves nothing once a compaction has taken its target", async () => {
  const { counts } = noSavings();
  const sender = new Sender({ pruner: createPruner({ recovery }), withoutPointers: false }, counts);
  const [first, again] = [exchange(1, "cat a.ts", source()), exchange(2, "cat ./a.ts", source())];
  await sender.admit({ prompt: first, onlyGrew: true, sharedEntries: 0 });
  const pointed = await sender.admit({ prompt: [...first, ...again], onlyGrew: true, sharedEntries: 2 });
  const compacted = await sender.admit({ prompt: again, onlyGrew: false, sharedEntries: 0 });
  expect(pointed.savedNew).toBeGreaterThan(0);
  expect([compacted.savedNew, counts.danglingPointers]).toEqual([0, 1]);
});
