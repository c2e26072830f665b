import { type Prices } from "@freshcut/metrics";
import { costOf } from "@freshcut/metrics/internal";

/** What a token costs, in units of one uncached input token. Only Anthropic is taken to charge for a cache write. */
export function weightsFor(model: string | undefined): { cached: number; written: number; output: number } {
  return { cached: 0.1, written: /claude/i.test(model ?? "") ? 1.25 : 1, output: 5 };
}

/** A bill under a perfect prefix cache. */
export interface Bill {
  /** Prompt and reply tokens of all requests. */
  tokens: number;
  /** The largest prompt. */
  peakContext: number;
  /** The cost in units of one uncached input token. */
  units: number;
  /** The cost in dollars. NaN if any price is unknown. */
  usd: number;
}

export function billFor(
  request: { cached: number; written: number; output: number },
  model: string | undefined,
  prices: Prices,
): Bill {
  const { cached, written, output } = request;
  const [weights, input] = [weightsFor(model), cached + written];
  return {
    tokens: input + output,
    peakContext: input,
    units: cached * weights.cached + written * weights.written + output * weights.output,
    usd:
      costOf({ input, cacheRead: cached, cacheWrite: written, output }, prices(model, input)) ?? Number.NaN,
  };
}
