import { sumOf } from "@freshcut/metrics/internal";

/** Rows of figures, by name. */
export type Table = Record<string, Record<string, number>>;

/** A percentage with one decimal. NaN if the whole is zero. */
export function percent(part: number, whole: number): number {
  return Math.round((1000 * part) / whole) / 10;
}

/** The sum of each column of counts, and the mean of each column of percentages. */
export function summed(rows: readonly Table[string][]): Table[string] {
  const total: Table[string] = {};
  for (const column of Object.keys(rows[0] ?? {})) {
    const sum = sumOf(rows, (row) => row[column] ?? 0);
    total[column] = column.endsWith("Pct") ? percent(sum, 100 * rows.length) : sum;
  }
  return total;
}
