import type { Method, OutputKind } from "../records/receipt.ts";
import type { RunLimits } from "../reducers/point/find-runs.ts";
import type { LogLimits } from "../reducers/select/choose-log-lines.ts";
import type { Policy, Profile } from "./policy.ts";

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
  mixed: { cautious: NONE, balanced: LOSSLESS, aggressive: ALL },
  log: { cautious: FOLD, balanced: ALL, aggressive: ALL },
  search: { cautious: FOLD, balanced: ALL, aggressive: ALL },
  listing: { cautious: FOLD, balanced: ALL, aggressive: ALL },
};

export function allowsMethod(policy: Policy, kind: OutputKind, method: Method): boolean {
  if (!policy.local || (method === "point" && !policy.pointers)) return false;
  return METHODS[kind][policy.profile].includes(method);
}

/** How far each reducer goes, once it may run. */
export interface Limits {
  log: LogLimits;
  /** A log with fewer lines is read whole. */
  minLogLines: number;
  /** A search or listing with more rows is cut to about this many. */
  maxRows: number;
  /** In an output with more characters, very long lines are clipped. */
  longChars: number;
  run: RunLimits;
  sparseNumbers: boolean;
}

const balanced: Limits = {
  log: { head: 3, tail: 8, before: 2, after: 3, likeWarnings: 20, budgetChars: 4000, keepsData: true },
  minLogLines: 25,
  maxRows: 150,
  longChars: 6000,
  run: { minLines: 3, minChars: 150 },
  sparseNumbers: false,
};

export const LIMITS: Record<Profile, Limits> = {
  cautious: balanced,
  balanced,
  aggressive: {
    log: { head: 2, tail: 6, before: 1, after: 2, likeWarnings: 10, budgetChars: 2000, keepsData: false },
    minLogLines: 15,
    maxRows: 80,
    longChars: 0,
    run: { minLines: 2, minChars: 120 },
    sparseNumbers: true,
  },
};
