/** Counts the tokens in a text. */
export type TokenCounter = (text: string) => number;

/** Roughly the pieces that a byte-pair tokenizer keeps whole: a word, three digits, a few signs. */
const PIECE =
  /[ _./-]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,4})|\d{1,3}| ?[!-/:-@[-`{-~]{1,3}\n*|[ \t]{1,32}|\n+|[\u0080-\u07ff]{1,3}|[^]/g;

/** Estimates o200k tokens with no vocabulary. `countTokens` in `@freshcut/providers` is exact. */
export function estimateTokens(text: string): number {
  let count = 0;
  PIECE.lastIndex = 0;
  while (PIECE.test(text)) count++;
  return count;
}
