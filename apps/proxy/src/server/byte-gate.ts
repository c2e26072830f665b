/** So much small work may wait outside its queue. */
const ASIDE_BYTES = 64 * 1024 * 1024;

/** The room that some work holds. */
export interface Room {
  /** Gives back all but `bytes` of it. */
  shrinkTo(this: void, bytes: number): void;
  /** Lets others in while this work only waits, as far as the bytes that are set aside allow. */
  stepAside(this: void): void;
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
  #freeAside: number;

  constructor(maxBytes: number, asideBytes: number = 0) {
    this.#maxBytes = maxBytes;
    this.#freeAside = asideBytes;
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
    let aside = 0;
    return {
      shrinkTo,
      stepAside: () => {
        if (bytes > this.#freeAside) return;
        this.#freeAside -= bytes;
        aside += bytes;
        shrinkTo(0);
      },
      leave: () => {
        this.#freeAside += aside;
        aside = 0;
        shrinkTo(0);
      },
    };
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
    this.#small = new ByteQueue(queueBytes, ASIDE_BYTES);
    this.#large = new ByteQueue(queueBytes);
    this.#largeBytes = largeBytes;
  }

  /** Waits for room, or rejects once `signal` fires. Work of unknown size has `Infinity` bytes. */
  enter(bytes: number, signal: AbortSignal): Promise<Room> {
    return (bytes > this.#largeBytes ? this.#large : this.#small).enter(bytes, signal);
  }
}
