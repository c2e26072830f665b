import type { Decision, RequestRecord, Store, ToolResult } from "@freshcut/core";
import { originalNamedBy, resultId } from "@freshcut/core/internal";
import type { ReadRequest } from "@freshcut/providers";

/** A plugin may not have used its decision. So that no proxy finds and replays it, its call has another id. */
export function pluginCallId(callId: string): string {
  return `plugin:${callId}`;
}

function markedId({ text }: ToolResult): string | undefined {
  return originalNamedBy(text)?.id;
}

/** The decisions that a plugin really used: those whose short text these results hold. */
export async function usedDecisions(
  store: Store,
  results: readonly ToolResult[],
): Promise<Map<ToolResult, Decision>> {
  const ids = results.flatMap((result) => markedId(result) ?? []);
  const used = new Map<ToolResult, Decision>();
  if (ids.length === 0) return used;
  const stored = await store.read(ids);
  for (const result of results) {
    const decision = stored.get(markedId(result) ?? "");
    // An agent may trim a result, or add a reminder to it.
    if (decision?.route === "plugin" && decision.text && result.text.includes(decision.text.trim()))
      used.set(result, decision);
  }
  return used;
}

/** Whether a proxy has seen this result, and so stands between the agent and its provider. */
export async function hasPassedProxy(store: Store, { id, text }: ToolResult): Promise<boolean> {
  return (await store.read([resultId(id, text)])).size > 0;
}

/** What a plugin saved in one request. */
interface Credit {
  fresh: number;
  old: number;
  shortened: number;
}

/** Where both routes are on, the proxy alone records a request. This finds what the plugin saved in it, if anything. */
export async function pluginCreditIn(
  { entries, admitted }: ReadRequest,
  store: Store,
): Promise<Credit | undefined> {
  const carried = new Map<ToolResult, boolean>();
  for (const { index, isFresh, stub } of admitted.results) {
    const result = entries[index];
    if (result?.kind === "result" && !stub) carried.set(result, isFresh);
  }
  const used = await usedDecisions(store, [...carried.keys()]);
  if (used.size === 0) return undefined;
  const credit = { fresh: 0, old: 0, shortened: 0 };
  for (const [result, { tokens }] of used) {
    const isFresh = carried.get(result);
    credit[isFresh ? "fresh" : "old"] += tokens.saved;
    credit.shortened += Number(isFresh);
  }
  return credit;
}

export async function creditPlugin(store: Store, record: RequestRecord, credit: Credit): Promise<void> {
  record.saved.fresh += credit.fresh;
  record.saved.old += credit.old;
  record.decided.shortened += credit.shortened;
  await store.save("requests", record);
}
