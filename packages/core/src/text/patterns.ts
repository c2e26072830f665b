/** A pattern, with a text that it matches. */
export interface Pattern {
  pattern: RegExp;
  example: string;
}

/** Patterns by what they recognise. */
export type Patterns = Readonly<Record<string, Pattern>>;

/** One expression that matches where any of the patterns does. `flags` replace their own. */
export function anyOf(sets: readonly (Patterns | undefined)[], flags: string = ""): RegExp {
  const sources = sets.flatMap((set) => Object.values(set ?? {})).map(({ pattern }) => pattern.source);
  return new RegExp(sources.join("|"), flags);
}
