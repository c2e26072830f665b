import { FreshcutError } from "../errors.ts";
import type { Receipt } from "../records/receipt.ts";
import { begin, finish } from "./decide.ts";
import type { DecisionKeeper } from "./decision-keeper.ts";
import { OptimizerRound } from "./optimize.ts";
import type { Setup } from "./setup.ts";
import type { Turn } from "./turn.ts";

/** Gives every result in a request its one decision. Returns the receipts of those that it made itself. */
export async function settle(turn: Turn, keeper: DecisionKeeper, setup: Setup): Promise<Receipt[]> {
  const round = setup.line && new OptimizerRound(turn, setup, setup.line);
  try {
    return await decideAll(turn, keeper, setup, round);
  } finally {
    await round?.end();
  }
}

async function decideAll(
  turn: Turn,
  keeper: DecisionKeeper,
  setup: Setup,
  round?: OptimizerRound,
): Promise<Receipt[]> {
  let lostWith = Number.POSITIVE_INFINITY;
  for (;;) {
    turn.adopt(await keeper.read(turn.undecided().map(({ id }) => id)));
    const slots = turn.undecided();
    if (slots.length === 0 || turn.request.replayOnly) return [];
    if (slots.length >= lostWith) {
      throw new FreshcutError("store-unavailable", "The store refused a commit but holds no other decision.");
    }

    const works = await Promise.all(slots.map((slot) => begin(slot, turn, setup)));
    await round?.improve(works);
    const saved = await keeper.commit(finish(works, turn, setup));
    if (saved) {
      turn.adopt(saved.map(({ decision }) => decision));
      return saved.map(({ receipt }) => receipt);
    }
    // Another writer won. Its decisions stand, and any that are left are made again on top of them.
    lostWith = slots.length;
  }
}
