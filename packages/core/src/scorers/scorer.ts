import { polledCall } from "../agents/agents.ts";
import { describeCall } from "../calls/describe-call.ts";
import { type Entry, isModelOutput, type ToolCall, type ToolResult } from "../conversation.ts";
import { judgedCall } from "../policy/output.ts";
import type { Policy } from "../policy/policy.ts";
import { declaredFor } from "../policy/tool-rules.ts";
import type { OutputKind } from "../records/receipt.ts";

/** An old output that could be stubbed. */
export interface StaleCandidate {
  /** Its place among the entries. */
  index: number;
  /** The result, with the text that the model sees. */
  result: ToolResult;
  /** The command that the result's call polls, if it is a poll. */
  polled?: ToolCall;
  /** The kind that the user declared for its tool. */
  declaredKind?: OutputKind;
  /** The number of messages after it. A model's text and calls are one message. */
  age: number;
}

/** How much an output is still needed. Under 1 it is stale. */
export interface Score {
  /** The figure. */
  score: number;
  /** Why, in a few words. */
  reason: string;
}

/** Judges old outputs from the conversation so far. */
export interface Scorer {
  /** Goes in the ledger. */
  name: string;
  /** One score for each candidate, in order. */
  score(candidates: readonly StaleCandidate[], entries: readonly Entry[]): Score[] | Promise<Score[]>;
}

/** The opening messages set the task, and are never candidates. */
const PROTECTED_HEAD = 2;

function continuesMessage(entry: Entry, before: Entry | undefined): boolean {
  if (entry.kind === "result")
    return before?.kind === "result" && before.call === entry.call && before.id === entry.id;
  return before !== undefined && isModelOutput(entry) && isModelOutput(before);
}

/** The results of a conversation that a {@link Scorer} is asked about, each with its age. */
export function staleCandidates(entries: readonly Entry[], policy?: Policy): StaleCandidate[] {
  let count = 0;
  const messages = entries.map((entry, index) =>
    continuesMessage(entry, entries[index - 1]) ? count : ++count,
  );
  return entries.flatMap((result, index) => {
    const message = messages[index] ?? 0;
    if (result.kind !== "result" || message <= PROTECTED_HEAD) return [];
    const { call } = result;
    const polled = call && polledCall(call, entries);
    const declaredKind = call && policy && declaredFor(describeCall(judgedCall(call, polled)), policy).kind;
    return [{ index, result, polled, declaredKind, age: count - message }];
  });
}
