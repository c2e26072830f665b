/**
 * Tells the agent where an original is, given its id: a file's path, or a few words such as
 * `call read_original with id ${id}`. It must contain the id, which is how a read-back is recognised.
 */
export type Recovery = (id: string) => string;

/** The line that opens every shortened output. `said` is what its steps say of what they left out. */
export function markerFor(route: string, said: readonly string[] = []): string {
  const what = said.length > 0 ? said.join(", and ") : "reformatted, nothing left out";
  return `[freshcut: ${what}; original: ${route.replace(/[\r\n]+/g, " ")}]`;
}

/** Any release's marker or stub, also behind a line number. */
const MARKER = /^(?: {0,8}\d{1,7}[\t→:] ?)?\[freshcut[ :][^\n]{0,1000}[0-9a-f]{20}/m;

/** Whether Freshcut has shortened this text before, as when a command pipes into `freshcut prune`. */
export function hasMarker(text: string): boolean {
  return text.includes("[freshcut") && MARKER.test(text);
}
