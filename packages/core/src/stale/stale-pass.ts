import type { Setup } from "../admission/setup.ts";
import type { Entry, ToolResult } from "../conversation.ts";
import { FreshcutError } from "../errors.ts";
import { History } from "../history/history.ts";
import { storeStubOriginals, stubAdmission } from "../history/stub-admission.ts";
import { resultId } from "../identity.ts";
import { stubMarkerFor } from "../markers/marker.ts";
import { mustStayWhole } from "../policy/always-whole.ts";
import { type Score, type Scorer, type StaleCandidate, staleCandidates } from "../scorers/scorer.ts";
import { supersededScorer } from "../scorers/superseded.ts";

/** How a stale pass runs. */
export interface StaleOptions {
  /** Default: {@link supersededScorer}. */
  scorer?: Scorer;
  /** Smaller outputs stay. Default: 200. */
  floorTokens?: number;
  /** Outputs with fewer messages after them stay. Default: 3. */
  minAge?: number;
  /** Fill the ledger, and change and store nothing. */
  dryRun?: boolean;
  /** A compaction is about to discard the model's bound reasoning, so text ahead of it may change. */
  compactionFollows?: boolean;
}

/** One line of the ledger. */
export interface StaleDecision extends Score {
  /** The result's place among the entries. */
  index: number;
  /** The id under which its original is, or would be, stored. */
  id: string;
  /** What was decided. */
  decision: "drop" | "keep";
  /** Its size as the model sees it. */
  tokens: number;
  /** What the stub frees. */
  savedTokens: number;
}

/** What a stale pass did. */
export interface StaleResult {
  /** The conversation, with each stale result's text replaced by a stub. After a dry run it is unchanged. */
  entries: Entry[];
  /** A decision for each candidate. */
  ledger: StaleDecision[];
}

export async function stalePass(
  given: readonly Entry[],
  options: StaleOptions,
  setup: Setup,
): Promise<StaleResult> {
  const { scorer = supersededScorer, floorTokens = 200, minAge = 3, dryRun, compactionFollows } = options;
  const { recovery, countTokens } = setup;
  if (!recovery)
    throw new FreshcutError(
      "invalid-input",
      "The stale pass needs a way back to the originals. Give the pruner a `recovery`.",
    );

  const history = await History.read(given, setup.store);
  const sent = history.asSent();
  const targets = new Set([...(await history.pointers(setup.store)).values()].flat());
  const boundUpTo = compactionFollows
    ? -1
    : sent.findLastIndex((entry) => entry.kind === "model" && entry.boundReasoning);
  const whyKept = (
    { index, age }: StaleCandidate,
    tokens: number,
    stubTokens: number,
  ): string | undefined => {
    if (age < minAge) return "recent";
    if (tokens < floorTokens || tokens <= stubTokens) return "small";
    if (index < boundUpTo) return "ahead of bound reasoning";
    return targets.has(index) ? "a pointer's target" : undefined;
  };

  const candidates = staleCandidates(sent, setup.policy);
  const scores = await scorer.score(candidates, sent);
  const entries = [...given];
  const ledger: StaleDecision[] = [];
  for (const [i, candidate] of candidates.entries()) {
    const { index } = candidate;
    const { score = Number.POSITIVE_INFINITY, reason = "not scored" } = scores[i] ?? {};
    const original = given[index] as ToolResult;
    // A stub has an id of its own, so that the result's first decision stays as it is.
    const id = resultId(`stale ${original.id}`, original.text);
    const tokens = countTokens(candidate.result.text);
    const stub = stubMarkerFor(recovery(id), `stale output of ${tokens} tokens`);
    const ownReason = score < 1 ? whyKept(candidate, tokens, countTokens(stub)) : reason;
    const verdict = ownReason ? undefined : await mustStayWhole(history, index, setup);
    const kept = ownReason ?? verdict?.reason;
    const savedTokens = kept ? 0 : tokens - countTokens(stub);
    ledger.push({
      index,
      id,
      decision: kept ? "keep" : "drop",
      score,
      reason: kept ?? reason,
      tokens,
      savedTokens,
    });
    if (kept || dryRun || !verdict?.output) continue;
    const conversation = history.decisionOf(resultId(original.id, original.text))?.conversation ?? id;
    const facts = { id, tokens, savedTokens, conversation, reason: "stale", request: "" };
    await storeStubOriginals([stubAdmission(original, verdict.output, stub, facts, setup)], setup.store);
    entries[index] = { ...original, text: stub };
  }
  return { entries, ledger };
}
