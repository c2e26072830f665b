import type { Offer, RequestRecord, Store } from "@freshcut/core";
import { sumOf } from "../cost.ts";

/** What the gate expects of a call that it has not made yet. */
export interface Expectations {
  /** Requests that will carry the output after its first. Default: 20. */
  laterRequests: number;
  /** The share of the output that an admitted answer removes. Default: 0.7. */
  yield: number;
  /** The chance that the answer is admitted. Default: 0.8. */
  admitChance: number;
  /** The chance that the agent reads a shortened output's original. Default: 0.03. */
  recoveryChance: number;
  /** The optimizer's reply, reasoning included. Default: by mode and effort. */
  replyTokens: number;
}

/** None, low, medium and max are the middle of what the Elpis study measured. The other two are between them. */
const REASONING_TOKENS = { none: 0, low: 300, medium: 600, high: 1500, xhigh: 3000, max: 4500 };
const ANSWER_TOKENS = { select: 60, summarize: 400 };
/** The defaults count as this many observations, so that a few receipts cannot swing them. */
const PRIOR = { attempts: 5, requests: 100, receipts: 30 };
const RECENT = { attempts: 200, requests: 2000, receipts: 1000 };
/** A conversation with a later request than this may go on, so its length is not known yet. */
const IDLE_MS = 30 * 60_000;

export function defaultsFor({ mode, effort }: Offer): Expectations {
  const replyTokens = ANSWER_TOKENS[mode] + REASONING_TOKENS[effort];
  return { laterRequests: 20, yield: 0.7, admitChance: 0.8, recoveryChance: 0.03, replyTokens };
}

function blend(prior: number, weight: number, observed: readonly number[]): number {
  return (prior * weight + sumOf(observed, (value) => value)) / (weight + observed.length);
}

/** For each request of a finished branch, how many followed it before a compaction or the end. */
function horizonsOf(newestFirst: readonly RequestRecord[]): number[] {
  const following = new Map<string, number>();
  return newestFirst.flatMap(({ conversation, branch, at, next, decided }) => {
    const key = `${conversation} ${branch}`;
    const later =
      next === "compacted" ? 0 : (following.get(key) ?? (Date.now() - at > IDLE_MS ? 0 : Number.NaN));
    following.set(key, later + 1);
    return Number.isNaN(later) || decided.results === 0 ? [] : [later];
  });
}

/** The defaults, moved towards what the user's own records show. */
export async function learnExpectations(store: Store, offer: Offer): Promise<Expectations> {
  const [attempts, requests, receipts] = await Promise.all([
    store.list("attempts", { limit: RECENT.attempts }),
    store.list("requests", { limit: RECENT.requests }),
    store.list("receipts", { limit: RECENT.receipts }),
  ]);
  // A call that the provider failed says nothing about the model, and was not billed.
  const alike = attempts.filter(
    ({ model, mode, effort, status }) =>
      model === offer.model &&
      mode === offer.mode &&
      effort === offer.effort &&
      !["started", "failed", "cancelled"].includes(status),
  );
  const admitted = alike.filter(({ status }) => status === "admitted");
  const recovered = new Set(receipts.map(({ recovers }) => recovers));
  const lossy = receipts.filter(({ steps }) =>
    steps.some(({ method }) => method === "select" || method === "summarize"),
  );
  const prior = defaultsFor(offer);
  return {
    laterRequests: blend(prior.laterRequests, PRIOR.requests, horizonsOf(requests)),
    yield: blend(
      prior.yield,
      PRIOR.attempts,
      admitted.map((attempt) => attempt.savedTokens / attempt.offeredTokens),
    ),
    admitChance: blend(
      prior.admitChance,
      PRIOR.attempts,
      alike.map(({ status }) => Number(status === "admitted")),
    ),
    recoveryChance: blend(
      prior.recoveryChance,
      PRIOR.receipts,
      lossy.map(({ id }) => Number(recovered.has(id))),
    ),
    replyTokens: blend(
      prior.replyTokens,
      PRIOR.attempts,
      alike.flatMap(({ usage }) => usage?.output ?? []),
    ),
  };
}
