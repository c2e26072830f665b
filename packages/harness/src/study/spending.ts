import { type Prices } from "@freshcut/metrics";
import { type Arm, armFigures, costOf, sumOf } from "@freshcut/metrics/internal";
import type { Batch, Manifest } from "./batch.ts";
import type { Evidence } from "./checkpoint.ts";
import { modelName, type Plan } from "./plan.ts";
import { isProbe, type Trial } from "./trials.ts";

/** Guesses, in tokens. The optimizer's replies are the Elpis study's, rounded up. */
const GUESS = {
  read: 7000,
  turn: 150,
  optimizerPrompt: 8500,
  reply: { none: 400, low: 900, medium: 1200, high: 2500, xhigh: 4000, max: 6500 },
};

export function armOf({ requests, receipts, rates: own }: Evidence, { rates }: Pick<Manifest, "rates">): Arm {
  const ratesOf = (model: string = ""): Manifest["rates"][string] | undefined =>
    [rates, own ?? {}].find((list) => Object.hasOwn(list, model))?.[model];
  // A call that the provider refused was not billed.
  const attempts = receipts
    .flatMap((receipt) => receipt.attempts)
    .filter(({ status, usage }) => usage ?? status !== "failed");
  return {
    requests: requests.map(({ model, usage, rewritten, afterPause, pings }) => ({
      usage,
      rewritten,
      afterPause,
      pings: pings?.filter(({ status = 0 }) => status < 400).map((ping) => ping.usage),
      rates: ratesOf(model),
    })),
    optimizer: attempts.map(({ model, usage }) => ({ usage, rates: ratesOf(model) })),
  };
}

/** The dollars of the calls whose cost is known. */
export function spentOn(evidence: Evidence, manifest: Manifest): number {
  const { requests, optimizer = [] } = armOf(evidence, manifest);
  return sumOf([...requests, ...optimizer], ({ usage, pings = [], rates }) =>
    sumOf([usage, ...pings], (each) => costOf(each, rates)),
  );
}

export function spentSoFar({ checkpoints, deviations, manifest }: Batch): number {
  return (
    sumOf(checkpoints.values(), (checkpoint) => spentOn(checkpoint, manifest)) +
    sumOf(deviations, ({ usd }) => usd)
  );
}

export function usesOptimizer({ arm, condition }: Trial): boolean {
  return arm === "ON" && condition.method !== "local";
}

/** The minutes that some trials spend in their pauses, one after another. */
export function minutesPaused(plan: Plan, trials: readonly Trial[]): number {
  return sumOf(trials, (trial) => (isProbe(plan, trial) ? 0 : trial.condition.pauseMinutes));
}

/**
 * What some trials may cost if no output gets shorter: with a perfect cache, and with none. NaN if that is unknown.
 * A pause is taken to empty the cache, which also stands in for the pings that are sent to prevent that.
 */
export function estimateCost(
  plan: Plan,
  trials: readonly Trial[],
  prices: Prices,
): { cached: number; uncached: number } {
  if (plan.kind === "tasks") return { cached: Number.NaN, uncached: Number.NaN };
  const arms = trials.map((trial) => {
    const { reads, steps, optimizerEffort, pauseMinutes } = trial.condition;
    const pauses = pauseMinutes === undefined ? 0 : 1;
    const [count, prompt] = isProbe(plan, trial)
      ? [1, GUESS.read]
      : [plan.kind === "pointers" ? 5 : reads + pauses + steps + 1, plan.promptTokens];
    const optimizer = {
      usage: { input: GUESS.optimizerPrompt, output: GUESS.reply[optimizerEffort] },
      rates: prices(modelName(plan.optimizer)),
    };
    return armFigures({
      requests: Array.from({ length: count }, (_, i) => ({
        usage: { input: prompt + Math.min(i, reads) * GUESS.read + i * GUESS.turn, output: GUESS.turn },
        afterPause: pauses > 0 && i === reads + 1,
        rates: prices(modelName(plan.model)),
      })),
      optimizer: Array.from({ length: usesOptimizer(trial) ? reads : 0 }, () => optimizer),
    });
  });
  return {
    cached: sumOf(arms, ({ normalisedUsd }) => normalisedUsd),
    uncached: sumOf(arms, ({ usd }) => usd),
  };
}
