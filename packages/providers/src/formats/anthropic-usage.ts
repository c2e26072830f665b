import type { Usage } from "@freshcut/core";
import { type JsonObject, known, number, object, objects } from "../json/access.ts";

/** Top-level totals leave out compaction and advisor work, which `iterations` lists. */
function total(usage: JsonObject, field: string): number | undefined {
  const counts = objects(usage.iterations).flatMap((iteration) => number(iteration[field]) ?? []);
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : number(usage[field]);
}

/** Stream events repeat running totals, so each count replaces the one before and is never added to it. */
export function anthropicUsage(value: unknown, before: Usage = {}): Usage | undefined {
  const usage = object(value);
  const cachedBefore = (before.cacheRead ?? 0) + (before.cacheWrite ?? 0);
  const uncached =
    total(usage, "input_tokens") ?? (before.input === undefined ? undefined : before.input - cachedBefore);
  const merged: Usage = {
    ...before,
    ...known({
      cacheRead: total(usage, "cache_read_input_tokens"),
      cacheWrite: total(usage, "cache_creation_input_tokens"),
      cacheWriteLong: number(object(usage.cache_creation).ephemeral_1h_input_tokens),
      output: total(usage, "output_tokens"),
      reasoning: number(object(usage.output_tokens_details).thinking_tokens),
    }),
  };
  // Anthropic's `input_tokens` leaves out the cached ones, where ours is the whole prompt.
  if (uncached !== undefined) merged.input = uncached + (merged.cacheRead ?? 0) + (merged.cacheWrite ?? 0);
  return Object.keys(merged).length > 0 ? merged : undefined;
}
