import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { ByteGate } from "./byte-gate.ts";

test("work enters in turn while its bytes fit, and small work does not wait for large", async () => {
  const gate = new ByteGate({ queueBytes: 100, largeBytes: 60 });
  const inside = new Map();
  const sizes = { huge: Number.POSITIVE_INFINITY, large: 70, first: 60, second: 50, third: 1 };
  for (const [name, bytes] of Object.entries(sizes))
    void gate.enter(bytes).then((leave) => inside.set(name, leave));
  await settled();
  expect([...inside.keys()]).toEqual(["huge", "first"]);

  for (const leave of inside.values()) leave();
  inside.clear();
  await settled();
  expect([...inside.keys()]).toEqual(["large", "second", "third"]);
});
