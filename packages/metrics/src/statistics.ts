import {
  bisect,
  gammaln,
  probit,
  quantile,
  sampleStandardDeviation,
  sampleWithReplacement,
} from "simple-statistics";

const RESAMPLES = 2000;

/** The chance of at most `k` successes in `n` trials. */
function binomialCdf(k: number, n: number, p: number): number {
  let sum = 0;
  for (let i = 0; i <= k; i++) {
    sum += Math.exp(
      gammaln(n + 1) - gammaln(i + 1) - gammaln(n - i + 1) + i * Math.log(p) + (n - i) * Math.log1p(-p),
    );
  }
  return sum;
}

/** The highest rate that `events` in `trials` still allows: the exact one-sided 95% bound (Clopper and Pearson). */
export function upperBound(events: number, trials: number): number {
  return events >= trials
    ? 1
    : bisect((p) => binomialCdf(events, trials, p) - 0.05, 1e-12, 1 - 1e-12, 100, 1e-9);
}

/** The exact two-sided sign test of paired differences. Ties are left out. */
export function signTest(differences: readonly number[]): { positive: number; negative: number; p: number } {
  const [positive, negative] = [
    differences.filter((d) => d > 0).length,
    differences.filter((d) => d < 0).length,
  ];
  const n = positive + negative;
  let [ways, tail] = [1n, 0n];
  for (let i = 0; i <= Math.min(positive, negative); i++) {
    tail += ways;
    ways = (ways * BigInt(n - i)) / BigInt(i + 1);
  }
  const scale = 2n ** 1000n;
  return {
    positive,
    negative,
    p: Math.min(1, Number((2n * tail * scale) / 2n ** BigInt(n)) / Number(scale)),
  };
}

/** Numbers from 0 up to 1 that depend only on the seed. It is a linear congruential generator, and no more. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A bootstrap stays within the range of its items, and the range of four misses the true median one time in eight. */
export const FEWEST_FOR_INTERVAL: number = 5;

/**
 * A 95% percentile bootstrap interval for a statistic. It is seeded, so an audit gets the same one.
 * There is none from under `fewest` items, by default five.
 */
export function bootstrapInterval<Item>(
  items: readonly Item[],
  statistic: (sample: Item[]) => number,
  fewest: number = FEWEST_FOR_INTERVAL,
): [number, number] | undefined {
  if (items.length < fewest) return undefined;
  const random = seededRandom(items.length);
  const values = Array.from({ length: RESAMPLES }, () =>
    statistic(sampleWithReplacement([...items], items.length, random)),
  );
  return [quantile(values, 0.025), quantile(values, 0.975)];
}

/** Fewer pairs than this cannot reach p < 0.05 in a sign test, however alike they are. */
const FEWEST_PAIRS = 6;

/** The pairs needed to detect a mean difference of `effect` (5% two-sided, 80% power), given the spread seen so far. */
export function pairsNeeded(differences: readonly number[], effect: number): number | undefined {
  if (differences.length < 2 || effect === 0) return undefined;
  const needed = (((probit(0.975) + probit(0.8)) * sampleStandardDeviation([...differences])) / effect) ** 2;
  return Math.max(FEWEST_PAIRS, Math.ceil(needed));
}
