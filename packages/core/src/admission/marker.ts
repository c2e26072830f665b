/**
 * Tells the agent where an original is, given its id: a file's path, or a few words such as
 * `call read_original with id ${id}`. It must contain the id, which is how a read-back is recognised.
 */
export type Recovery = (id: string) => string;

/** The line that opens every shortened output. */
export function markerFor(route: string): string {
  return `[freshcut shortened this; source intact; original: ${route.replace(/[\r\n]+/g, " ")}]`;
}
