import type { RequestRecord } from "../records/request-record.ts";
import type { Usage } from "../records/usage.ts";
import { hasExpired, isLateHit, type Lifetime } from "./expiry.ts";

/** No provider keeps a cache for longer. */
const UNKNOWN_LIFETIME_MS = 25 * 3_600_000;

/** Whether most of a prompt came from the cache. The system prompt alone may do so after any pause. */
export function hitCache(usage: Usage | undefined): boolean {
  return usage?.input !== undefined && (usage.cacheRead ?? 0) > usage.input / 2;
}

function firstResultOf(record: RequestRecord): string | undefined {
  return record.prompt?.firstResult ?? record.history?.firstResult;
}

/** The requests and pings that may have put part of `request`'s history in the cache, or renewed it. */
export function sharingCache(request: RequestRecord, records: readonly RequestRecord[]): RequestRecord[] {
  const first = firstResultOf(request);
  const sharesStart = (record: RequestRecord): boolean =>
    firstResultOf(record) === undefined
      ? record.prompt?.id === request.prompt?.parent
      : firstResultOf(record) === first;
  return records.filter(
    (record) => record.id !== request.id && (record.prompt ?? record.history) && sharesStart(record),
  );
}

/** The longest pause after which `model`'s cache still hit, although its stated lifetime had passed. */
export function longestLateHitMs(model: string | undefined, records: readonly RequestRecord[]): number {
  const lateHits = records.flatMap(({ cache, usage, model: used }) => {
    const { idleMs = 0, lifetimeMs = 0 } = cache ?? {};
    return used === model && isLateHit(idleMs, lifetimeMs) && hitCache(usage) ? idleMs : [];
  });
  return lateHits.reduce((longest, ms) => Math.max(longest, ms), 0);
}

/** Whether what a request or a ping put in the cache has certainly expired at `now`. `lifetime` is that of the request which asks. */
export function hasLeftCache(
  { at, cache, prompt, usage }: RequestRecord,
  now: number,
  lifetime: Lifetime,
): boolean {
  // A record of format 1 has no prompt and no lifetime.
  const ownMs = cache?.lifetimeMs ?? (prompt || usage?.cacheWriteLong ? UNKNOWN_LIFETIME_MS : 0);
  return hasExpired(now - at, { ...lifetime, lifetimeMs: Math.max(ownMs, lifetime.lifetimeMs) });
}

/** How the cache stood when `request` was sent, given the conversation's other records. */
export function cacheStateOf(
  request: RequestRecord,
  records: readonly RequestRecord[],
): RequestRecord["cache"] {
  if (!request.cache) return undefined;
  const { lifetimeMs } = request.cache;
  const before = sharingCache(request, records).filter(
    ({ at, status = 200 }) => at <= request.at && status < 300,
  );
  const since = (...pings: RequestRecord["ping"][]): number =>
    request.at - Math.max(...before.filter(({ ping }) => pings.includes(ping)).map(({ at }) => at));
  const pauseMs = since(undefined, "client");
  const idleMs = Math.min(pauseMs, since("own"));
  if (!Number.isFinite(idleMs)) return { lifetimeMs };
  const keptWarmBy = (["own", "shadow"] as const).find(
    (ping) => pauseMs > lifetimeMs && since(ping) <= lifetimeMs,
  );
  return { lifetimeMs, idleMs, keptWarmBy };
}
