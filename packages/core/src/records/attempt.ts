import { z } from "zod";
import { openEnum } from "./open-enum.ts";
import { type Usage, usageSchema } from "./usage.ts";

/** One call to the optimizer's model. It is saved before the call, so a crash leaves it `started`. */
export interface Attempt {
  /** The version of this record's format. */
  v: 1;
  /** This attempt's own id. */
  id: string;
  /** When it began, in milliseconds since 1970. */
  at: number;
  /** The conversation that the output belongs to. */
  conversation: string;
  /** The receipt of the output that the model was offered. */
  receipt: string;
  /** The optimizer's model. */
  model: string;
  /** What the model was asked to do. */
  mode: "select" | "summarize";
  /** The reasoning effort that was asked for. */
  effort: string;
  /** The SHA-256 of the instructions. */
  instructionsHash: string;
  /** How it ended. */
  status:
    | "started"
    | "admitted"
    | "unchanged"
    | "rejected"
    | "malformed"
    | "timed-out"
    | "cancelled"
    | "failed";
  /** The size of the text that the model was offered. */
  offeredTokens: number;
  /** What its answer removed, if it was admitted. */
  savedTokens: number;
  /** What the call was billed for. */
  usage?: Usage;
  /** How long the call took. */
  latencyMs?: number;
  /** The model's raw reply. */
  reply?: string;
  /** The checks that the reply failed, or the provider's error. */
  problems: string[];
}

export const attemptSchema: z.ZodType<Attempt> = z.looseObject({
  v: z.literal(1),
  id: z.string(),
  at: z.number(),
  conversation: z.string(),
  receipt: z.string(),
  model: z.string(),
  mode: openEnum<Attempt["mode"]>(),
  effort: z.string(),
  instructionsHash: z.string(),
  status: openEnum<Attempt["status"]>(),
  offeredTokens: z.number(),
  savedTokens: z.number(),
  usage: usageSchema.optional(),
  latencyMs: z.number().optional(),
  reply: z.string().optional(),
  problems: z.array(z.string()),
});
