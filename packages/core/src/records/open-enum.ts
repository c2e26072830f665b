import { z } from "zod";

/**
 * One of a set of names that a newer Freshcut may add to. Replicas of two versions share a store during an upgrade,
 * so a name that this one does not know is read, and written back, as it is.
 */
export function openEnum<Name extends string>(): z.ZodType<Name> {
  return z.custom<Name>((value) => typeof value === "string", "expected a string");
}
