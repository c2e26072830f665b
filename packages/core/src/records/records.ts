import type { z } from "zod";
import { FreshcutError } from "../errors.ts";
import { type Attempt, attemptSchema } from "./attempt.ts";
import { type Receipt, receiptSchema } from "./receipt.ts";
import { type RequestRecord, requestRecordSchema } from "./request-record.ts";

/** The records that a store keeps beside its decisions, by kind. */
export interface Records {
  /** One for each decision. */
  receipts: Receipt;
  /** One for each request. */
  requests: RequestRecord;
  /** One for each optimizer call. */
  attempts: Attempt;
}

const SCHEMAS: { [Kind in keyof Records]: z.ZodType<Records[Kind]> } = {
  receipts: receiptSchema,
  requests: requestRecordSchema,
  attempts: attemptSchema,
};

/** Checks a record that was read from storage. */
export function parseRecord<Kind extends keyof Records>(kind: Kind, value: unknown): Records[Kind] {
  const parsed = SCHEMAS[kind].safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new FreshcutError(
    "store-unreadable",
    `One of the stored ${kind} is damaged or from a newer Freshcut (${issue?.path.join(".")}: ${issue?.message}).`,
  );
}
