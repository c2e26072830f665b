import type { Bill } from "./bill.ts";
import type { Triggers } from "./tally.ts";

export type Breakdown = "part" | "kind" | "size" | "age" | "reason";

/** What pruning did to a bill. Costs are in units of one uncached input token. */
export interface Savings {
  counts: { requests: number; outputs: number; shortened: number; misses: number; danglingPointers: number };
  without: Bill;
  /** Recoveries and the optimizer included. */
  with: Bill;
  recoveryUnits: number;
  optimizerUnits: number;
  /** What all results cost without pruning. */
  ceilingUnits: number;
  /** The net saving of each method. */
  byMethod: Record<string, number>;
  /** The bill with pruning, by part, and the results' part of it in four more ways. */
  rest: Record<Breakdown, Record<string, number>>;
  triggers: Triggers;
}

export function noSavings(): Savings {
  const bill = { tokens: 0, peakContext: 0, units: 0, usd: 0 };
  return {
    counts: { requests: 0, outputs: 0, shortened: 0, misses: 0, danglingPointers: 0 },
    without: { ...bill },
    with: { ...bill },
    recoveryUnits: 0,
    optimizerUnits: 0,
    ceilingUnits: 0,
    byMethod: {},
    rest: { part: {}, kind: {}, size: {}, age: {}, reason: {} },
    triggers: { reached: 0, delayed: 0, prevented: 0, requestsGained: 0 },
  };
}
