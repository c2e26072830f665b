import { envelopeOf } from "../admission/screen.ts";
import { originatingCall } from "../agents/agents.ts";
import { describeCall } from "../calls/describe-call.ts";
import { holdsSecret } from "../secrets/secrets.ts";
import type { Original, Store } from "../store/store.ts";
import { unwrap } from "../text/unwrap.ts";
import type { History, PlacedResult } from "./history.ts";

/** A request holds the original of each marker that it will carry. This puts back those that a size cap has removed. */
export async function restoreOriginals(history: History, store: Store): Promise<void> {
  const named = new Map<string, PlacedResult>();
  for (const placed of history.results) {
    const stub = history.stubOf(placed.id);
    if (stub || history.wasShortened(placed.result)) named.set(stub?.original ?? placed.id, placed);
  }
  if (named.size === 0) return;

  function originalOf(id: string): Original | undefined {
    const { id: ownId, index, result } = named.get(id) as PlacedResult;
    const wire = result.text;
    const call = result.call ?? { id: result.id, tool: "", input: undefined };
    const facts = describeCall(originatingCall(call, history.entries.slice(0, index)));
    // An earlier release may have shortened what this one knows to be a secret.
    if (holdsSecret(wire, facts)) return undefined;
    return { wire, text: (id === ownId ? envelopeOf(wire, facts) : unwrap(wire)).body };
  }
  await store.restore?.([...named.keys()], originalOf);
}
