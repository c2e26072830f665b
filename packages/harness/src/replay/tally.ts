/** Figures, nested under names. */
type Figures = { [name: string]: number | Figures };

/** Adds `more` into `total`, name by name. Of a peak, the larger stays. */
export function addInto<Total extends object>(total: Total, more: Total): Total {
  const sums = total as Figures;
  for (const [name, value] of Object.entries(more as Figures)) {
    const soFar = sums[name];
    if (typeof value === "object") sums[name] = addInto(typeof soFar === "object" ? soFar : {}, value);
    else
      sums[name] = name.startsWith("peak") ? Math.max(Number(soFar ?? 0), value) : Number(soFar ?? 0) + value;
  }
  return total;
}

/** Adds to one figure of a breakdown. */
export function bump(figures: Record<string, number>, name: string, amount: number): void {
  figures[name] = (figures[name] ?? 0) + amount;
}

/** How often a context reached the limit at which an agent compacts, and what a smaller one changed. */
export interface Triggers {
  /** Stretches between compactions that reached the limit. */
  reached: number;
  /** Those that reached it later. */
  delayed: number;
  /** Those that ended without reaching it. */
  prevented: number;
  /** The requests by which the delayed ones were delayed, in all. */
  requestsGained: number;
}

/** Compares the sizes of a stretch's requests, as they were and as they would be. */
export function triggersOf(before: readonly number[], after: readonly number[], limit: number): Triggers {
  const [was, is] = [before, after].map((sizes) => sizes.findIndex((size) => size >= limit)) as [
    number,
    number,
  ];
  const reached = was >= 0;
  return {
    reached: Number(reached),
    delayed: Number(reached && is > was),
    prevented: Number(reached && is < 0),
    requestsGained: reached && is > was ? is - was : 0,
  };
}
