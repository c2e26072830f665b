/**
 * Prices, costs, and whether a saving is real.
 * @module @freshcut/metrics
 */
export type { Expectations } from "./gate/expectations.ts";
export { type GateOptions, whenItPays } from "./gate/when-it-pays.ts";
export { type Prices, priceList, type Rates } from "./prices.ts";
