import { messageOf } from "../errors.ts";
import { Semaphore, TimeLimit, TimeUp, unlessAborted } from "../waiting.ts";
import type { Completion, CompletionRequest } from "./adapter.ts";
import { Breaker } from "./breaker.ts";
import type { Optimizer } from "./optimizer.ts";

/** How a call ended. */
export type Ending = Completion | { status: "timed-out" | "cancelled" | "failed"; problem: string };

/** The calls to an optimizer's model, with all that lasts from one request to the next. */
export class OptimizerQueue {
  readonly optimizer: Optimizer;
  readonly #slots: Semaphore;
  readonly #breaker = new Breaker();
  readonly #refusals = new Set<number>();

  constructor(optimizer: Optimizer) {
    this.optimizer = optimizer;
    this.#slots = new Semaphore(optimizer.concurrency);
  }

  /** Waits for its turn, runs `before`, and asks. Rejects if no call was made. */
  call(
    question: Pick<CompletionRequest, "input" | "schema">,
    signal: AbortSignal,
    before: () => Promise<void>,
  ): Promise<Ending> {
    return this.#slots.run(async () => {
      if (!this.#breaker.admits()) throw new Error("paused after repeated failures");
      await before();
      const ending = await this.#ask(question, signal);
      if ("text" in ending) this.#breaker.succeeded();
      else if (ending.status !== "cancelled") this.#breaker.failed();
      return ending;
    }, signal);
  }

  async #ask(question: Pick<CompletionRequest, "input" | "schema">, outer: AbortSignal): Promise<Ending> {
    const { adapter, instructions, effort, inactivityMs } = this.optimizer;
    const silence = new TimeLimit(inactivityMs, "the inactivity bound", outer);
    const { signal } = silence;
    try {
      const asked = adapter.complete({
        ...question,
        instructions,
        effort,
        signal,
        onActivity: () => silence.restart(),
      });
      const { text, usage } = await unlessAborted(asked, signal);
      return { text: String(text), usage };
    } catch (error) {
      if (signal.reason instanceof TimeUp) return { status: "timed-out", problem: signal.reason.message };
      if (signal.aborted) return { status: "cancelled", problem: "the client left" };
      return { status: "failed", problem: this.#explain(error) };
    } finally {
      silence.end();
    }
  }

  #explain(error: unknown): string {
    const status = Number((error as { status?: unknown } | undefined)?.status);
    // A provider's answer to a bad key may quote the key.
    const problem = status === 401 ? "401 the key was refused" : messageOf(error);
    if ([400, 401, 403, 404, 422].includes(status) && !this.#refusals.has(status)) {
      this.#refusals.add(status);
      const { adapter, effort, onNotice } = this.optimizer;
      onNotice?.(
        `The provider refused the optimizer ${adapter.model} at effort ${effort}: ${problem}. Check the model, the effort and the key. Outputs go on without it.`,
      );
    }
    return problem;
  }
}
