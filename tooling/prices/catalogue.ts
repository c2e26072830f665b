import { z } from "zod";

const rate = z.number().nonnegative();
const costSchema = z.object({ input: rate, output: rate, cacheRead: rate, cacheWrite: rate });
const modelSchema = z.object({
  id: z.string(),
  cost: costSchema.extend({
    tiers: z
      .array(costSchema.extend({ inputTokensAbove: rate }))
      .max(1)
      .optional(),
  }),
});
/** One vendor's file: its models, by API and then by a key such as `chat:gpt-6-luna`. */
const vendorSchema = z.record(z.string(), z.record(z.string(), z.unknown()));

/** A long-lived write against plain input: an hour at Anthropic, 12 hours at OpenAI. The catalogue lists neither. */
const LONG_WRITE_FACTOR: Record<string, number> = { anthropic: 2, openai: 2.5 };

const rounded = (value: number): number => Number(value.toPrecision(10));

function listingOf({ id, cost }: z.infer<typeof modelSchema>, vendor: string): object {
  const longFactor = LONG_WRITE_FACTOR[vendor];
  const tier = cost.tiers?.[0];
  const longContext = tier && {
    above: tier.inputTokensAbove,
    input: rounded(tier.input / cost.input),
    output: rounded(tier.output / cost.output),
  };
  for (const kind of ["cacheRead", "cacheWrite"] as const) {
    if (longContext && rounded(cost[kind] * longContext.input) !== tier[kind])
      throw new Error(`The long-context ${kind} rate of ${id} does not rise with its input rate.`);
  }
  // The catalogue writes 0 where a model has no such rate.
  return {
    input: cost.input,
    cacheRead: cost.cacheRead || undefined,
    cacheWrite: cost.cacheWrite || undefined,
    cacheWriteLong: cost.cacheWrite && longFactor ? rounded(cost.input * longFactor) : undefined,
    output: cost.output,
    longContext,
  };
}

/** The priced chat models in one vendor's file of the pi-ai catalogue, as entries of a rates file. */
export function listingsIn(file: unknown, vendor: string): [string, object][] {
  const models = Object.values(vendorSchema.parse(file))
    .flatMap((byKey) => Object.entries(byKey))
    .filter(([key]) => key.startsWith("chat:"))
    .map(([, model]) => modelSchema.parse(model))
    .filter(({ cost }) => cost.input > 0 && cost.output > 0);
  if (models.length === 0) throw new Error(`The catalogue has no priced chat model for ${vendor}.`);
  return models.map((model) => [model.id, listingOf(model, vendor)]);
}
