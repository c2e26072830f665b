import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { ByteGate } from "./byte-gate.ts";

test("work enters in turn while its bytes fit, and small work does not wait for large", async () => {
  const gate = new ByteGate({ queueBytes: 100, largeBytes: 60 });
  const inside = new Map();
  const sizes = { huge: Number.POSITIVE_INFINITY, large: 70, first: 60, second: 50, third: 1 };
  for (const [name, bytes] of Object.entries(sizes))
    void gate.enter(bytes, new AbortController().signal).then(({ leave }) => inside.set(name, leave));
  await settled();
  expect([...inside.keys()]).toEqual(["huge", "first"]);

  for (const leave of inside.values()) leave();
  inside.clear();
  await settled();
  expect([...inside.keys()]).toEqual(["large", "second", "third"]);
});

test("work whose client has left gives up its place in the queue", async () => {
  const gate = new ByteGate({ queueBytes: 10, largeBytes: 10 });
  const [stays, leaves] = [new AbortController(), new AbortController()];
  await gate.enter(6, stays.signal);
  const blocked = gate.enter(10, leaves.signal);
  const behind = gate.enter(4, stays.signal);
  leaves.abort();
  await expect(blocked).rejects.toThrow("left");
  await behind;
});

test("work that only waits lets others in", async () => {
  const gate = new ByteGate({ queueBytes: 10, largeBytes: 10 });
  const { signal } = new AbortController();
  const waiting = await gate.enter(10, signal);
  const behind = gate.enter(10, signal);
  expect(await Promise.race([behind, settled("blocked")])).toBe("blocked");
  waiting.stepAside();
  expect(await Promise.race([behind, settled("blocked")])).not.toBe("blocked");
});
