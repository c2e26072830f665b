// The one rule for when a cache has expired, live and in replay.

/** The provider's clock starts a little after ours. */
const MARGIN_MS = 5000;

/** What is known of how long a cache lasts. */
export interface Lifetime {
  /** What the provider states. */
  lifetimeMs: number;
  /** The longest pause after which it still hit, where the stated lifetime is only a minimum. */
  lateHitMs?: number;
}

/** Whether the cache has certainly expired. After a late hit, it is taken to last twice as long as that pause. */
export function hasExpired(idleMs: number, { lifetimeMs, lateHitMs = 0 }: Lifetime): boolean {
  return idleMs > Math.max(lifetimeMs, 2 * lateHitMs) + MARGIN_MS;
}

/** Whether a hit after this pause shows that the cache outlasts its stated lifetime. */
export function isLateHit(idleMs: number, lifetimeMs: number): boolean {
  return hasExpired(idleMs, { lifetimeMs });
}
