import { type Entry, freshFrom, type ToolResult, textOf } from "../conversation.ts";
import { ID_PATTERN, resultId } from "../identity.ts";
import type { Stub } from "../records/sweep.ts";
import type { Decision, Store } from "../store/store.ts";

/** A marker is the first line after the client's header. */
const MARKER_CHARS = 1000;

/** A result, with its id and its place among the entries. */
export interface PlacedResult {
  id: string;
  index: number;
  result: ToolResult;
  isFresh: boolean;
}

const hashed = new WeakMap<ToolResult, { callId: string; text: string; id: string }>();

/** A result's id. A caller that sends the same objects again does not pay for their hashes again. */
function idOf(result: ToolResult): string {
  const { id: callId, text } = result;
  const known = hashed.get(result);
  if (known?.callId === callId && known.text === text) return known.id;
  const id = resultId(callId, text);
  hashed.set(result, { callId, text, id });
  return id;
}

/** A conversation as the client has it, and what the model was really sent for each of its results. */
export class History {
  readonly entries: readonly Entry[];
  readonly results: readonly PlacedResult[];
  readonly #decisions = new Map<string, Decision>();
  readonly #stubs = new Map<string, Stub>();

  constructor(entries: readonly Entry[]) {
    const firstFresh = freshFrom(entries);
    this.entries = entries;
    const results: PlacedResult[] = [];
    entries.forEach((result, index) => {
      if (result.kind === "result")
        results.push({ id: idOf(result), index, result, isFresh: index >= firstFresh });
    });
    this.results = results;
  }

  /** A history that knows the decisions in `store`. */
  static async read(entries: readonly Entry[], store: Store): Promise<History> {
    const history = new History(entries);
    const decisions = await store.read(history.results.map(({ id }) => id));
    history.adopt(decisions.values());
    return history;
  }

  adopt(decisions: Iterable<Decision>): void {
    for (const decision of decisions) this.#decisions.set(decision.id, decision);
  }

  /** Takes the stubs of a sweep that this branch descends from. They beat the results' own decisions. */
  adoptStubs(stubs: Iterable<Stub>): void {
    for (const stub of stubs) this.#stubs.set(stub.result, stub);
  }

  stubOf(id: string): Stub | undefined {
    return this.#stubs.get(id);
  }

  /** Drops decisions that were adopted before their commit, and lost it. */
  forget(ids: Iterable<string>): void {
    for (const id of ids) this.#decisions.delete(id);
  }

  decisionOf(id: string): Decision | undefined {
    return this.#decisions.get(id);
  }

  /** The first place of each result that has no decision yet. */
  undecided(): PlacedResult[] {
    const first = new Map<string, PlacedResult>();
    for (const placed of this.results) {
      if (!this.#decisions.has(placed.id) && !first.has(placed.id)) first.set(placed.id, placed);
    }
    return [...first.values()];
  }

  /** The text that the model has for a result, and an id that changes when that text does. */
  sent(result: ToolResult): { id: string; text: string } {
    const id = idOf(result);
    const stub = this.#stubs.get(id);
    return stub
      ? { id: stub.original, text: stub.text }
      : { id, text: this.#decisions.get(id)?.text ?? result.text };
  }

  wasShortened(result: ToolResult): boolean {
    return typeof this.#decisions.get(idOf(result))?.text === "string";
  }

  /** The entries as the model has them. */
  asSent(): Entry[] {
    return this.entries.map((entry) => {
      const text = entry.kind === "result" ? this.sent(entry).text : undefined;
      return text === undefined || text === textOf(entry) ? entry : { ...entry, text };
    });
  }

  /** For the place of each result that holds pointers, the places of the results that they lead to. */
  async pointers(store: Store): Promise<Map<number, number[]>> {
    // A caller's history holds either the original, which gives the id, or the shortened text, whose marker names it.
    const places = new Map<string, number>();
    const shortened = new Map<string, number>();
    for (const { id, index, result } of this.results) {
      const named = result.text.slice(0, MARKER_CHARS).match(ID_PATTERN) ?? [];
      for (const each of [...named, id]) places.set(each, places.get(each) ?? index);
      if (this.#stubs.has(id)) continue;
      for (const each of this.wasShortened(result) ? [id] : named) shortened.set(each, index);
    }
    const pointers = new Map<number, number[]>();
    for (const [id, index] of shortened) {
      const receipt = await store.get("receipts", id);
      const targets = receipt?.pointsAt.flatMap((target) => places.get(target) ?? []) ?? [];
      if (targets.length > 0) pointers.set(index, targets);
    }
    return pointers;
  }
}
