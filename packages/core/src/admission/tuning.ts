import type { Profile } from "../policy/policy.ts";
import type { Method } from "../records/receipt.ts";
import type { RunLimits } from "../reducers/point/find-runs.ts";
import type { LogLimits } from "../reducers/select/choose-log-lines.ts";

/** How far each reducer goes. Whether it runs at all is the policy's choice. */
export interface Tuning {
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

const balanced: Tuning = {
  log: { head: 3, tail: 8, before: 2, after: 3, likeWarnings: 20, budgetChars: 4000, keepsData: true },
  minLogLines: 25,
  maxRows: 150,
  longChars: 6000,
  run: { minLines: 3, minChars: 150 },
  sparseNumbers: false,
};

export const TUNING: Record<Profile, Tuning> = {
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

/** What the local reducers may do to one output. */
export interface Leeway {
  methods: readonly Method[];
  tuning: Tuning;
}
