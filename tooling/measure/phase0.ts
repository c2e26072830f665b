import { phase0Scorer } from "@freshcut/core";
import { staleCandidates } from "@freshcut/core/internal";
import { sumOf } from "@freshcut/metrics/internal";
import { betweenCompactions, Scale, stepsOf } from "../../packages/harness/src/replay/steps.ts";
import { bump } from "../../packages/harness/src/replay/tally.ts";
import { percent, type Table } from "./figures.ts";
import { transcriptsUnder } from "./transcripts.ts";

/** Adds up the outputs' tokens by the reason that `phase0Scorer` gives at the end of each context. It needs no proxy. */
export async function phase0Reasons(folder: string): Promise<Table> {
  const byReason: Record<string, number> = {};
  for await (const { branches } of transcriptsUnder(folder)) {
    const scale = new Scale();
    for (const context of branches.flatMap((requests) => betweenCompactions(stepsOf(requests, scale)))) {
      const entries = context.slice(-1).flatMap(({ prompt, reply }) => [...prompt, ...reply]);
      const candidates = staleCandidates(entries);
      const scores = await phase0Scorer.score(candidates, entries);
      for (const [index, { result }] of candidates.entries())
        bump(byReason, scores[index]?.reason ?? "unscored", scale.of(result));
    }
  }
  const total = sumOf(Object.values(byReason), (tokens) => tokens);
  return Object.fromEntries(
    Object.entries(byReason).map(([reason, tokens]) => [
      reason,
      { tokens, sharePct: percent(tokens, total) },
    ]),
  );
}
