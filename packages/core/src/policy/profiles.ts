import type { Method, OutputKind } from "../records/receipt.ts";
import type { NoiseLimits } from "../reducers/noise/find-noise.ts";
import type { RunLimits } from "../reducers/point/find-runs.ts";
import type { Policy, Profile, ToolRule } from "./policy.ts";

const NONE: Method[] = [];
const FOLD: Method[] = ["fold"];
const LOSSLESS: Method[] = ["fold", "point"];
const ALL: Method[] = ["fold", "point", "select"];

/** The methods that Freshcut's own reducers may use on each kind of output. */
const METHODS: Record<OutputKind, Record<Profile, Method[]>> = {
  source: { cautious: NONE, balanced: LOSSLESS, aggressive: ALL },
  diff: { cautious: NONE, balanced: LOSSLESS, aggressive: ALL },
  data: { cautious: NONE, balanced: LOSSLESS, aggressive: ALL },
  prose: { cautious: NONE, balanced: LOSSLESS, aggressive: ALL },
  // Only its stretches of log are selected from.
  mixed: { cautious: NONE, balanced: ALL, aggressive: ALL },
  log: { cautious: FOLD, balanced: ALL, aggressive: ALL },
  search: { cautious: FOLD, balanced: ALL, aggressive: ALL },
  listing: { cautious: FOLD, balanced: ALL, aggressive: ALL },
};

export function allowsMethod(policy: Policy, { kind, profile }: Required<ToolRule>, method: Method): boolean {
  if (!policy.local || (method === "point" && !policy.pointers)) return false;
  return METHODS[kind][profile].includes(method);
}

/** How far each reducer goes, once it may run. */
export interface Limits {
  /** A cut that removes less is not worth the turn that it may cost. */
  minCutTokens: number;
  noise: NoiseLimits;
  /** A search or listing with more rows is cut. */
  maxRows: number;
  run: RunLimits;
  sparseNumbers: boolean;
}

const balanced: Limits = {
  minCutTokens: 1000,
  noise: { minLines: 100, minFamily: 20 },
  maxRows: 1000,
  run: { minLines: 3, minDiffLines: 6, minChars: 150 },
  sparseNumbers: false,
};

export const LIMITS: Record<Profile, Limits> = {
  cautious: balanced,
  balanced,
  aggressive: {
    minCutTokens: 250,
    noise: { minLines: 40, minFamily: 10 },
    maxRows: 200,
    run: { minLines: 2, minDiffLines: 6, minChars: 120 },
    sparseNumbers: true,
  },
};
