import { eachRecord, type RequestRecord, resultId, type Store } from "@freshcut/core";
import { hasExpired, observedLifetimeMs, promptPrint, sharingCache } from "@freshcut/core/internal";
import type { CacheUse } from "../formats/wire-format.ts";
import { emptyRecord, type Outgoing } from "../journal/journal.ts";

/** A late hit in this many of the latest requests, of any conversation, lengthens the lifetime that is assumed. */
const OBSERVED_REQUESTS = 1000;

/** Whether the store shows that nothing of a request's history is still in the cache, and that its prompt is new. */
export async function isCacheCold(
  store: Store,
  conversation: string,
  outgoing: Outgoing,
  cache: CacheUse,
): Promise<boolean> {
  const { at, entries, branchHint, model } = outgoing;
  const results = entries.filter((entry) => entry.kind === "result");
  const [firstResult, lastResult] = [results[0], results.at(-1)].map(
    (result) => result && resultId(result.id, result.text),
  );
  const prompt = promptPrint(entries, branchHint, firstResult);
  const request = { ...emptyRecord({ id: "", at, conversation, branch: "" }), prompt };

  const records: RequestRecord[] = [];
  for await (const record of eachRecord(store, "requests", { conversation })) {
    // Most turns find a warm cache, at the first record.
    const [touch] = sharingCache(request, [record]);
    if (touch && !hasExpired([touch], at, cache.lifetimeMs)) return false;
    records.push(record);
  }
  const touches = sharingCache(request, records);
  // A branch that went on from here without a sweep has thinking that is bound to the unswept text.
  const isSamePrompt = (touch: RequestRecord): boolean =>
    touch.prompt
      ? touch.prompt.id === prompt.id
      : touch.history?.lastResult === lastResult && touch.history?.entries === entries.length;
  if (touches.some(isSamePrompt)) return false;

  const others = cache.isMinimum ? await store.list("requests", { limit: OBSERVED_REQUESTS }) : undefined;
  const observedMs = others ? observedLifetimeMs(model, [...records, ...others]) : 0;
  return hasExpired(touches, at, Math.max(cache.lifetimeMs, observedMs));
}
