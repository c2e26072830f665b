import type { Entry } from "../conversation.ts";
import { isUniqueCallId, randomId, shortHash } from "../identity.ts";
import type { Scorer } from "../stale/scorer.ts";
import { History } from "./history.ts";
import { Pacer } from "./pacer.ts";

/** What a sweep must know of a request. */
export interface SweepRequest {
  /** Whether the provider's cache has certainly expired. It is asked once, at a new user turn. */
  isCacheCold(conversation: string): boolean | Promise<boolean>;
  /** Chooses the outputs to stub. Default: {@link recentWorkScorer}. */
  scorer?: Scorer;
}

/** A request's conversation, as the client sent it. */
export interface AdmitRequest {
  /** Everything in the request, with each result's original text. */
  entries: readonly Entry[];
  /** The client's own id for the conversation. Reports use it; replaying decisions never does. */
  conversationHint?: string;
  /** The agent's model, whose prices decide whether an optimizer pays. */
  model?: string;
  /** The names of the tools that the request offers, if it lists them. A file is no way back for an agent that cannot read one. */
  tools?: readonly string[];
  /** Make no pointers, because earlier text may not be there for the model to see. */
  withoutPointers?: boolean;
  /** Apply stored decisions and make none, as for a token count or a compaction. */
  replayOnly?: boolean;
  /** Allows a sweep, if the request ends in a new user turn. Earlier sweeps are replayed with or without this. */
  sweep?: SweepRequest;
  /** Cancels optimizer calls. The outputs then go on as the local reducers left them. */
  signal?: AbortSignal;
}

/** A request while it is being decided. */
export interface PendingRequest extends AdmitRequest {
  id: string;
  history: History;
  pacer: Pacer;
}

export function pendingRequest(request: AdmitRequest): PendingRequest {
  return { ...request, id: randomId(), history: new History(request.entries), pacer: new Pacer() };
}

/** The conversation of the results that a request shares with earlier ones, or else a new one. */
export function conversationOf({ id, history, conversationHint }: PendingRequest): string {
  const known = history.results.findLast(
    (placed) => isUniqueCallId(placed.result.id) && history.decisionOf(placed.id),
  );
  const inherited = known && history.decisionOf(known.id)?.conversation;
  return inherited ?? (conversationHint ? shortHash(conversationHint) : (history.results[0]?.id ?? id));
}
