/** A map that forgets its least recently used entry once it is full. */
export class Lru<Value> {
  readonly #entries = new Map<string, Value>();
  readonly #capacity: number;

  /** Makes an empty map that holds up to `capacity` entries. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Reads an entry, which counts as a use. */
  get(key: string): Value | undefined {
    const value = this.#entries.get(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }

  /** Writes an entry, and returns its value. */
  set(key: string, value: Value): Value {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    // Finding the oldest key walks past every deleted one, so it waits until the map is full.
    if (this.#entries.size <= this.#capacity) return value;
    for (const oldest of this.#entries.keys()) {
      if (this.#entries.size <= this.#capacity) break;
      this.#entries.delete(oldest);
    }
    return value;
  }
}
