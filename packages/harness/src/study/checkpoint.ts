import { parseRecord, usageSchema } from "@freshcut/core/internal";
import { z } from "zod";

const rate = z.number().optional();
export const ratesSchema = z.record(
  z.string(),
  z.object({
    input: z.number(),
    cacheRead: rate,
    cacheWrite: rate,
    cacheWriteLong: rate,
    output: z.number(),
  }),
);

const requestSchema = z.object({
  model: z.string().optional(),
  usage: usageSchema.optional(),
  /** It asks for the summary that a compaction keeps. */
  compacts: z.boolean().optional(),
  /** A compaction, a stale pass or a sweep replaced the history before it. */
  rewritten: z.boolean().optional(),
  /** It is the first after the user's pause. */
  afterPause: z.boolean().optional(),
  /** The pings that repeated it to keep the cache warm. One that was never answered has no status. */
  pings: z.array(z.object({ status: z.int().optional(), usage: usageSchema.optional() })).optional(),
  sent: z.object({ head: z.int(), text: z.string(), tail: z.int() }).optional(),
});

const evidenceSchema = z.object({
  ms: z.number(),
  requests: z.array(requestSchema),
  receipts: z.array(z.unknown().transform((value) => parseRecord("receipts", value))),
  /** The model's calls, with the text that was sent for each read. */
  calls: z.array(
    z.object({ id: z.string(), tool: z.string(), input: z.unknown(), sent: z.string().optional() }),
  ),
  /** The last reply, the edited file, or the end of what the verify command printed. */
  answer: z.string(),
  /** The verify command's exit status was 0. */
  verified: z.boolean().optional(),
  /** Why the conversation did not end as it should. */
  error: z.string().optional(),
  /** The prices of models that only the agent knew of. */
  rates: ratesSchema.optional(),
});

const verdictSchema = z.object({
  facts: z.array(z.object({ value: z.enum(["exact", "format", "lost"]), cited: z.boolean() })),
  failures: z.array(z.string()),
});

export const checkpointSchema = evidenceSchema.extend({ v: z.literal(1), verdict: verdictSchema });

/** All that was observed of one conversation. Every grade and figure is computed from this. */
export type Evidence = z.infer<typeof evidenceSchema>;
/** A conversation's grades, and the gates that it failed. */
export type Verdict = z.infer<typeof verdictSchema>;
export type Checkpoint = z.infer<typeof checkpointSchema>;
