import type { RequestRecord } from "../records/request-record.ts";
import type { Usage } from "../records/usage.ts";

/** The provider's clock starts a little after ours. */
const MARGIN_MS = 5000;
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

/** Twice the longest pause after which `model`'s cache still hit, although its stated lifetime had passed. */
export function observedLifetimeMs(model: string | undefined, records: readonly RequestRecord[]): number {
  const lateHits = records.flatMap(({ cache, usage, model: used }) => {
    const isLate = cache?.idleMs !== undefined && cache.idleMs > cache.lifetimeMs + MARGIN_MS;
    return used === model && isLate && hitCache(usage) ? (cache.idleMs ?? 0) : [];
  });
  return 2 * Math.max(0, ...lateHits);
}

/**
 * Whether the cache has certainly expired at `now`, given the requests and pings that shared it. With none,
 * the answer is no. `lifetimeMs` stands in for that of a record from before lifetimes were kept.
 */
export function hasExpired(touches: readonly RequestRecord[], now: number, lifetimeMs: number): boolean {
  const lifetimeOf = ({ cache, prompt, usage }: RequestRecord): number => {
    if (cache) return Math.max(cache.lifetimeMs, lifetimeMs);
    return prompt || usage?.cacheWriteLong ? UNKNOWN_LIFETIME_MS : lifetimeMs;
  };
  return touches.length > 0 && touches.every((touch) => now - touch.at > lifetimeOf(touch) + MARGIN_MS);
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
