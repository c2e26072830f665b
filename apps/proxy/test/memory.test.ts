import { once } from "node:events";
import { request } from "node:http";
import { createPruner, memoryStore } from "@freshcut/core";
import { expect, test, vi } from "vitest";
import { step, times } from "#testing/samples";
import { json } from "#testing/servers";
import { post, wire } from "#testing/wire";
import { proxied } from "./in-process.ts";

test("bodies are admitted only while their bytes fit, and a slow reply holds no room", async () => {
  const store = memoryStore();
  const admitting = { now: 0, most: 0 };
  async function commit(batch) {
    admitting.most = Math.max(admitting.most, ++admitting.now);
    await new Promise((resolve) => setTimeout(resolve, 20));
    admitting.now--;
    return store.commit(batch);
  }
  const waiting = [];
  const { origin } = await proxied({
    pruner: createPruner({ store: { ...store, commit } }),
    limits: { inFlightBytes: 25_000 },
    answer: (_request, response) => void waiting.push(response),
  });
  const replies = times(8, (n) => post(origin, [step(n)]));
  await vi.waitUntil(() => waiting.length === 8, { timeout: 30_000 });
  expect(admitting.most).toBeLessThanOrEqual(2);
  for (const response of waiting) json(response, wire.anthropic.reply);
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual(times(8, () => 200));
});

test("a client that stops in the middle of its body is cut off, and those behind it go on", async () => {
  const { origin } = await proxied({ limits: { inFlightBytes: 1 } });
  const stalled = request(`${origin}/v1/messages`, {
    method: "POST",
    headers: { "content-length": 3 << 20 },
  });
  const cutOff = once(stalled, "error");
  await new Promise((resolve) => stalled.write(Buffer.alloc(2 << 20, " "), resolve));
  expect((await post(origin, [step(1)])).status).toBe(200);
  await cutOff;
});
