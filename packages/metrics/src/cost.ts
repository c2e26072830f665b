import type { Usage } from "@freshcut/core";
import type { Rates } from "./prices.ts";

const MILLION = 1_000_000;

/** Dollars for one token of each kind. */
export function perToken({
  input,
  output,
  cacheRead = input,
  cacheWrite = input,
  cacheWriteLong = cacheWrite,
}: Rates): Required<Rates> {
  return {
    input: input / MILLION,
    cacheRead: cacheRead / MILLION,
    cacheWrite: cacheWrite / MILLION,
    cacheWriteLong: cacheWriteLong / MILLION,
    output: output / MILLION,
  };
}

/** The dollars that a request cost. It is unknown if the rates are, or if the provider reported no totals. */
export function costOf(usage: Usage | undefined, rates: Rates | undefined): number | undefined {
  const { input, output, cacheRead = 0, cacheWrite = 0, cacheWriteLong = 0 } = usage ?? {};
  if (!rates || input === undefined || output === undefined) return undefined;
  const price = perToken(rates);
  return (
    (input - cacheRead - cacheWrite) * price.input +
    cacheRead * price.cacheRead +
    (cacheWrite - cacheWriteLong) * price.cacheWrite +
    cacheWriteLong * price.cacheWriteLong +
    output * price.output
  );
}

/** Adds up a figure of each item. */
export function sumOf<Item>(items: Iterable<Item>, figure: (item: Item) => number | undefined): number {
  let sum = 0;
  for (const item of items) sum += figure(item) ?? 0;
  return sum;
}
