import { describeCall } from "../calls/describe-call.ts";
import type { Passage } from "../reducers/point/context.ts";
import { findRuns } from "../reducers/point/find-runs.ts";
import { pointerStep } from "../reducers/point/point.ts";
import { type Fingerprints, findTargets } from "../reducers/point/targets.ts";
import { splitGutters } from "../text/gutters.ts";
import { essenceOf } from "../text/signals.ts";
import { withoutStamp } from "../text/stamps.ts";
import type { Draft } from "./draft.ts";
import type { Leeway } from "./tuning.ts";

/** Points at text that is already in the context. Returns the ids of the results that it points at. */
export function point(
  draft: Draft,
  leeway: Leeway,
  passages: () => Passage[],
  fingerprints: Fingerprints,
): string[] {
  if (!leeway.methods.includes("point")) return [];
  let results: string[] = [];
  const isTaken = draft.attempt("pointers", (lines) => {
    const parsed = splitGutters(lines);
    const targets = findTargets(parsed, describeCall(draft.subject.call), passages(), fingerprints);
    if (targets.length === 0) return undefined;
    const essential = new Set(draft.essential.map(withoutStamp));
    const pinned = new Set(
      [...lines.keys()].filter((index) => essential.has(withoutStamp(essenceOf(lines[index] ?? "")))),
    );
    const runs = findRuns(parsed, targets, pinned, leeway.tuning.run);
    results = [...new Set(runs.flatMap((run) => run.target.passage.result ?? []))];
    return runs.length > 0 ? pointerStep(lines, parsed, runs) : undefined;
  });
  return isTaken ? results : [];
}
