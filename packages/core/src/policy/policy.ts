import { z } from "zod";
import { parseOptions } from "../options.ts";
import type { Method, OutputKind } from "../records/receipt.ts";

/** How bold the local reducers are. */
export type Profile = "cautious" | "balanced" | "aggressive";

/** Outputs to leave whole. In a pattern, `*` stands for any text; in a path it stops at a slash and `**` does not. */
export interface Exclusions {
  /** Tool names, such as `mcp__db__*`. */
  tools?: string[];
  /** The start of a command, such as `terraform plan`. */
  commands?: string[];
  /** Paths that the call names, such as `migrations/**` or `*.sql`. */
  paths?: string[];
}

/** What may be shortened, and how. */
export interface Policy {
  /** Default: `balanced`. */
  profile: Profile;
  /** Outputs with fewer tokens go on whole. Default: 150. */
  floorTokens: number;
  /** Outputs to leave whole, beside those that always are. */
  exclude: Exclusions;
  /** Use the local reducers. Default: true. */
  local: boolean;
  /** Point at text that is already in the context. Default: true. */
  pointers: boolean;
}

const patterns = z.array(z.string().min(1)).optional();
const policySchema = z.strictObject({
  profile: z.enum(["cautious", "balanced", "aggressive"]).default("balanced"),
  floorTokens: z.number().nonnegative().default(150),
  exclude: z.strictObject({ tools: patterns, commands: patterns, paths: patterns }).default({}),
  local: z.boolean().default(true),
  pointers: z.boolean().default(true),
});

export function parsePolicy(options: Partial<Policy>): Policy {
  return parseOptions(policySchema, options);
}

const FOLD: Method[] = ["fold"];
const LOSSLESS: Method[] = ["fold", "point"];
const ALL: Method[] = ["fold", "point", "select"];

const METHODS: Record<Profile, Partial<Record<OutputKind, Method[]>> & { other: Method[] }> = {
  cautious: { log: FOLD, search: FOLD, listing: FOLD, other: [] },
  balanced: { log: ALL, search: ALL, listing: ALL, other: LOSSLESS },
  aggressive: { other: ALL },
};

/** The methods that local reducers may use on a kind of output. */
export function localMethods(policy: Policy, kind: OutputKind): Method[] {
  if (!policy.local) return [];
  const methods = METHODS[policy.profile][kind] ?? METHODS[policy.profile].other;
  return methods.filter((method) => method !== "point" || policy.pointers);
}
