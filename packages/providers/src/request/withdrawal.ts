import type { Store } from "@freshcut/core";
import { sweepsOf } from "@freshcut/core/internal";
import type { Watched } from "../journal/watcher.ts";
import type { Prepared } from "./prepared.ts";

/** Lets a request take back the sweeps that the provider has not yet accepted, and go again without them. */
export function withWithdrawal(
  prepared: Prepared,
  watched: Watched,
  store: Store,
  prepareAgain: () => Promise<Prepared>,
): Prepared {
  const ids = watched.provisional;
  async function withdrawSweep(): Promise<Prepared | undefined> {
    for (const id of ids) await sweepsOf(store).settle(id, "withdrawn");
    const settled = await sweepsOf(store).read(ids);
    watched.isWithdrawn = [...settled.values()].some(({ state }) => state === "withdrawn");
    if (!watched.isWithdrawn) return undefined;
    await prepared
      .watch({ status: 400 })
      .end()
      .catch(() => {});
    return prepareAgain();
  }
  return { ...prepared, withdrawSweep };
}
