/** The room that some work holds. */
export interface Room {
  /** Gives back all but `bytes` of it. */
  shrinkTo(bytes: number): void;
  /** Gives it all back. Calling it again does nothing. */
  leave(this: void): void;
}

interface Waiter {
  bytes: number;
  enter(): void;
}

/** First come, first served. Work that is larger than all the room enters alone. */
class ByteQueue {
  readonly #maxBytes: number;
  readonly #waiting = new Set<Waiter>();
  #bytesInside = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  async enter(wanted: number, signal: AbortSignal): Promise<Room> {
    let bytes = Math.min(wanted, this.#maxBytes);
    await this.#wait(bytes, signal);
    const shrinkTo = (kept: number): void => {
      if (kept >= bytes) return;
      this.#bytesInside -= bytes - kept;
      bytes = kept;
      this.#letIn();
    };
    return { shrinkTo, leave: () => shrinkTo(0) };
  }

  #wait(bytes: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    return new Promise((enter, reject) => {
      const waiter = { bytes, enter };
      signal.addEventListener("abort", () => {
        if (!this.#waiting.delete(waiter)) return;
        reject(new Error("The client left."));
        this.#letIn();
      });
      this.#waiting.add(waiter);
      this.#letIn();
    });
  }

  #letIn(): void {
    for (const next of this.#waiting) {
      if (this.#bytesInside + next.bytes > this.#maxBytes) return;
      this.#waiting.delete(next);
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

  /** Waits for room, or rejects once `signal` fires. Work of unknown size has `Infinity` bytes. */
  enter(bytes: number, signal: AbortSignal): Promise<Room> {
    return (bytes > this.#largeBytes ? this.#large : this.#small).enter(bytes, signal);
  }
}
