import type { z } from "zod";
import { FreshcutError } from "./errors.ts";

/** Checks a caller's options and fills in their defaults. */
export function parseOptions<Parsed>(schema: z.ZodType<Parsed>, options: unknown): Parsed {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new FreshcutError("invalid-input", `Option ${issue?.path.join(".") || "names"}: ${issue?.message}.`);
}
