import type { AdmittedRequest } from "@freshcut/core";
import type { WireEntry } from "../formats/wire-format.ts";
import { removeMembers, replaceMembers } from "../json/members.ts";
import { spliceStrings } from "../json/splice.ts";

/** A body with its decisions spliced in, and without the thinking that a sweep omits. With no change, it is `bytes` itself. */
export function rewrite(
  bytes: Buffer,
  entries: readonly WireEntry[],
  { results, sweep }: AdmittedRequest,
): Buffer {
  const edits = results.flatMap(({ index, decision: { text } }) => {
    const entry = entries[index];
    return text !== null && entry?.kind === "result" ? [{ path: entry.path, key: entry.textKey, text }] : [];
  });
  const ofStrings = edits.filter(({ key }) => key === undefined);
  const ofJson = edits.flatMap(({ key, ...edit }) => (key === undefined ? [] : { ...edit, key }));
  const omitted = entries
    .slice(0, sweep?.omitReasoningBefore ?? 0)
    .flatMap((entry) => (entry.kind === "model" && entry.path ? [entry.path] : []));
  return removeMembers(replaceMembers(spliceStrings(bytes, ofStrings), ofJson), omitted);
}
