import { expect, test } from "vitest";
import { LiveTally } from "../src/internal.ts";

/** A dollar for a cached token, ten for any other input token. */
const prices = (model) => (model === "m" ? { input: 10e6, cacheRead: 1e6, output: 0 } : undefined);
const none = { fresh: 0, old: 0 };

function tallyOf(...requests) {
  const tally = new LiveTally(prices);
  const usual = {
    model: "m",
    usage: { input: 100, cacheRead: 90, output: 0 },
    saved: none,
    recovered: none,
    shadow: none,
    decided: {},
  };
  for (const request of requests) tally.addRequest({ ...usual, ...request });
  return tally;
}

test("a removed token is worth its own price: new once, and cached afterwards", () => {
  expect(tallyOf({ saved: { fresh: 2, old: 30 } })).toMatchObject({ netUsd: 50, netPct: (100 * 50) / 240 });
});

test("a recovery is charged its whole request, and its text in each later one", () => {
  const saved = { fresh: 0, old: 30 };
  const tally = tallyOf(
    { saved, recovered: { fresh: 8, old: 0 } },
    { saved, recovered: { fresh: 0, old: 8 } },
  );
  expect(tally).toMatchObject({ recoveries: 1, netUsd: -190 + 30 - 8, tokens: { saved: -100 + 22 } });
});

test("an optimizer call that saves nothing is a loss", () => {
  const tally = tallyOf({});
  tally.addAttempt({ model: "m", usage: { input: 5, output: 0 }, status: "unchanged" });
  expect(tally.netUsd).toBe(-50);
});

test("an unknown price or usage stays unknown", () => {
  const tally = tallyOf(
    { model: "other", saved: { fresh: 5, old: 0 } },
    { usage: undefined, saved: { fresh: 7, old: 0 } },
  );
  expect(JSON.parse(JSON.stringify(tally))).toMatchObject({
    netUsd: null,
    unpriced: 1,
    requestsWithoutUsage: 1,
    tokens: { saved: 5 },
  });
});
