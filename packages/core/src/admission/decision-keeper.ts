import { FreshcutError, isFreshcutError, messageOf } from "../errors.ts";
import type { Admission, Decision, Store } from "../store/store.ts";
import { asKept } from "./build-admission.ts";

type Written = { isSaved: boolean; error?: unknown };

export function storeUnavailable(cause: unknown): FreshcutError {
  return new FreshcutError(
    "store-unavailable",
    `Freshcut's store cannot say what was sent before, so this request was not forwarded. Try again. (${messageOf(cause)})`,
    { cause },
  );
}

/** Reads and writes decisions so that no failure of the store can change one. */
export class DecisionKeeper {
  readonly #store: Store;
  /** Outputs that went on whole while the store refused writes. They are saved once it takes them again. */
  readonly #unsaved = new Map<string, Admission>();

  constructor(store: Store) {
    this.#store = store;
  }

  async read(ids: readonly string[]): Promise<Decision[]> {
    if (ids.length === 0) return [];
    const stored = await this.#store
      .read(ids)
      .catch((error: unknown) => Promise.reject(storeUnavailable(error)));
    return ids.flatMap((id) => stored.get(id) ?? this.#unsaved.get(id)?.decision ?? []);
  }

  /** The receipt of a decision that only this process knows. */
  unsaved(id: string): Admission | undefined {
    return this.#unsaved.get(id);
  }

  /** Makes a batch final, and returns it. Returns nothing if another writer decided any of it first. */
  async commit(batch: readonly Admission[]): Promise<readonly Admission[] | undefined> {
    const ids = batch.map(({ decision }) => decision.id);
    if (ids.some((id) => this.#unsaved.has(id))) return undefined;
    const first = await this.#write(batch);
    if (first.isSaved) {
      await this.#saveBacklog();
      return batch;
    }
    if (!("error" in first)) return undefined;

    // Saving "kept" needs no file, and shuts out a write that is still on its way.
    const kept = batch.map((admission) => asKept(admission, "store-failed"));
    const second = await this.#write(kept);
    if (second.isSaved) return kept;
    if ((await this.read(ids)).length > 0) return undefined;
    if (isFreshcutError(first.error, "write-uncertain")) throw storeUnavailable(first.error);
    for (const admission of kept) this.#unsaved.set(admission.decision.id, admission);
    return kept;
  }

  async #write(batch: readonly Admission[]): Promise<Written> {
    try {
      return { isSaved: await this.#store.commit(batch) };
    } catch (error) {
      return { isSaved: false, error };
    }
  }

  async #saveBacklog(): Promise<void> {
    for (const [id, admission] of this.#unsaved) {
      if ("error" in (await this.#write([admission]))) return;
      this.#unsaved.delete(id);
    }
  }
}
