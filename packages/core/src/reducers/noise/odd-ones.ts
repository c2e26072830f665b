import { groupBy } from "../../group-by.ts";
import { withoutTimes } from "../../text/signals.ts";

/** Lines that differ from their family are all shown, if there are no more than this. */
const MAX_RARE = 10;
const MAX_OUTLIERS = 5;
/** A word that takes no more values than this is a status, a level or the like. */
const MAX_VALUES = 8;
const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?|(?<=[a-z][=:])\d+/gi;
/** `20ms`, `1.5 s` */
const TIME_TAKEN = /(?<![\w.])(\d+(?:\.\d+)?) ?(m?s)\b/;
const SLOW_FACTOR = 10;

/** What sets some of a family of like lines apart. */
export interface OddOnes {
  /** The first line with each value of a word that takes few, and the lines with an outlying number. */
  shown: number[];
  /** For each line that has an unusual value of such a word, that value: `502`. */
  unusual: Map<number, string>;
}

/** `textOf` gives a line's text by its index. */
export function oddOnesIn(family: readonly number[], textOf: (index: number) => string): OddOnes {
  const odd: OddOnes = { shown: [], unusual: new Map() };
  const words = new Map(family.map((index) => [index, withoutTimes(textOf(index)).trim().split(/\s+/)]));
  for (const aligned of groupBy(family, (index) => words.get(index)?.length)) {
    const [first = 0] = aligned;
    odd.shown.push(...examplesOf(aligned, family));
    for (const column of words.get(first)?.keys() ?? []) {
      addValues(odd, aligned, (index) => words.get(index)?.[column] ?? "");
    }
    odd.shown.push(...numericOutliers(aligned, textOf));
  }
  const slow = slowOnes(family, textOf);
  odd.shown.push(...slow.slice(0, 1));
  for (const index of slow) odd.unusual.set(index, `over ${SLOW_FACTOR} times the usual duration`);
  return odd;
}

/** All of a few lines among many, since each may be a failure in words that we do not know. Otherwise the first. */
function examplesOf(some: readonly number[], all: readonly number[]): readonly number[] {
  return some.length <= Math.min(MAX_RARE, all.length / 10) ? some : some.slice(0, 1);
}

function addValues(odd: OddOnes, lines: readonly number[], wordOf: (index: number) => string): void {
  const values = new Set<string>();
  const most = Math.min(MAX_VALUES, lines.length / 4);
  if (lines.some((index) => values.add(wordOf(index)).size > most)) return;
  const byValue = groupBy(lines, wordOf).sort((a, b) => b.length - a.length);
  odd.shown.push(...byValue.flatMap((same) => examplesOf(same, lines)));
  const [usual = [], ...others] = byValue;
  if (usual.length < lines.length / 2) return;
  for (const index of others.flat())
    odd.unusual.set(
      index,
      wordOf(index)
        .replace(/^\W+|\W+$/g, "")
        .slice(0, 30),
    );
}

/** The lines that took far longer than most. There may be too many of them to be outliers. */
function slowOnes(lines: readonly number[], textOf: (index: number) => string): number[] {
  const times = lines.map((index) => {
    const [, amount = "0", unit] = TIME_TAKEN.exec(textOf(index)) ?? [];
    return Number(amount) * (unit === "s" ? 1000 : 1);
  });
  const median = Float64Array.from(times).sort()[times.length >> 1] ?? 0;
  return median > 0 ? lines.filter((_, i) => (times[i] ?? 0) > SLOW_FACTOR * median) : [];
}

function numericOutliers(lines: readonly number[], textOf: (index: number) => string): number[] {
  if (lines.length < MAX_OUTLIERS * 4) return [];
  const rows = lines.map((index) => (textOf(index).match(NUMBER) ?? []).map(Number));
  return (rows[0] ?? []).flatMap((_, column) => {
    const values = rows.map((row) => row[column] ?? Number.NaN);
    const isOutlier = outlierTest(values.filter((value) => !Number.isNaN(value)));
    return lines.filter((_, row) => isOutlier(values[row] ?? Number.NaN)).slice(0, MAX_OUTLIERS);
  });
}

/** A value is an outlier if it lies further from the bulk than the bulk is wide. The bulk is all but a tenth at each end. */
function outlierTest(values: number[]): (value: number) => boolean {
  const sorted = Float64Array.from(values).sort();
  const spare = Math.floor(sorted.length / 10);
  const low = sorted[spare] ?? 0;
  const high = sorted[sorted.length - 1 - spare] ?? 0;
  const margin = 2 * (high - low);
  return (value) => value > high + margin || value < low - margin;
}
