import type { PrunerOptions } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";
import type { Settings } from "./settings/schema.ts";

/** The part of a pruner's options that the policy settings decide. */
export function policyOptions({ profile, floorTokens, exclude, local, pointers }: Settings): PrunerOptions {
  return { profile, floorTokens, exclude, local, pointers, countTokens };
}
