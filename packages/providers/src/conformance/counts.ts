import assert from "node:assert/strict";
import type { Usage } from "@freshcut/core";

/** The count of cached tokens, as a value in a sample: `"cached":60`, `"cached": "60"`. */
const CACHED_COUNT = /:\s*"?60"?\s*[,}]/;

/** Checks the counts that every sample reports. Where `sample` has no cached count, that one may stay unknown. */
export function assertCounts(usage: Usage | undefined, sample: string): void {
  const { input, cacheRead, output } = usage ?? {};
  const isUnreported = cacheRead === undefined && !CACHED_COUNT.test(sample);
  assert.deepEqual(
    { input, cacheRead, output },
    { input: 100, cacheRead: isUnreported ? undefined : 60, output: 7 },
  );
}
