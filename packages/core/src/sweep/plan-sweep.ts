import type { Stub } from "../records/sweep.ts";
import { pointedLines } from "./pointed-lines.ts";

/** A sweep costs the model its earlier reasoning, so it must free this much, and this share of the prompt. */
const MIN_FREED_TOKENS = 3000;
const MIN_FREED_SHARE = 0.1;

/** What a sweep chooses from. Results are given by their places among the entries. */
export interface SweepSituation {
  /** The places of all results. */
  results: readonly number[];
  /** For each result that holds pointers, the results that they lead to. */
  pointers: ReadonlyMap<number, readonly number[]>;
  /** A result's lines as they were sent. */
  linesOf(this: void, place: number): string[];
  /** The stub for a result that may go, which still shows the lines in `needed`. */
  stubFor(this: void, place: number, needed: readonly number[]): Promise<Stub | undefined>;
  /** The size of the prompt without this sweep. */
  promptTokens: number;
}

/** The stubs to use. They leave no pointer without its target, and there are none if they would free too little. */
export async function planSweep({
  results,
  pointers,
  linesOf,
  stubFor,
  promptTokens,
}: SweepSituation): Promise<Stub[]> {
  const stubs: Stub[] = [];
  const needed = new Map<number, number[]>();
  const neededWhole = new Set<number>();
  // Pointers lead backwards, so the newest come first.
  for (const place of results.toReversed()) {
    const stub = neededWhole.has(place) ? undefined : await stubFor(place, needed.get(place) ?? []);
    if (stub) stubs.push(stub);
    const targets = stub ? [] : (pointers.get(place) ?? []);
    const pointed = targets.length > 0 ? pointedLines(linesOf(place), targets.map(linesOf)) : [];
    targets.forEach((target, i) => {
      if (pointed) needed.set(target, [...(needed.get(target) ?? []), ...(pointed[i] ?? [])]);
      else neededWhole.add(target);
    });
  }
  const freed = stubs.reduce((sum, stub) => sum + stub.savedTokens, 0);
  return freed >= Math.max(MIN_FREED_TOKENS, promptTokens * MIN_FREED_SHARE) ? stubs.reverse() : [];
}
