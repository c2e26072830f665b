import type { Estimate, Forecast, Offer, Store } from "@freshcut/core";
import { perToken } from "../cost.ts";
import { type Prices, priceList, type Rates } from "../prices.ts";
import { defaultsFor, type Expectations, learnExpectations } from "./expectations.ts";

const RELEARN_MS = 60_000;
/** What the agent writes to ask for an original. */
const RECOVERY_CALL_TOKENS = 100;

/** Where the gate gets its figures. */
export interface GateOptions {
  /** Default: {@link priceList} with no rates file. */
  prices?: Prices;
  /** The records to learn from. Default: none, so the defaults stand. */
  store?: Store;
  /** Figures that you know, which beat both the defaults and what was learned. */
  expect?: Partial<Expectations>;
  /** Told once of each model whose price is unknown. */
  onNotice?: (message: string) => void;
}

function forecast(offer: Offer, expected: Expectations, mainRates: Rates, optimizerRates: Rates): Forecast {
  const { tokens, promptTokens, contextTokens } = offer;
  const [main, optimizer] = [perToken(mainRates), perToken(optimizerRates)];
  const carryingOneToken = main.cacheWrite + main.cacheRead * expected.laterRequests;
  const oneRecovery =
    tokens * carryingOneToken + contextTokens * main.cacheRead + RECOVERY_CALL_TOKENS * main.output;

  const savingUsd = expected.admitChance * expected.yield * tokens * carryingOneToken;
  const recoveryUsd = expected.admitChance * expected.recoveryChance * oneRecovery;
  const optimizerUsd = promptTokens * optimizer.input + expected.replyTokens * optimizer.output;
  const netUsd = savingUsd - recoveryUsd - optimizerUsd;
  return {
    pays: netUsd > 0,
    reason: netUsd > 0 ? "expected to pay" : "expected to cost more than it saves",
    figures: {
      tokens,
      promptTokens,
      contextTokens,
      ...expected,
      savingUsd,
      recoveryUsd,
      optimizerUsd,
      netUsd,
    },
  };
}

/** An optimizer's `estimate`: call it only if the expected saving beats its own bill and the risk of a recovery. */
export function whenItPays({ prices = priceList(), store, expect, onNotice }: GateOptions = {}): Estimate {
  const unpriced = new Set<string>();
  let learned: { key: string; expectations: Promise<Expectations> } | undefined;

  function expectationsFor(offer: Offer): Expectations | Promise<Expectations> {
    if (!store) return defaultsFor(offer);
    const key = [offer.model, offer.mode, offer.effort, Math.floor(Date.now() / RELEARN_MS)].join(" ");
    if (learned?.key !== key) learned = { key, expectations: learnExpectations(store, offer) };
    return learned.expectations;
  }

  return async (offer) => {
    const [main, optimizer] = [
      prices(offer.mainModel, offer.contextTokens),
      prices(offer.model, offer.promptTokens),
    ];
    if (main && optimizer)
      return forecast(offer, { ...(await expectationsFor(offer)), ...expect }, main, optimizer);
    const model = (main ? offer.model : offer.mainModel) ?? "an unnamed model";
    if (!unpriced.has(model)) {
      onNotice?.(
        `The price of ${model} is unknown, so the optimizer is skipped. Add it with --rates FILE, or pass --optimize always.`,
      );
    }
    unpriced.add(model);
    return { pays: false, reason: `the price of ${model} is unknown`, figures: { tokens: offer.tokens } };
  };
}
