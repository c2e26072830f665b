import assert from "node:assert/strict";
import { randomId } from "../identity.ts";
import type { Sweep } from "../records/sweep.ts";
import type { Store } from "../store/store.ts";
import type { ConformanceCase } from "./case.ts";
import { AWKWARD } from "./store.ts";

async function keepsTheFirst({ sweeps }: Store): Promise<void> {
  assert.ok(sweeps, "the store has no `sweeps`");
  const id = randomId();
  const rivals = ["a", "b", "c"].map((conversation): Sweep => {
    const stubs = [{ result: id, original: id, text: AWKWARD, savedTokens: 1 }];
    return {
      v: 1,
      id,
      at: 1,
      conversation,
      state: "provisional",
      stubs,
      omitsReasoning: true,
      endsPrompt: true,
    };
  });
  const won = await Promise.all(rivals.map((sweep) => sweeps.commit(sweep)));
  assert.equal(won.filter(Boolean).length, 1);
  await sweeps.settle(id, "accepted");
  await sweeps.settle(id, "withdrawn");
  const found = await sweeps.read([id, randomId()]);
  assert.deepEqual([...found.values()], [{ ...rivals[won.indexOf(true)], state: "accepted" }]);
}

/** The further tests for a {@link Store} that keeps sweeps. One that has no `sweeps` fails them. */
export function sweepConformance(open: () => Store | Promise<Store>): ConformanceCase[] {
  const run = async (): Promise<void> => keepsTheFirst(await open());
  return [{ name: "keeps the first of racing sweeps whole, and settles it once", run }];
}
