import { storeUnavailable } from "../admission/decision-keeper.ts";
import { conversationOf, type PendingRequest } from "../admission/request.ts";
import type { Setup } from "../admission/setup.ts";
import type { Entry } from "../conversation.ts";
import { FreshcutError, isFreshcutError } from "../errors.ts";
import type { Stub, Sweep } from "../records/sweep.ts";
import type { Store, SweepStore } from "../store/store.ts";
import { type DraftStub, draftSweep } from "../sweep/draft-sweep.ts";
import { bindsReasoning } from "./binding.ts";
import { newTurn, type UserTurn, userTurns } from "./turns.ts";

/** The sweeps that a request descends from, taken together. */
export interface CarriedSweeps {
  /** Signed thinking before this entry must be left out. It is 0 where none need be. */
  omitReasoningBefore: number;
  /** The ids of those that no provider is known to have accepted. Settle them through the store's `sweeps`. */
  provisional: string[];
  /** The sweep that this request made, also if only in shadow mode. */
  made?: Sweep;
  /** The tokens that sweeps in shadow mode would have freed. */
  shadowTokens: number;
}

/** The part of a store that keeps sweeps. Throws if it has none. */
export function sweepsOf({ sweeps }: Store): SweepStore {
  if (sweeps) return sweeps;
  throw new FreshcutError(
    "invalid-input",
    "This store cannot keep sweeps. Give it a `sweeps` property (see SweepStore), use a store from @freshcut/store, or turn the sweep off.",
  );
}

function isInForce({ state }: Sweep): boolean {
  return state === "provisional" || state === "accepted";
}

/** Only a provider writes these. A client may make up a plain reply, as after an error. */
function isFromProvider(entry: Entry): boolean {
  return entry.kind === "call" || (entry.kind === "model" && entry.boundReasoning === true);
}

/** The sweeps of one request: those that it descends from, and the one that it may make. */
export class Sweeper {
  readonly #request: PendingRequest;
  readonly #setup: Setup;
  readonly #turns: UserTurn[];
  #stored = new Map<string, Sweep>();
  #made: Sweep | undefined;

  constructor(request: PendingRequest, setup: Setup) {
    this.#request = request;
    this.#setup = setup;
    this.#turns = setup.store.sweeps ? userTurns(request.history) : [];
    if (request.sweep) sweepsOf(setup.store);
  }

  /** Tells the request's history of earlier sweeps, whether or not sweeping is still on. */
  async replay(): Promise<void> {
    if (this.#turns.length === 0) return;
    this.#stored = await this.#read(this.#turns.map(({ id }) => id));
    for (const sweep of this.#stored.values()) this.#apply(sweep);
  }

  /** Decides, once and for all, whether the user turn that the request ends in is swept. */
  async decide(): Promise<void> {
    const { sweep: asked, entries, replayOnly, model } = this.#request;
    const turn = asked && !replayOnly ? newTurn(entries, this.#turns) : undefined;
    if (!asked || !turn || this.#stored.has(turn.id)) return;

    const conversation = conversationOf(this.#request);
    const stubs = await this.#stubs(conversation).catch((): Stub[] => []);
    const state = this.#setup.shadow ? "shadow" : "provisional";
    const proposed: Sweep = {
      v: 1,
      id: turn.id,
      at: this.#setup.clock.now(),
      conversation,
      state: stubs.length > 0 ? state : "declined",
      stubs,
      omitsReasoning: bindsReasoning(model),
    };
    const { standing, isOurs } = await this.#commit(proposed);
    if (!standing) return;
    this.#stored.set(turn.id, standing);
    this.#apply(standing);
    if (isOurs && stubs.length > 0) this.#made = standing;
  }

  carried(): CarriedSweeps | undefined {
    const found = this.#turns.flatMap(({ id, index }) => {
      const sweep = this.#stored.get(id);
      return sweep && sweep.stubs.length > 0 ? [{ index, sweep }] : [];
    });
    if (found.length === 0) return undefined;
    const inForce = found.filter(({ sweep }) => isInForce(sweep));
    const lastFromProvider = this.#request.entries.findLastIndex(isFromProvider);
    const inShadow = found.flatMap(({ sweep }) => (sweep.state === "shadow" ? sweep.stubs : []));
    return {
      omitReasoningBefore: inForce.findLast(({ sweep }) => sweep.omitsReasoning)?.index ?? 0,
      provisional: inForce
        .filter(({ index, sweep }) => sweep.state === "provisional" && index > lastFromProvider)
        .map(({ sweep }) => sweep.id),
      made: this.#made,
      shadowTokens: [...new Map(inShadow.map((stub) => [stub.result, stub.savedTokens])).values()].reduce(
        (a, b) => a + b,
        0,
      ),
    };
  }

  #apply(sweep: Sweep): void {
    if (isInForce(sweep)) this.#request.history.adoptStubs(sweep.stubs);
  }

  /** Any failure here costs this sweep, and nothing else. */
  async #stubs(conversation: string): Promise<Stub[]> {
    const { store, shadow } = this.#setup;
    if (!(await this.#request.sweep?.isCacheCold(conversation))) return [];
    const drafts = await draftSweep(this.#request, conversation, this.#setup);
    if (!shadow) await storeOriginals(drafts, store);
    return drafts.map(({ stub }) => (shadow ? { ...stub, text: "" } : stub));
  }

  async #commit(proposed: Sweep): Promise<{ standing?: Sweep; isOurs: boolean }> {
    let error: unknown;
    const isOurs = await sweepsOf(this.#setup.store)
      .commit(proposed)
      .catch((thrown: unknown) => void (error = thrown));
    if (isOurs) return { standing: proposed, isOurs };
    const standing = (await this.#read([proposed.id])).get(proposed.id);
    if (!standing && isInForce(proposed) && isFreshcutError(error, "write-uncertain"))
      throw storeUnavailable(error);
    return { standing, isOurs: false };
  }

  #read(ids: readonly string[]): Promise<Map<string, Sweep>> {
    return sweepsOf(this.#setup.store)
      .read(ids)
      .catch((error: unknown) => Promise.reject(storeUnavailable(error)));
  }
}

/** Another branch, or another writer, may have stored some of them. A batch that loses a race is tried again without those. */
async function storeOriginals(drafts: readonly DraftStub[], store: Store): Promise<void> {
  let missing = new Map(drafts.map(({ admission }) => [admission.decision.id, admission]));
  for (let lostWith = Number.POSITIVE_INFINITY; missing.size > 0; lostWith = missing.size) {
    const stored = await store.read([...missing.keys()]);
    missing = new Map([...missing].filter(([id]) => !stored.has(id)));
    if (missing.size >= lostWith) throw new Error("The store refused a commit but holds no other decision.");
    if (missing.size === 0 || (await store.commit([...missing.values()]))) return;
  }
}
