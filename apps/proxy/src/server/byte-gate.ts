/** Gives the room back. Calling it again does nothing. */
export type Leave = () => void;

/** First come, first served. Work that is larger than all the room enters alone. */
class ByteQueue {
  readonly #maxBytes: number;
  readonly #waiting: { bytes: number; enter(): void }[] = [];
  #bytesInside = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  async enter(wanted: number): Promise<Leave> {
    let bytes = Math.min(wanted, this.#maxBytes);
    await new Promise<void>((enter) => {
      this.#waiting.push({ bytes, enter });
      this.#letIn();
    });
    return () => {
      this.#bytesInside -= bytes;
      bytes = 0;
      this.#letIn();
    };
  }

  #letIn(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      if (this.#bytesInside + next.bytes > this.#maxBytes) return;
      this.#waiting.shift();
      this.#bytesInside += next.bytes;
      next.enter();
    }
  }
}

/** Lets work in while its bytes fit. Large work has a queue of its own, so that small work never waits behind it. */
export class ByteGate {
  readonly #small: ByteQueue;
  readonly #large: ByteQueue;
  readonly #largeBytes: number;

  constructor({ queueBytes, largeBytes }: { queueBytes: number; largeBytes: number }) {
    this.#small = new ByteQueue(queueBytes);
    this.#large = new ByteQueue(queueBytes);
    this.#largeBytes = largeBytes;
  }

  /** Waits for room. Work of unknown size has `Infinity` bytes. */
  enter(bytes: number): Promise<Leave> {
    return (bytes > this.#largeBytes ? this.#large : this.#small).enter(bytes);
  }
}
