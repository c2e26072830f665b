import { describeCall } from "../calls/describe-call.ts";
import type { ToolCall } from "../conversation.ts";
import type { Decision } from "../store/store.ts";
import type { History } from "./history.ts";

/** A stub, as far as pointers care: the id of its own text, and the place of the turn that made it. */
export interface PlacedStub {
  original: string;
  madeAt: number;
}

/** Names one of the texts that a call wrote. */
export function writtenKey(call: ToolCall, index: number, text: string): string {
  return `${call.id} ${index} ${text.length}`;
}

function isWrittenBy(calls: ReadonlyMap<string, ToolCall>, key: string): boolean {
  const call = calls.get(key.replace(/ \d+ \d+$/, ""));
  return (
    call !== undefined && describeCall(call).written.some((text, i) => writtenKey(call, i, text) === key)
  );
}

/**
 * The ids of the results that hold a pointer whose target is no longer in the history, as it was when the pointer was made.
 * They go on whole, which changes them as targets too.
 */
export function lostPointers(
  { entries, results }: History,
  decisions: ReadonlyMap<string, Decision>,
  stubs: ReadonlyMap<string, PlacedStub>,
): Set<string> {
  const lost = new Set<string>();
  if (!results.some(({ id }) => decisions.get(id)?.targets)) return lost;
  const calls = new Map(
    entries.flatMap((entry) => (entry.kind === "call" ? [[entry.call.id, entry.call] as const] : [])),
  );
  /** For each text so far, the place from which no pointer can have been made to it. */
  const servesUntil = new Map<string, number>();
  for (const { id, index } of results) {
    const stub = stubs.get(id);
    const isThere = (key: string): boolean => index < (servesUntil.get(key) ?? 0) || isWrittenBy(calls, key);
    if (decisions.get(id)?.targets?.every(isThere) === false) lost.add(id);
    // A stub keeps the lines of the pointers that came before it.
    if (!lost.has(id)) servesUntil.set(id, stub?.madeAt ?? Number.POSITIVE_INFINITY);
    if (stub) servesUntil.set(stub.original, Number.POSITIVE_INFINITY);
  }
  return lost;
}
