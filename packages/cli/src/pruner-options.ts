import type { PrunerOptions } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";
import { pageText } from "@freshcut/reducers";
import type { Settings } from "./settings/schema.ts";

/** The part of a pruner's options that the policy settings decide. */
export function policyOptions(settings: Settings): PrunerOptions {
  const { profile, floorTokens, exclude, local, pointers, tools } = settings;
  const reducers = local === false ? [] : [pageText];
  return { profile, floorTokens, exclude, local, pointers, tools, reducers, countTokens };
}
