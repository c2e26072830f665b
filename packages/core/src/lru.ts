/** A bound on the sum of the entries' sizes, beside that on their number. */
export interface SizeLimit<Value> {
  maxSize: number;
  sizeOf(this: void, value: Value): number;
}

/** A map that forgets its least recently used entries once it is full. */
export class Lru<Value> {
  readonly #entries = new Map<string, { value: Value; size: number }>();
  readonly #capacity: number;
  readonly #limit: SizeLimit<Value>;
  #size = 0;

  /** Makes an empty map that holds up to `capacity` entries. */
  constructor(capacity: number, limit: SizeLimit<Value> = { maxSize: 0, sizeOf: () => 0 }) {
    this.#capacity = capacity;
    this.#limit = limit;
  }

  /** Reads an entry, which counts as a use. */
  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value;
  }

  /** Writes an entry, and returns its value. One that is over the whole limit is not kept. */
  set(key: string, value: Value): Value {
    this.#delete(key);
    const size = this.#limit.sizeOf(value);
    if (size > this.#limit.maxSize) return value;
    this.#entries.set(key, { value, size });
    this.#size += size;
    // Finding the oldest key walks past every deleted one, so it waits until the map is full.
    if (!this.#isOverfull()) return value;
    for (const oldest of this.#entries.keys()) {
      if (!this.#isOverfull()) break;
      this.#delete(oldest);
    }
    return value;
  }

  #isOverfull(): boolean {
    return this.#entries.size > this.#capacity || this.#size > this.#limit.maxSize;
  }

  #delete(key: string): void {
    this.#size -= this.#entries.get(key)?.size ?? 0;
    this.#entries.delete(key);
  }
}
