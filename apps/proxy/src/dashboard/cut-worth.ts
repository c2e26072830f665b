import { type Receipt, type RequestRecord, type Store } from "@freshcut/core";
import { eachRecord } from "@freshcut/core/internal";
import { type Prices } from "@freshcut/metrics";
import { LiveTally } from "@freshcut/metrics/internal";

/** What one cut saved, or in shadow mode would have, before any recovery. */
export interface Worth {
  /** The requests that carried the output. */
  requests: number;
  /** Unknown if any of them has no price. */
  usd?: number;
}

/** Prices a cut's tokens in its first request, and in each later one of that branch until the history is replaced. */
export async function cutWorth(
  receipt: Receipt,
  tokens: number,
  store: Store,
  prices: Prices,
): Promise<Worth> {
  const first = await store.get("requests", receipt.request);
  if (!first) return { requests: 0 };
  const later: RequestRecord[] = [];
  for await (const record of eachRecord(store, "requests", {
    conversation: first.conversation,
    since: first.at,
  }))
    if (record.id !== first.id && record.branch === first.branch && !record.ping) later.push(record);

  const counted = receipt.status === "kept" ? "shadow" : "saved";
  const tally = new LiveTally(prices);
  for (const record of [first, ...later.reverse()]) {
    const { fresh, old } = record[counted];
    const isOld = record !== first && old >= tokens;
    // A request that was spared fewer tokens in all cannot have carried this output.
    if (isOld || fresh >= tokens)
      tally.addRequest({ ...record, shadow: isOld ? { fresh: 0, old: tokens } : { fresh: tokens, old: 0 } });
    if (record.next === "compacted") break;
  }
  const isPriced = tally.requests > 0 && tally.unpriced === 0;
  return { requests: tally.requests, usd: isPriced ? tally.usd.shadow : undefined };
}
