import { memoryStore } from "@freshcut/core";
import { expect, test, vi } from "vitest";
import { times } from "#testing/samples";
import { priceList, whenItPays } from "../src/index.ts";
import { costOf } from "../src/internal.ts";

// The published rates of the Elpis study, September 2026.
const prices = priceList({
  asOf: "2026-09-09",
  models: {
    luna: { input: 0.2, cacheRead: 0.02, output: 1.2 },
    terra: { input: 2, cacheRead: 0.2, output: 12 },
  },
});
const offer = {
  tokens: 7000,
  promptTokens: 8200,
  contextTokens: 18_600,
  model: "luna",
  mainModel: "luna",
  mode: "summarize",
  effort: "low",
};

test.each(["select", "summarize"])(
  "%s: with 2 requests left the gate declines for Luna and accepts for Terra",
  async (mode) => {
    const gate = whenItPays({ prices, expect: { laterRequests: 2 } });
    const [luna, terra] = [
      await gate({ ...offer, mode }),
      await gate({ ...offer, mode, mainModel: "terra" }),
    ];
    expect([luna.pays, terra.pays]).toEqual([false, true]);
    expect(luna.figures.netUsd).toBeCloseTo(
      luna.figures.savingUsd - luna.figures.optimizerUsd - luna.figures.recoveryUsd,
      12,
    );
  },
);

test("with 33 requests left it accepts for Luna too", async () => {
  expect((await whenItPays({ prices, expect: { laterRequests: 33 } })(offer)).pays).toBe(true);
});

test("an unknown price skips, and is said once", async () => {
  const onNotice = vi.fn();
  const gate = whenItPays({ prices, onNotice });
  for (let i = 0; i < 2; i++) expect((await gate({ ...offer, mainModel: "nobody-knows" })).pays).toBe(false);
  expect(onNotice.mock.calls).toEqual([[expect.stringContaining("nobody-knows")]]);
});

test("the expectations follow the user's own records", async () => {
  const store = memoryStore();
  const terra = { ...offer, mainModel: "terra" };
  expect((await whenItPays({ prices, store })(terra)).pays).toBe(true);
  for (const n of times(200, Number)) {
    await store.save("attempts", { ...offer, id: `a${n}`, at: n, status: "unchanged" });
    await store.save("requests", {
      id: `r${n}`,
      at: n,
      conversation: `c${n >> 1}`,
      branch: "main",
      decided: { results: 1 },
    });
  }
  const { pays, figures } = await whenItPays({ prices, store })(terra);
  expect([pays, figures.laterRequests]).toEqual([false, (20 * 100 + 100) / 300]);
});

test("cached tokens have their own price, and an unknown price or count stays unknown", () => {
  expect(costOf({ input: 30_946, cacheRead: 30_940, output: 0 }, prices("terra"))).toBeCloseTo(
    (6 * 2 + 30_940 * 0.2) / 1e6,
    12,
  );
  expect([
    costOf({ input: 5, output: 5 }, prices("nobody-knows")),
    costOf({ input: 5 }, prices("terra")),
  ]).toEqual([undefined, undefined]);
});

test("prices come from the library, with their long-context step, unless a rates file names the model", () => {
  expect([prices("claude-sonnet-4-5").input, prices("anthropic/claude-sonnet-4-5", 300_000).input]).toEqual([
    3, 6,
  ]);
  expect(prices("claude-haiku-5-5-20261001", 150_000).output).toBe(2.5);
  expect(
    priceList({ asOf: "2026-12-01", models: { "claude-sonnet-4-5": { input: 1, output: 1 } } })(
      "claude-sonnet-4-5",
    ).input,
  ).toBe(1);
  expect(() => priceList({ models: {} })).toThrow(/asOf/);
});
