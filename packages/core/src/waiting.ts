/** Settles as `work` does, or rejects as soon as `signal` fires. It does not trust `work` to notice. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** The reason of an abort that a time limit caused. */
export class TimeUp extends Error {}

/** A time limit. Its signal also fires with `outer`. */
export class TimeLimit {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #outer: AbortSignal | undefined;
  readonly #expire: () => void;
  readonly #ms: number;
  readonly #follow = (): void => this.#controller.abort(this.#outer?.reason);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ms: number, what: string, outer?: AbortSignal) {
    this.#ms = ms;
    this.#outer = outer;
    this.#expire = () => this.#controller.abort(new TimeUp(`${what} of ${ms} ms passed`));
    if (outer?.aborted) this.#follow();
    outer?.addEventListener("abort", this.#follow);
    this.#timer = setTimeout(this.#expire, ms);
  }

  restart(): void {
    clearTimeout(this.#timer);
    this.#timer &&= setTimeout(this.#expire, this.#ms);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#outer?.removeEventListener("abort", this.#follow);
  }
}

/** Lets a limited number of tasks run at once, in the order in which they came. */
export class Semaphore {
  #free: number;
  readonly #waiting: (() => void)[] = [];

  constructor(count: number) {
    this.#free = count;
  }

  /** Rejects without running `task` if `signal` fires while it waits. */
  async run<Result>(task: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const entered = this.#enter();
    try {
      await unlessAborted(entered, signal);
      return await task();
    } finally {
      void entered.then(() => this.#leave());
    }
  }

  async #enter(): Promise<void> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  #leave(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#free++;
  }
}

/** How long a user's async reducer or check may take on one output. */
const USER_CODE_MS = 10_000;

/** Awaits what a user's code returned, and rejects if that takes too long. */
export async function withinDeadline<Result>(work: Result | Promise<Result>): Promise<Result> {
  const limit = new TimeLimit(USER_CODE_MS, "the time limit");
  try {
    return await unlessAborted(Promise.resolve(work), limit.signal);
  } finally {
    limit.end();
  }
}
