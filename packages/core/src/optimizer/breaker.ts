const FAILURES_TO_OPEN = 3;
const PAUSE_MS = 60_000;

/** Stops calls to a provider that keeps failing, and lets one through after a pause to see if it is back. */
export class Breaker {
  #failures = 0;
  #openUntil = 0;

  /** Whether a call may start now. */
  admits(): boolean {
    if (Date.now() < this.#openUntil) return false;
    if (this.#failures >= FAILURES_TO_OPEN) this.#openUntil = Date.now() + PAUSE_MS;
    return true;
  }

  succeeded(): void {
    this.#failures = 0;
    this.#openUntil = 0;
  }

  failed(): void {
    if (++this.#failures >= FAILURES_TO_OPEN) this.#openUntil = Date.now() + PAUSE_MS;
  }
}
