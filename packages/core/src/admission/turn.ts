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

/** One request while it is being decided. */
export class Turn {
  readonly id: string = randomId();
  readonly request: AdmitRequest;
  readonly slots: Slot[];
  readonly decisions = new Map<string, Decision>();
  readonly #ids: Map<ToolResult, string>;

  constructor(request: AdmitRequest) {
    const firstFresh = freshFrom(request.entries);
    this.request = request;
    this.slots = request.entries.flatMap((result, index) =>
      result.kind === "result"
        ? [{ id: resultId(result.id, result.text), index, result, isFresh: index >= firstFresh }]
        : [],
    );
    this.#ids = new Map(this.slots.map(({ result, id }) => [result, id]));
  }

  idOf(result: ToolResult): string {
    return this.#ids.get(result) ?? resultId(result.id, result.text);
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
