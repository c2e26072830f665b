import { type JsonObject, number, object, string } from "../json/access.ts";
import type { CacheUse } from "./wire-format.ts";

const MINUTE_MS = 60_000;
const LIFETIMES_MS: Record<string, number> = { "30m": 30 * MINUTE_MS, "12h": 720 * MINUTE_MS };
/** The API allows no lower limit on a reply, so a client's own keep-alive asks for this many. */
const FEWEST_OUTPUT_TOKENS = 16;
/** `gpt-5.6-luna`, `openai/gpt-6-sol`. */
const GPT_VERSION = /(?:^|\/)gpt-(\d{1,2})(?:\.(\d+))?(?![\w.])/;

/** From GPT-5.6 on, the cache has a stated lifetime and can be prewarmed. */
function hasCacheOptions(model: string): boolean {
  const [, major = "0", minor = "0"] = GPT_VERSION.exec(model) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

export function responsesCache(body: JsonObject): CacheUse | undefined {
  const options = object(body.prompt_cache_options);
  const isKeepAlive =
    options.prewarm === true ||
    body.generate === false ||
    (number(body.max_output_tokens) ?? Number.POSITIVE_INFINITY) <= FEWEST_OUTPUT_TOKENS;
  if (body.prompt_cache_retention === "24h") return undefined;
  if (!hasCacheOptions(string(body.model) ?? "")) {
    const isInMemory = /^in[_-]memory$/.test(string(body.prompt_cache_retention) ?? "");
    return isInMemory ? { lifetimeMs: 60 * MINUTE_MS, isMinimum: true, isKeepAlive } : undefined;
  }

  const lifetimeMs = LIFETIMES_MS[string(options.ttl) ?? "30m"];
  if (lifetimeMs === undefined) return undefined;
  // The cap is for a gateway that drops `prewarm`, and would let the model write a whole reply.
  const set = {
    prompt_cache_options: { ...options, prewarm: true },
    max_output_tokens: FEWEST_OUTPUT_TOKENS,
  };
  const ping = { set, remove: [] };
  // A background response gives no usage, so nothing would show what a ping did.
  return { lifetimeMs, isMinimum: true, isKeepAlive, ping: body.background ? undefined : ping };
}
