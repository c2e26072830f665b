import { type Step, sameLines } from "../step.ts";

/** A way to say the same in fewer tokens. */
export interface Fold {
  name: string;
  apply(lines: readonly string[]): string[];
  /** The inverse of `apply`, up to `normalize`. */
  invert(lines: readonly string[]): string[];
  /** Removes what the fold may lose: padding and terminal codes. */
  normalize?(lines: readonly string[]): string[];
}

/** Whether `folded` gives `lines` back. A text that already looks folded does not, and is left alone. */
export function roundTrips(fold: Fold, lines: readonly string[], folded: readonly string[]): boolean {
  const normalize = (text: readonly string[]): readonly string[] => fold.normalize?.(text) ?? text;
  return sameLines(normalize(fold.invert(folded)), normalize(lines));
}

export function foldStep(fold: Fold, lines: readonly string[]): Step | undefined {
  const folded = fold.apply(lines);
  if (sameLines(folded, lines)) return undefined;
  const isFaithful = roundTrips(fold, lines, folded);
  return isFaithful
    ? { name: fold.name, method: "fold", lines: folded, isFaithful: () => isFaithful }
    : undefined;
}
