import type { Clock } from "@freshcut/core";

interface Timer {
  at: number;
  run: () => unknown;
}

/** A clock that keeps real time, can be put forward, and runs a timer only when told to. */
export class SteppedClock implements Clock {
  readonly #timers = new Set<Timer>();
  readonly #wait: ((ms: number) => Promise<unknown>) | undefined;
  #aheadMs = 0;

  /** With `wait`, the time until a moment is really spent. */
  constructor(wait?: (ms: number) => Promise<unknown>) {
    this.#wait = wait;
  }

  now(): number {
    return Date.now() + this.#aheadMs;
  }

  after(ms: number, run: () => unknown): () => void {
    const timer = { at: this.now() + ms, run };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Puts the clock forward, and never waits. */
  skip(ms: number): void {
    this.#aheadMs += Math.max(0, ms);
  }

  async goTo(moment: number): Promise<void> {
    await this.#wait?.(Math.max(0, moment - this.now()));
    this.skip(moment - this.now());
  }

  /** Goes to the earliest timer, if there is one, and resolves when its work is done. */
  async runNextTimer(): Promise<void> {
    const [timer] = [...this.#timers].sort((a, b) => a.at - b.at);
    if (!timer) return;
    await this.goTo(timer.at);
    if (this.#timers.delete(timer)) await timer.run();
  }
}
