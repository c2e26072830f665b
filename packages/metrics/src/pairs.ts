import type { Usage } from "@freshcut/core";
import { median } from "simple-statistics";
import { costOf, sumOf } from "./cost.ts";
import type { Rates } from "./prices.ts";
import { bootstrapInterval, pairsNeeded, signTest } from "./statistics.ts";

/** One call to a model. */
export interface Billed {
  /** What the provider reported. */
  usage?: Usage;
  /** Its model's prices. */
  rates?: Rates;
  /** The history was replaced on purpose before this call, so not even an ideal cache holds it. */
  rewritten?: boolean;
  /** It followed a pause. Whether the cache lasted is what is being measured, so no ideal cache is assumed. */
  afterPause?: boolean;
  /** The usage of each ping that repeated this call to keep the cache warm. They are charged with it. */
  pings?: (Usage | undefined)[];
}

/** One conversation's calls. */
export interface Arm {
  /** To the main model, in order. */
  requests: Billed[];
  /** To the optimizer. */
  optimizer?: Billed[];
}

/** One conversation's bill. Dollars are NaN where a price or a count is unknown, and tokens where a count is. */
export interface ArmFigures {
  /** Requests to the main model. */
  requests: number;
  /** The dollars of each of them, with its pings. */
  requestUsd: number[];
  /** Their sum. */
  mainUsd: number;
  /** Pings that kept the cache warm. */
  pings: number;
  /** Their part of `mainUsd`. */
  pingUsd: number;
  /** The optimizer's dollars. */
  optimizerUsd: number;
  /** Both together. */
  usd: number;
  /** The same under an ideal cache, in which each request's cached tokens are the previous request's input. */
  normalisedUsd: number;
  /** Input and output tokens of both models, pings included. */
  tokens: number;
  /** The largest prompt. */
  peakInput: number;
  /** The share of the main model's input that was cached. */
  cacheHit: number;
  /** Requests whose cached prefix was shorter than that of the one before. */
  cacheResets: number;
}

/** The same conversation without and with a treatment. */
export interface PairFigures {
  /** Without. */
  off: ArmFigures;
  /** With. */
  on: ArmFigures;
  /** Positive if the treatment was cheaper. */
  savedUsd: number;
  /** D: the main model's mean saving per request, from the second request on, over those that both arms made. */
  meanD: number;
  /** T*: the later requests that pay for the optimizer. NaN if D is not positive. */
  breakEven: number;
}

/** What a set of pairs shows. A figure that cannot be known is NaN. */
export interface PairedSummary {
  /** How many. */
  pairs: number;
  /** The sum without the treatment. */
  offUsd: number;
  /** The sum with it, optimizer included. */
  onUsd: number;
  /** The saving, as a percentage of `offUsd`. */
  savedPct: number;
  /** Its 95% bootstrap interval. NaN from too few pairs. */
  intervalPct: [number, number];
  /** The saving under an ideal cache. */
  normalisedPct: number;
  /** The saving in tokens. */
  tokensSavedPct: number;
  /** The median, least and greatest saving of a pair. */
  savedUsd: { median: number; min: number; max: number };
  /** The sign test of cost. A positive pair was cheaper. */
  cost: { positive: number; negative: number; p: number };
  /** The sign test of tokens. */
  tokens: { positive: number; negative: number; p: number };
  /** The pairs needed to detect the saving that was asked about. */
  pairsNeeded: number;
}

const pingsOf = ({ pings = [], rates }: Billed): Billed[] => pings.map((usage) => ({ usage, rates }));

function priced(call: Billed): number {
  return (costOf(call.usage, call.rates) ?? Number.NaN) + sumOf(pingsOf(call), priced);
}

function underIdealCache(requests: readonly Billed[]): Billed[] {
  const chargesForWrites = requests.some(({ usage }) => usage?.cacheWrite);
  return requests.map((request, i) => {
    const { input, output } = request.usage ?? {};
    if (input === undefined || request.rewritten || request.afterPause) return request;
    const cacheRead = Math.min(input, requests[i - 1]?.usage?.input ?? 0);
    return {
      ...request,
      usage: { input, output, cacheRead, cacheWrite: chargesForWrites ? input - cacheRead : 0 },
    };
  });
}

/** Prices one conversation. */
export function armFigures({ requests, optimizer = [] }: Arm): ArmFigures {
  const requestUsd = requests.map(priced);
  const [mainUsd, optimizerUsd] = [sumOf(requestUsd, Number), sumOf(optimizer, priced)];
  const pings = requests.flatMap(pingsOf);
  const inputs = requests.map(({ usage }) => usage?.input ?? Number.NaN);
  const cached = requests.map(({ usage }) => usage?.cacheRead ?? 0);
  return {
    requests: requests.length,
    requestUsd,
    mainUsd,
    pings: pings.length,
    pingUsd: sumOf(pings, priced),
    optimizerUsd,
    usd: mainUsd + optimizerUsd,
    normalisedUsd: sumOf(underIdealCache(requests), priced) + optimizerUsd,
    tokens: sumOf(
      [...requests, ...pings, ...optimizer],
      ({ usage }) => (usage?.input ?? Number.NaN) + (usage?.output ?? Number.NaN),
    ),
    peakInput: Math.max(0, ...inputs),
    cacheHit: sumOf(cached, Number) / sumOf(inputs, Number),
    cacheResets: cached.filter((count, i) => count < (cached[i - 1] ?? 0)).length,
  };
}

/** Compares two arms of one case. */
export function pairFigures(without: Arm, treated: Arm): PairFigures {
  const [off, on] = [armFigures(without), armFigures(treated)];
  const later = off.requestUsd.slice(1, on.requests).map((usd, i) => usd - (on.requestUsd[i + 1] ?? 0));
  const meanD = sumOf(later, Number) / later.length;
  return {
    off,
    on,
    savedUsd: off.usd - on.usd,
    meanD,
    breakEven: meanD > 0 ? on.optimizerUsd / meanD : Number.NaN,
  };
}

function savedPct(pairs: readonly PairFigures[], figure: "usd" | "normalisedUsd" | "tokens"): number {
  return 100 * (1 - sumOf(pairs, ({ on }) => on[figure]) / sumOf(pairs, ({ off }) => off[figure]));
}

/**
 * Sums up pairs. `detectPct` is the saving whose detection `pairsNeeded` is about. There is no interval from under
 * `intervalFrom` pairs, by default five.
 */
export function summarisePairs(
  pairs: readonly PairFigures[],
  detectPct: number = 5,
  intervalFrom?: number,
): PairedSummary {
  const saved = pairs.map(({ savedUsd }) => savedUsd);
  const offUsd = sumOf(pairs, ({ off }) => off.usd);
  const isKnown = saved.length > 0 && saved.every(Number.isFinite);
  const known = <Value>(compute: () => Value | undefined): Value | undefined =>
    isKnown ? compute() : undefined;
  const unknown = Number.NaN;
  return {
    pairs: pairs.length,
    offUsd,
    onUsd: sumOf(pairs, ({ on }) => on.usd),
    savedPct: savedPct(pairs, "usd"),
    intervalPct: known(() => bootstrapInterval(pairs, (sample) => savedPct(sample, "usd"), intervalFrom)) ?? [
      unknown,
      unknown,
    ],
    normalisedPct: savedPct(pairs, "normalisedUsd"),
    tokensSavedPct: savedPct(pairs, "tokens"),
    savedUsd: known(() => ({ median: median(saved), min: Math.min(...saved), max: Math.max(...saved) })) ?? {
      median: unknown,
      min: unknown,
      max: unknown,
    },
    cost: known(() => signTest(saved)) ?? { positive: unknown, negative: unknown, p: unknown },
    tokens: signTest(pairs.map(({ off, on }) => off.tokens - on.tokens)),
    pairsNeeded: known(() => pairsNeeded(saved, (offUsd / pairs.length) * (detectPct / 100))) ?? unknown,
  };
}

/** The same calls at another main model's rates. The optimizer keeps its own. */
export function projected(arm: Arm, rates: Rates | undefined): Arm {
  return { ...arm, requests: arm.requests.map((request) => ({ ...request, rates })) };
}
