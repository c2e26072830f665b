import { FreshcutError } from "../errors.ts";
import type { Receipt } from "../records/receipt.ts";
import type { DecisionKeeper } from "./decision-keeper.ts";
import { runPipeline } from "./pipeline.ts";
import type { PendingRequest } from "./request.ts";
import type { OptimizerStage, Setup } from "./setup.ts";

/** Gives every result in a request its one decision. Returns the receipts of those that it made itself. */
export async function decideRequest(
  request: PendingRequest,
  keeper: DecisionKeeper,
  setup: Setup,
  optimizer?: OptimizerStage,
): Promise<Receipt[]> {
  const { history } = request;
  let lostWith = Number.POSITIVE_INFINITY;
  try {
    for (;;) {
      history.adopt(await keeper.read(history.undecided().map(({ id }) => id)));
      const undecided = history.undecided();
      if (undecided.length === 0 || request.replayOnly) return [];
      if (undecided.length >= lostWith) {
        throw new FreshcutError(
          "store-unavailable",
          "The store refused a commit but holds no other decision.",
        );
      }

      const batch = await runPipeline(undecided, request, setup, optimizer);
      request.plugin?.abandoned.throwIfAborted();
      const saved = await keeper.commit(batch);
      if (saved) {
        history.adopt(saved.map(({ decision }) => decision));
        return saved.map(({ receipt }) => receipt);
      }
      // Another writer won. Its decisions stand, and any that are left are made again on top of them.
      history.forget(undecided.map(({ id }) => id));
      lostWith = undecided.length;
    }
  } finally {
    await optimizer?.end();
  }
}
