import { type Entry, freshFrom, type ToolResult } from "../conversation.ts";
import { isUniqueCallId, randomId, resultId, shortHash } from "../identity.ts";
import type { Decision } from "../store/store.ts";

/** A request's conversation, as the client sent it. */
export interface AdmitRequest {
  /** Everything in the request, with each result's original text. */
  entries: readonly Entry[];
  /** The client's own id for the conversation. Reports use it; replaying decisions never does. */
  conversationHint?: string;
  /** The agent's model, whose prices decide whether an optimizer pays. */
  model?: string;
  /** Make no pointers, because earlier text may not be there for the model to see. */
  withoutPointers?: boolean;
  /** Apply stored decisions and make none, as for a token count or a compaction. */
  replayOnly?: boolean;
  /** Cancels optimizer calls. The outputs then go on as the local reducers left them. */
  signal?: AbortSignal;
}

/** A result and its place in the request. */
export interface Slot {
  id: string;
  index: number;
  result: ToolResult;
  isFresh: boolean;
}

const hashed = new WeakMap<ToolResult, { callId: string; text: string; id: string }>();

/** A result's id. A caller that sends the same objects again does not pay for their hashes again. */
export function idOf(result: ToolResult): string {
  const { id: callId, text } = result;
  const known = hashed.get(result);
  if (known?.callId === callId && known.text === text) return known.id;
  const id = resultId(callId, text);
  hashed.set(result, { callId, text, id });
  return id;
}

/** One request while it is being decided. */
export class Turn {
  readonly id: string = randomId();
  readonly request: AdmitRequest;
  readonly slots: Slot[];
  readonly decisions = new Map<string, Decision>();

  constructor(request: AdmitRequest) {
    const firstFresh = freshFrom(request.entries);
    this.request = request;
    this.slots = request.entries.flatMap((result, index) =>
      result.kind === "result" ? [{ id: idOf(result), index, result, isFresh: index >= firstFresh }] : [],
    );
  }

  adopt(decisions: Iterable<Decision>): void {
    for (const decision of decisions) this.decisions.set(decision.id, decision);
  }

  /** The first slot of each result that has no decision yet. */
  undecided(): Slot[] {
    const seen = new Set<string>();
    return this.slots.filter(({ id }) => !this.decisions.has(id) && !seen.has(id) && seen.add(id));
  }

  /** The conversation of the results that this request shares with earlier ones, or else a new one. */
  get conversation(): string {
    const { conversationHint } = this.request;
    const known = this.slots.findLast(
      ({ id, result }) => isUniqueCallId(result.id) && this.decisions.has(id),
    );
    const inherited = known && this.decisions.get(known.id)?.conversation;
    return inherited ?? (conversationHint ? shortHash(conversationHint) : (this.slots[0]?.id ?? this.id));
  }
}
