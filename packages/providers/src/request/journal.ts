import { createHash } from "node:crypto";
import {
  type AdmittedRequest,
  type Continuation,
  type Entry,
  type RequestRecord,
  type Store,
  textOf,
} from "@freshcut/core";
import { sha256 } from "@freshcut/core/internal";

/** Side requests and sub-agents may lie between a request and the one before it on its branch. */
const LOOK_BACK = 20;

/** A request that went out, and what came of it. */
export interface Sent
  extends Pick<RequestRecord, "at" | "model" | "status" | "usage" | "subscription" | "droppedReasoning"> {
  admitted: AdmittedRequest;
  entries: readonly Entry[];
  branchHint: string;
  /** The request carried its whole history, which the next one should continue. */
  hasHistory: boolean;
}

/** Records a request, and notes on the one before it whether this continued it unchanged. */
export async function recordRequest(store: Store, sent: Sent): Promise<RequestRecord> {
  const { admitted, entries, branchHint, hasHistory, ...observed } = sent;
  const { id, conversation, results, receipts } = admitted;
  const sum = (kind: "saved" | "recovered" | "shadow"): { fresh: number; old: number } => {
    const split = { fresh: 0, old: 0 };
    for (const { decision, isFresh } of results) split[isFresh ? "fresh" : "old"] += decision.tokens[kind];
    return split;
  };
  const record: RequestRecord = {
    v: 1,
    id,
    conversation,
    branch: branchHint ? sha256(branchHint).slice(0, 8) : "main",
    ...observed,
    saved: sum("saved"),
    recovered: sum("recovered"),
    shadow: sum("shadow"),
    decided: {
      results: receipts.length,
      shortened: receipts.filter(({ status }) => status === "shortened").length,
    },
  };

  const [firstResult, lastResult] = [results[0]?.decision.id, results.at(-1)?.decision.id];
  if (hasHistory && firstResult && lastResult) {
    const recent = await store.list("requests", { conversation, limit: LOOK_BACK });
    const previous = recent.find(({ branch, history }) => branch === record.branch && history);
    const digests = digestsOf(sent, previous?.history?.entries ?? 0);
    record.history = { entries: entries.length, digest: digests.whole, firstResult, lastResult };
    if (previous?.history) {
      await store.save("requests", {
        ...previous,
        next: continuationOf(previous.history, digests.prefix, admitted),
      });
    }
  }
  await store.save("requests", record);
  return record;
}

function continuationOf(
  before: NonNullable<RequestRecord["history"]>,
  prefix: string | undefined,
  { results }: AdmittedRequest,
): Continuation {
  if (prefix === before.digest) return "continued";
  const holds = (id: string): boolean => results.some(({ decision }) => decision.id === id);
  if (!holds(before.firstResult)) return "compacted";
  return holds(before.lastResult) && prefix !== undefined ? "changed" : "rewound";
}

/** Hashes of the history as it was sent: all of it, and its first `prefixLength` entries. */
function digestsOf({ entries, admitted }: Sent, prefixLength: number): { whole: string; prefix?: string } {
  const decisions = new Map(admitted.results.map(({ index, decision }) => [index, decision]));
  const hash = createHash("sha256");
  let prefix: string | undefined;
  entries.forEach((entry, index) => {
    const decision = decisions.get(index);
    // A decision's id already covers the original text.
    hash
      .update(`\0${entry.kind}\0`)
      .update(decision ? `${decision.id}${decision.text ?? ""}` : textOf(entry));
    if (index + 1 === prefixLength) prefix = hash.copy().digest("hex");
  });
  return { whole: hash.digest("hex"), prefix };
}
