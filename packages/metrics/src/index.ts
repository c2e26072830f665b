/**
 * Prices, costs, and whether a saving is real.
 * @module @freshcut/metrics
 */
export { costOf } from "./cost.ts";
export type { Expectations } from "./gate/expectations.ts";
export { type GateOptions, whenItPays } from "./gate/when-it-pays.ts";
export { type LiveStats, liveStats } from "./live-stats.ts";
export { LiveTally } from "./live-tally.ts";
export {
  type Arm,
  type ArmFigures,
  armFigures,
  type Billed,
  type PairedSummary,
  type PairFigures,
  pairFigures,
  projected,
  summarisePairs,
} from "./pairs.ts";
export { type Prices, priceList, type Rates } from "./prices.ts";
export { bootstrapInterval, pairsNeeded, signTest, upperBound } from "./statistics.ts";
