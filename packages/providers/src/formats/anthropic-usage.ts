import type { Usage } from "@freshcut/core";
import { type JsonObject, known, object, objects, string, tokenCount } from "../json/access.ts";

/** Top-level totals leave out compaction and advisor work, which `iterations` lists. */
function total(usage: JsonObject, countIn: (usage: JsonObject) => unknown): number | undefined {
  const counts = objects(usage.iterations).flatMap((iteration) => tokenCount(countIn(iteration)) ?? []);
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : tokenCount(countIn(usage));
}

function countsIn(usage: JsonObject, before: Usage = {}): Usage {
  const cachedBefore = (before.cacheRead ?? 0) + (before.cacheWrite ?? 0);
  const uncached =
    total(usage, (part) => part.input_tokens) ??
    (before.input === undefined ? undefined : before.input - cachedBefore);
  const merged: Usage = {
    ...before,
    ...known({
      cacheRead: total(usage, (part) => part.cache_read_input_tokens),
      cacheWrite: total(usage, (part) => part.cache_creation_input_tokens),
      cacheWriteLong: total(usage, (part) => object(part.cache_creation).ephemeral_1h_input_tokens),
      output: total(usage, (part) => part.output_tokens),
      reasoning: tokenCount(object(usage.output_tokens_details).thinking_tokens),
    }),
  };
  // Anthropic's `input_tokens` leaves out the cached ones, where ours is the whole prompt.
  if (uncached !== undefined) merged.input = uncached + (merged.cacheRead ?? 0) + (merged.cacheWrite ?? 0);
  return merged;
}

/** Stream events repeat running totals, so each count replaces the one before and is never added to it. */
export function anthropicUsage(value: unknown, before: Usage = {}): Usage | undefined {
  const usage = object(value);
  const merged = countsIn(usage, before);
  if (usage.speed === "fast") merged.fast = true;
  const iterations = objects(usage.iterations);
  if (iterations.length > 1 || iterations[0]?.type === "fallback_message") {
    merged.iterations = iterations.map((iteration) => ({
      ...countsIn(iteration),
      // The request's speed is taken to be the main model's alone.
      ...known({
        model: string(iteration.model),
        fast: iteration.type === "advisor_message" ? undefined : merged.fast,
      }),
    }));
  }
  return Object.keys(merged).length > 0 ? merged : undefined;
}
