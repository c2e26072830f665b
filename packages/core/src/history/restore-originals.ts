import type { Setup } from "../admission/setup.ts";
import { polledCall } from "../agents/agents.ts";
import { protectedContent } from "../policy/always-whole.ts";
import { outputOf } from "../policy/output.ts";
import type { Original } from "../store/store.ts";
import type { History, PlacedResult } from "./history.ts";

/** A request holds the original of each marker that it will carry. This puts back those that a size cap has removed. */
export async function restoreOriginals(history: History, { store, policy }: Setup): Promise<void> {
  const named = new Map<string, PlacedResult>();
  for (const placed of history.results) {
    const stub = history.stubOf(placed.id);
    if (stub || history.wasShortened(placed.result)) named.set(stub?.original ?? placed.id, placed);
  }
  if (named.size === 0) return;

  function originalOf(id: string): Original | undefined {
    const { index, result } = named.get(id) as PlacedResult;
    const { text, call = { id: result.id, tool: "", input: undefined } } = result;
    const earlier = history.entries.slice(0, index);
    const polled = polledCall(call, earlier);
    // An earlier release may have shortened what this one knows to be a secret.
    if (protectedContent(result, call, polled ?? call) === "secret") return undefined;
    return { wire: text, text: outputOf(text, call, polled, earlier, policy).envelope.body };
  }
  await store.restore?.([...named.keys()], originalOf);
}
