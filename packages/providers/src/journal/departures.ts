import type { RequestRecord, Store } from "@freshcut/core";

const MAX_UNSAVED = 1000;

/**
 * Records each request before it goes out, since other replicas, and this one after a crash, must know that it used the
 * cache. A record that the store refuses is saved once the store takes writes again.
 */
export class Departures {
  readonly #store: Store;
  /** Oldest first. */
  readonly #unsaved = new Set<RequestRecord>();

  constructor(store: Store) {
    this.#store = store;
  }

  async note(record: RequestRecord): Promise<void> {
    try {
      await this.#store.save("requests", record);
    } catch {
      this.#unsaved.add(record);
      const [oldest] = this.#unsaved;
      if (oldest && this.#unsaved.size > MAX_UNSAVED) this.#unsaved.delete(oldest);
      return;
    }
    await this.catchUp();
  }

  /** Saves what is left, and resolves with whether the store now knows every request. */
  async catchUp(): Promise<boolean> {
    try {
      for (const record of this.#unsaved) {
        // Its reply may have saved a fuller one.
        if (!(await this.#store.get("requests", record.id))) await this.#store.save("requests", record);
        this.#unsaved.delete(record);
      }
      return true;
    } catch {
      return false;
    }
  }
}
