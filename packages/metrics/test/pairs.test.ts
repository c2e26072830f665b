import { expect, test } from "vitest";
import {
  armFigures,
  pairFigures,
  pairsNeeded,
  projected,
  signTest,
  summarisePairs,
  upperBound,
} from "../src/internal.ts";

// Published figures of the Elpis cost study, from docs/evals/rq3/COST_EFFICIENCY_METRICS_TERRA.json (E6) and its results
// page, at github.com/MasihMoafi/Elpis, commit 5b347cd. A call is [input, cached, output].
const terra = { input: 2, cacheRead: 0.2, output: 12 };
const luna = { input: 0.2, cacheRead: 0.02, output: 1.2 };
const E6 = [
  {
    off: "[[11922,0,107],[19149,11008,75],[19253,18176,114]]",
    on: "[[11922,9984,102],[12890,11008,75],[12994,12032,114]]",
    optimizer: "[[8238,0,929]]",
    published: [0.0516688, 0.0196608, 0.0027624, 0.0069884, 0.3952836128441417],
  },
  {
    off: "[[11899,9984,105],[12031,11008,136],[19434,11008,86],[19549,19200,81]]",
    on: "[[11899,9984,124],[12389,11008,85],[12503,12032,81]]",
    optimizer: "[[8371,0,665]]",
    published: [0.038562, 0.0176188, 0.0024722, 0.0078306, 0.3157101626950681],
  },
  {
    off: "[[11898,0,103],[19033,0,73],[19135,18176,82]]",
    on: "[[11898,0,127],[14701,2816,85],[14815,11008,123]]",
    optimizer: "[[8106,0,2727]]",
    published: [0.0705112, 0.0619648, 0.0048936, 0.0044172, 1.1078511274110299],
  },
  {
    off: "[[11931,0,102],[12085,11008,128],[20088,9984,75],[20192,11008,96]]",
    on: "[[11931,9984,128],[12378,11008,86],[12493,12032,151]]",
    optimizer: "[[9004,0,343]]",
    published: [0.075804, 0.0185408, 0.0022124, 0.0089412, 0.24743882252941443],
  },
  {
    off: "[[11924,0,118],[19082,11008,76],[19187,18176,165]]",
    on: "[[11924,2816,137],[12351,11008,114],[12494,12032,106]]",
    optimizer: "[[8154,0,441]]",
    published: [0.0521628, 0.0312812, 0.00216, 0.0080204, 0.26931325120941596],
  },
];

const billed = (calls, rates) =>
  JSON.parse(calls).map(([input, cacheRead, output]) => ({ usage: { input, cacheRead, output }, rates }));
const arms = E6.map(({ off, on, optimizer }) => [
  { requests: billed(off, terra) },
  { requests: billed(on, terra), optimizer: billed(optimizer, luna) },
]);
const pairs = arms.map(([off, on]) => pairFigures(off, on));
const toLastDigit = (value) => expect.closeTo(value, 14);

test("E6: each pair's costs, D and T* are as published", () => {
  expect(
    pairs.map(({ off, on, meanD, breakEven }) => [off.usd, on.mainUsd, on.optimizerUsd, meanD, breakEven]),
  ).toEqual(E6.map(({ published }) => published.map(toLastDigit)));
});

test("E6: 43.3% as published, and 24.6% under an ideal cache", () => {
  const summary = summarisePairs(pairs);
  expect(summary).toMatchObject({
    offUsd: toLastDigit(0.2887088),
    onUsd: toLastDigit(0.163567),
    cost: { p: 0.0625 },
    tokens: { p: 0.375 },
  });
  expect(
    [summary.savedPct, summary.normalisedPct, summary.tokensSavedPct].map((value) => value.toFixed(1)),
  ).toEqual(["43.3", "24.6", "14.8"]);
  expect(summary.intervalPct[0]).toBeLessThan(43.3);
  expect(summary.intervalPct[1]).toBeGreaterThan(43.3);
});

test.each([
  ["E1 low", [-104, -444, -247, -68, -290, -106, -187, -231], 0.0078125],
  ["E1 none", [131, -60, -162, -55, -208, -46, -67, -217], 0.0703125],
  ["E1 medium", [-143, -170, -126, -113, -124], 0.0625],
  ["E1 max, tokens", [1324, 1118, -1246, 172, 305, -245, 1660, 1148], 0.2890625],
  ["E2 at 11 requests", [-165, 172, 136, 65, 297, -120, -114, -55], 1],
  ["E2 at 35 requests", [175, -60, 395, 61, 638, 48, 224], 0.125],
  ["E2 at 35 requests, tokens", [229429, 216873, 249460, 219320, 221110, 216464, 235013], 0.015625],
  ["E2 at 35 requests, none", [372, 400, 529, 594, 735, 504, 457, 666], 0.0078125],
  ["E3, one ordering", [776], 1],
  ["E3, two orderings", [275, 75], 0.5],
])("the sign test of %s is as printed", (_table, differences, p) => {
  expect(signTest(differences).p).toBe(p);
});

test("E3's rows give 10.7%, not the headline's 7.5%", () => {
  const costing = (dollars) => ({
    requests: [{ usage: { input: 1e6, output: 0 }, rates: { input: dollars, output: 0 } }],
  });
  const rows = [
    [0.03592, 0.02816],
    [0.03452, 0.03177],
    [0.03464, 0.03389],
  ];
  expect(
    summarisePairs(rows.map(([off, on]) => pairFigures(costing(off), costing(on)))).savedPct.toFixed(1),
  ).toBe("10.7");
});

test.each([2, 3, 4])("%i pairs give no interval", (count) => {
  expect(summarisePairs(pairs.slice(0, count)).intervalPct).toEqual([Number.NaN, Number.NaN]);
});

test("pings are charged to their arm, also under an ideal cache and at other rates", () => {
  const rates = { input: 10, cacheRead: 1, output: 0 };
  const cold = { input: 1e6, output: 0 };
  const ping = { ...cold, cacheRead: 1e6 };
  const arm = {
    requests: [
      { usage: cold, rates, pings: [ping, ping] },
      { usage: cold, rates, afterPause: true },
    ],
  };
  expect(armFigures(arm)).toMatchObject({ pings: 2, pingUsd: 2, usd: 22, normalisedUsd: 22, tokens: 4e6 });
  expect(armFigures(projected(arm, { ...rates, cacheRead: 2 })).pingUsd).toBe(4);
});

test("a projection reprices the main model alone", () => {
  const { mainUsd, optimizerUsd } = armFigures(projected(arms[0][1], luna));
  expect([mainUsd, optimizerUsd]).toEqual([0.00196608, 0.0027624].map(toLastDigit));
});

test("an unknown price stays unknown, and tokens are still counted", () => {
  const summary = summarisePairs(arms.map(([off, on]) => pairFigures(projected(off, undefined), on)));
  expect(summary).toMatchObject({ savedPct: Number.NaN, cost: { p: Number.NaN }, tokens: { p: 0.375 } });
});

test("the textbook cases of the power formula and the exact bound", () => {
  expect(pairsNeeded([-1, 0, 1], 0.5)).toBe(32);
  expect(upperBound(0, 100)).toBeCloseTo(1 - 0.05 ** 0.01, 6);
});
