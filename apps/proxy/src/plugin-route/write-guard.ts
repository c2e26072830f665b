import type { Decision, ToolCall } from "@freshcut/core";
import { ID_PATTERN, originalNamedBy, writtenMarkers } from "@freshcut/core/internal";
import type { DurableStore } from "@freshcut/store";
import type { Context } from "./context.ts";

/** The shortened output that a line is from. A text that only looks like ours is from none. */
async function sourceOf(line: string, store: DurableStore, context?: Context): Promise<Decision | undefined> {
  const named = await store.read(line.match(ID_PATTERN) ?? []);
  return [...named.values()].find(({ text }) => text !== null) ?? context?.decisionThatAdded(line);
}

/** What to tell the model, if its call would write a shortened output to a file as if it were whole. */
export async function whyRefused(
  call: ToolCall,
  store: DurableStore,
  context?: Context,
): Promise<string | undefined> {
  for (const line of writtenMarkers(call)) {
    const source = await sourceOf(line, store, context);
    if (!source) continue;
    const original = originalNamedBy(source.text ?? "")?.route ?? store.pathOf(source.id);
    return `Freshcut refused this write, and nothing was changed. It holds the line ${line}, which is from an output that was shortened for you, so the file would lose text. The whole output is in ${original}. Copy or read that file, and write from it.`;
  }
  return undefined;
}
