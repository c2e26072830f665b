import { groupBy } from "../../group-by.ts";

const MAX_OUTLIERS = 5;
/** A word that takes no more values than this is a status, a level or the like. */
const MAX_VALUES = 8;
const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?|(?<=[a-z][=:])\d+/gi;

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
  const words = new Map(family.map((index) => [index, textOf(index).trim().split(/\s+/)]));
  for (const aligned of groupBy(family, (index) => words.get(index)?.length)) {
    const [first = 0] = aligned;
    odd.shown.push(first);
    for (const column of words.get(first)?.keys() ?? []) {
      addValues(odd, aligned, (index) => words.get(index)?.[column] ?? "");
    }
    odd.shown.push(...numericOutliers(aligned, textOf));
  }
  return odd;
}

function addValues(odd: OddOnes, lines: readonly number[], wordOf: (index: number) => string): void {
  const byValue = groupBy(lines, wordOf).sort((a, b) => b.length - a.length);
  if (byValue.length > Math.min(MAX_VALUES, lines.length / 4)) return;
  odd.shown.push(...byValue.map(([first = 0]) => first));
  const [usual = [], ...others] = byValue;
  if (usual.length < lines.length * 0.6) return;
  for (const index of others.flat())
    odd.unusual.set(
      index,
      wordOf(index)
        .replace(/^\W+|\W+$/g, "")
        .slice(0, 30),
    );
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
