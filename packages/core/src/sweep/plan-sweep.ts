import type { Stub } from "../records/sweep.ts";

/** A sweep costs the model its earlier reasoning, so it must free this much, and this share of the prompt. */
const MIN_FREED_TOKENS = 3000;
const MIN_FREED_SHARE = 0.1;

/** What a sweep chooses from. Results are given by their places among the entries. */
export interface SweepSituation {
  /** The stub for each output that is stale and may go. */
  stubs: ReadonlyMap<number, Stub>;
  /** For each result that holds pointers, the results that they lead to. */
  pointers: ReadonlyMap<number, readonly number[]>;
  /** The size of the prompt without this sweep. */
  promptTokens: number;
}

/** The stubs to use, by place: none that would leave a pointer without its target, and none at all if they free too little. */
export function planSweep({ stubs, pointers, promptTokens }: SweepSituation): Map<number, Stub> {
  const planned = new Map(stubs);
  // Pointers lead backwards, so the newest come first: a target that must stay keeps its own targets too.
  for (const [holder, targets] of [...pointers].sort(([a], [b]) => b - a)) {
    if (!planned.has(holder)) for (const target of targets) planned.delete(target);
  }
  const freed = [...planned.values()].reduce((sum, stub) => sum + stub.savedTokens, 0);
  return freed >= Math.max(MIN_FREED_TOKENS, promptTokens * MIN_FREED_SHARE) ? planned : new Map();
}
