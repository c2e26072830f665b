import type { Usage } from "@freshcut/core";
import { known, number, object } from "../json/access.ts";

export function openaiError(status: number, message: string): unknown {
  return {
    error: {
      message,
      type: status >= 500 ? "server_error" : "invalid_request_error",
      param: null,
      code: "freshcut",
    },
  };
}

/** Responses and Chat Completions report the same counts under two sets of names. */
export function openaiUsage(value: unknown): Usage | undefined {
  const usage = object(value);
  const input = object(usage.input_tokens_details ?? usage.prompt_tokens_details);
  const counts = known({
    input: number(usage.input_tokens ?? usage.prompt_tokens),
    // DeepSeek has its own name for cache reads.
    cacheRead: number(input.cached_tokens ?? usage.prompt_cache_hit_tokens),
    cacheWrite: number(input.cache_write_tokens),
    cacheWriteLong: number(object(input.cache_write_tokens_details).ttl_12h_tokens),
    output: number(usage.output_tokens ?? usage.completion_tokens),
    reasoning: number(
      object(usage.output_tokens_details ?? usage.completion_tokens_details).reasoning_tokens,
    ),
  });
  return Object.keys(counts).length > 0 ? counts : undefined;
}
