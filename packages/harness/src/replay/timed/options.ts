import type { Prices } from "@freshcut/metrics";
import type { Need } from "../needs.ts";
import { originalTokensOf, type Route, Sender, type Sent } from "../sender.ts";
import { type OptionTally, type Remedy, TimedBill } from "./timed-bill.ts";
import type { TimedStep } from "./timed-steps.ts";

/** A way to lower the bill. The first four prune. `long-cache` is the agent's own one-hour cache, without Freshcut. */
export type OptionName = "prune" | "keep-warm" | "sweep" | "both" | "long-cache";

export const OPTION_NAMES: readonly OptionName[] = ["prune", "keep-warm", "sweep", "both", "long-cache"];

/** One or more branches at their real pauses, added up. */
export interface TimedTally {
  usd: number;
  expiredUsd: number;
  expiries: number;
  requests: number;
  recordedRequests: number;
  subscriptionRequests: number;
  options: Partial<Record<OptionName, OptionTally>>;
}

export function noTimedTally(): TimedTally {
  return {
    usd: 0,
    expiredUsd: 0,
    expiries: 0,
    requests: 0,
    recordedRequests: 0,
    subscriptionRequests: 0,
    options: {},
  };
}

interface Branch {
  needs: readonly Need[][];
  /** What pruning alone did to each request. Neither pings nor a lifetime change that. */
  pruned: readonly Sent[];
  newRoute: () => Route;
  prices: Prices;
}

function billed(
  requests: readonly TimedStep[],
  bill: TimedBill,
  sent: readonly Sent[] = [],
): OptionTally & { wasCold: boolean } {
  let wasCold = false;
  for (const [i, request] of requests.entries()) {
    if (bill.wait(request)) wasCold = true;
    bill.charge(request, sent[i]);
  }
  return { ...bill.close(), wasCold };
}

/** A sweep changes later decisions, so the branch goes through the admission path again. */
async function swept(
  requests: readonly TimedStep[],
  bill: TimedBill,
  { needs, newRoute }: Branch,
): Promise<OptionTally> {
  const sender = new Sender(newRoute());
  for (const [i, request] of requests.entries()) {
    const isCold = bill.wait(request);
    const admitted = await sender.admit(request.step, { isCacheCold: () => isCold });
    const missed = sender.recover(request.step, needs[i] ?? []);
    bill.charge(request, { ...admitted, missedTokens: missed.map(originalTokensOf) });
  }
  return bill.close();
}

/** Bills one branch as it was, and under each option. */
export async function timedTallyOf(requests: readonly TimedStep[], branch: Branch): Promise<TimedTally> {
  const bill = (remedy: Remedy, isSweeping?: boolean): TimedBill =>
    new TimedBill(branch.prices, remedy, isSweeping);
  const { usd } = billed(requests, bill("none"));
  const { wasCold, ...prune } = billed(requests, bill("none"), branch.pruned);
  const { wasCold: _pinged, ...keepWarm } = billed(requests, bill("pings"), branch.pruned);
  const { wasCold: wasColdDespitePings, ...unswept } = billed(requests, bill("pings", true), branch.pruned);
  const { wasCold: _, ...longCache } = billed(requests, bill("long-cache"));
  const sweep = wasCold ? await swept(requests, bill("none"), branch) : prune;
  let both = unswept;
  if (wasColdDespitePings)
    both = requests.some(({ terms }) => terms.canPing)
      ? await swept(requests, bill("pings", true), branch)
      : sweep;
  return {
    usd,
    expiredUsd: usd - billed(requests, bill("never-expires")).usd,
    expiries: requests.filter(({ hasExpired }) => hasExpired).length,
    requests: requests.length,
    recordedRequests: requests.filter(({ isRecorded }) => isRecorded).length,
    subscriptionRequests: requests.filter(({ payer }) => payer.login === "subscription").length,
    options: { prune, "keep-warm": keepWarm, sweep, both, "long-cache": longCache },
  };
}
