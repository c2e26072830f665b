import { messageOf } from "@freshcut/core/internal";
import type { DurableStore } from "@freshcut/store";

const DEFAULT_ORIGINALS_MB = 1000;
const CAP_EVERY_MS = 10 * 60_000;

/** Purges the longest unused originals past the cap, now and every ten minutes. Returns what stops it. */
export function keepUnderCap(
  store: DurableStore,
  maxOriginalsMb: () => number | undefined,
  onNotice: (message: string) => void,
): () => Promise<void> {
  async function cap(): Promise<void> {
    try {
      await store.purge({ maxBytes: (maxOriginalsMb() ?? DEFAULT_ORIGINALS_MB) * 1e6 });
    } catch (error) {
      onNotice(`Could not purge old originals: ${messageOf(error)}`);
    }
  }
  let capping = cap();
  const timer = setInterval(() => void (capping = capping.then(cap)), CAP_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return capping;
  };
}
