import type { Method } from "../records/receipt.ts";
import type { Signals } from "../text/signals.ts";

/** The lines that a selection chooses from, and those of them that are still shown. */
export interface Choice {
  source: readonly string[];
  keep: ReadonlySet<number>;
  signals: Signals;
  /** Each line of `source` is at its place in the original, so a gap can give its numbers. */
  isNumbered: boolean;
}

/** A reducer's proposal for an output's next form. */
export interface Step {
  name: string;
  method: Method;
  lines: string[];
  /** Works back from `lines` to what the reducer was given, and says whether the two agree. */
  isFaithful(): boolean;
  /** It is taken only if it removes this many tokens. */
  minTokens?: number;
  /** What the marker says of it, as in `580 of 600 lines are not shown`. Most folds say nothing. */
  says?: string;
  /** Every line stays at its place. */
  keepsPlaces?: boolean;
  /** Only padding or terminal codes go, from errors too. */
  isCleanup?: boolean;
  /** Nothing may change the text after this step. */
  isLast?: boolean;
  /** What a later selection may narrow, if not `lines` as they stand. */
  choice?: Choice;
  /** The ids of the results that its pointers lead to. */
  pointsAt?: string[];
  /** The keys of all the passages that they lead to, in results and in calls. */
  targets?: string[];
  /** Another way to put the envelope around the lines. Only a last step may have one. */
  wrap?: (body: string) => string;
}

export function sameLines(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, i) => line === b[i]);
}
