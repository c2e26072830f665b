/** Tells the time, and waits. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls `run` once `ms` have passed, without keeping the process alive. Returns a function that cancels it. */
  after(ms: number, run: () => unknown): () => void;
}

/** The machine's own clock. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    // Outside Node a timer is a number.
    timer.unref?.();
    return () => clearTimeout(timer);
  },
};
