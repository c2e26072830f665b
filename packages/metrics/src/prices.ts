import { FreshcutError } from "@freshcut/core";
import { Lru } from "@freshcut/core/internal";
import { calcPrice, type ModelPrice } from "@pydantic/genai-prices";
import { z } from "zod";
import catalogue from "./rates.json" with { type: "json" };
import supplement from "./rates-supplement.json" with { type: "json" };

/** A model's prices, in US dollars for a million tokens. */
export interface Rates {
  /** A prompt token that is neither read from the cache nor written to it. */
  input: number;
  /** Default: `input`. */
  cacheRead?: number;
  /** Default: `input`. */
  cacheWrite?: number;
  /** A write with a long lifetime. Default: `cacheWrite`. */
  cacheWriteLong?: number;
  /** A reply token, reasoning included. */
  output: number;
}

/** The rates of a model for a prompt of some size, or nothing if they are unknown. */
export type Prices = (model: string | undefined, promptTokens?: number) => Rates | undefined;

const rate = z.number().nonnegative();
const listedSchema = z.strictObject({
  input: rate,
  cacheRead: rate.optional(),
  cacheWrite: rate.optional(),
  cacheWriteLong: rate.optional(),
  output: rate,
  longContext: z.strictObject({ above: rate, input: rate, output: rate }).optional(),
});
const fileSchema = z.strictObject({
  asOf: z.iso.date(),
  source: z.string().optional(),
  models: z.record(z.string(), listedSchema),
});
type Listed = z.infer<typeof listedSchema>;

function modelsIn(file: unknown): [string, Listed][] {
  const { data, error } = fileSchema.safeParse(file);
  if (data) return Object.entries(data.models);
  const [issue] = error.issues;
  throw new FreshcutError(
    "invalid-input",
    `The rates file is wrong at "${issue?.path.join(".")}": ${issue?.message}.`,
  );
}

/** A model's own name: `anthropic/claude-opus-5.6[1m]` is `claude-opus-5-6`. */
function bareName(model: string): string {
  // Gateways put the vendor first, and Claude Code puts the context size last.
  const bare = model.replace(/^.*\/|\[.*\]$/g, "");
  return bare.startsWith("claude-") ? bare.replaceAll(".", "-") : bare;
}

/** A model's entry, under its name as given, its bare name, or that without a date such as `-20261001`. */
function listedIn(list: Map<string, Listed>, model: string): Listed | undefined {
  const bare = bareName(model);
  return list.get(model) ?? list.get(bare) ?? list.get(bare.replace(/-\d{4}-?\d\d-?\d\d$/, ""));
}

/** Prices from `ratesFile` (a parsed JSON file) first, then from our dated list, then from `@pydantic/genai-prices`. */
export function priceList(ratesFile?: unknown): Prices {
  const builtIn = new Map([...modelsIn(supplement), ...modelsIn(catalogue)]);
  const given = new Map(ratesFile === undefined ? [] : modelsIn(ratesFile));
  for (const [name, listed] of given) {
    if (!name.includes("/") && !name.includes("[") && !given.has(bareName(name)))
      given.set(bareName(name), listed);
  }
  const looked = new Lru<ModelPrice>(1000);
  return (model, promptTokens = 0) => {
    if (!model) return undefined;
    const bare = bareName(model);
    const own = listedIn(given, model) ?? listedIn(builtIn, model);
    if (own) return fromList(own, promptTokens);
    return fromLibrary(
      looked.get(bare) ?? looked.set(bare, calcPrice({}, bare)?.model_price ?? {}),
      promptTokens,
    );
  };
}

function fromList({ longContext, ...rates }: Listed, promptTokens: number): Rates {
  if (!longContext || promptTokens <= longContext.above) return rates;
  const scaled = Object.entries(rates).map(([key, value]) => [
    key,
    value * longContext[key === "output" ? key : "input"],
  ]);
  return Object.fromEntries(scaled);
}

function fromLibrary(price: ModelPrice, promptTokens: number): Rates | undefined {
  const [input, cacheRead, cacheWrite, cacheWriteLong, output] = [
    "input",
    "cache_read",
    "cache_write",
    "cache_write_1h",
    "output",
  ].map((key) => {
    const value = price[`${key}_mtok`];
    return typeof value === "object"
      ? (value.tiers.findLast(({ start }) => promptTokens > start)?.price ?? value.base)
      : value;
  });
  return input === undefined || output === undefined
    ? undefined
    : { input, cacheRead, cacheWrite, cacheWriteLong, output };
}
