import type { Method } from "../records/receipt.ts";

/** A reducer's proposal for an output's next form. */
export interface Step {
  name: string;
  method: Method;
  lines: string[];
  /** Another way to put the envelope around them. Only a last step may have one. */
  wrap?: (body: string) => string;
  /** Works back from `lines` to what the reducer was given, and says whether the two agree. */
  isFaithful(): boolean;
}

export function sameLines(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((line, i) => line === b[i]);
}

/** Every gap and pointer is one line of this form. */
export function note(text: string): string {
  return `[… ${text}]`;
}

export function isNote(line: string): boolean {
  return line.startsWith("[… ");
}
