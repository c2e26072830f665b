import { z } from "zod";
import { openEnum } from "./open-enum.ts";
import { type Usage, usageSchema } from "./usage.ts";

/** How the next request of a branch stood to this one. Only `changed` is a fault. */
export type Continuation = "continued" | "rewound" | "compacted" | "changed";

/** One request that went to the provider. It holds no text of the conversation. */
export interface RequestRecord {
  /** The version of this record's format. */
  v: 1;
  /** This request's id, which its receipts name. */
  id: string;
  /** When it was sent, in milliseconds since 1970. */
  at: number;
  /** Requests that share results are one conversation. */
  conversation: string;
  /** A fork or a sub-agent is a branch of its conversation. */
  branch: string;
  /** The model that was asked for. */
  model?: string;
  /** The provider's HTTP status. Absent if it never answered. */
  status?: number;
  /** What the provider reported. */
  usage?: Usage;
  /** The client was on a subscription login, which is not billed by the token. */
  subscription?: boolean;
  /** Reasoning items that the provider says it dropped because history differed. */
  droppedReasoning?: number;
  /** Tokens removed from results that are fresh in this request, and from older ones. */
  saved: { fresh: number; old: number };
  /** Tokens that read-back originals added, in the same two parts. */
  recovered: { fresh: number; old: number };
  /** Tokens that shadow mode would have removed, in the same two parts. */
  shadow: { fresh: number; old: number };
  /** How many results were first decided in this request, and how many of those were shortened. */
  decided: { results: number; shortened: number };
  /** A fingerprint of the history as it was sent. Absent where there is nothing to continue. */
  history?: { entries: number; digest: string; firstResult: string; lastResult: string };
  /** Set when the next request arrives. */
  next?: Continuation;
}

const split = z.looseObject({ fresh: z.number(), old: z.number() });

export const requestRecordSchema: z.ZodType<RequestRecord> = z.looseObject({
  v: z.literal(1),
  id: z.string(),
  at: z.number(),
  conversation: z.string(),
  branch: z.string(),
  model: z.string().optional(),
  status: z.number().optional(),
  usage: usageSchema.optional(),
  subscription: z.boolean().optional(),
  droppedReasoning: z.number().optional(),
  saved: split,
  recovered: split,
  shadow: split,
  decided: z.looseObject({ results: z.number(), shortened: z.number() }),
  history: z
    .looseObject({ entries: z.number(), digest: z.string(), firstResult: z.string(), lastResult: z.string() })
    .optional(),
  next: openEnum<Continuation>().optional(),
});
