const MAX_BYTES = 4 * 1024 * 1024;
const MAX_LINES = 100_000;

/** Whether a text is past the bound on the work for one output: 4 MB, or 100,000 lines. */
export function isTooLarge(text: string): boolean {
  if (text.length < MAX_LINES) return false;
  if (text.length > MAX_BYTES || text.split("\n", MAX_LINES + 1).length > MAX_LINES) return true;
  return text.length * 3 > MAX_BYTES && new TextEncoder().encode(text).length > MAX_BYTES;
}

/** The lines of an earlier text, or none if it is too large to compare others with. */
export function linesWithin(text: string): string[] {
  return isTooLarge(text) ? [] : text.split("\n");
}
