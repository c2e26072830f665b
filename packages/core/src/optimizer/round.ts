import type { Draft } from "../admission/draft.ts";
import type { PendingRequest } from "../admission/request.ts";
import type { OptimizerStage, Setup } from "../admission/setup.ts";
import { TimeLimit } from "../waiting.ts";
import { consult, giveUp, type Question, questionFor } from "./consult.ts";
import type { OptimizerQueue } from "./optimizer-queue.ts";

const POLL_MS = 50;
/** A claim outlives its deadline by the time that a commit may take. */
const CLAIM_MARGIN_MS = 5000;

/** One request's use of the optimizer: one deadline, and one payer among all who got the same outputs. */
export class OptimizerRound implements OptimizerStage {
  readonly #request: PendingRequest;
  readonly #setup: Setup;
  readonly #queue: OptimizerQueue;
  readonly #claims: string[] = [];
  #deadline: TimeLimit | undefined;

  constructor(request: PendingRequest, setup: Setup, queue: OptimizerQueue) {
    this.#request = request;
    this.#setup = setup;
    this.#queue = queue;
  }

  async improve(drafts: readonly Draft[]): Promise<void> {
    const { optimizer } = this.#queue;
    const asked = drafts.map((draft) =>
      questionFor(draft, this.#request, this.#setup, optimizer).catch((error: unknown) =>
        giveUp(draft, error),
      ),
    );
    const questions = (await Promise.all(asked)).filter((question) => question !== undefined);
    if (questions.length === 0) return;

    this.#deadline ??= new TimeLimit(optimizer.deadlineMs, "the deadline", this.#request.signal);
    const { signal } = this.#deadline;
    const isOurs = this.#claim(questions, signal);
    const ask = async (question: Question): Promise<void> => {
      if (await isOurs) await consult(question, this.#request, this.#setup, this.#queue, signal);
    };
    await Promise.all(
      questions.map((question) => ask(question).catch((error: unknown) => giveUp(question.draft, error))),
    );
  }

  async end(): Promise<void> {
    this.#deadline?.end();
    // A claim that cannot be released expires.
    await Promise.allSettled(this.#claims.map((id) => this.#setup.store.release(id, this.#request.id)));
  }

  /** Resolves `true` once this request is the payer, and `false` once another has decided. */
  async #claim(questions: readonly Question[], signal: AbortSignal): Promise<boolean> {
    const { store } = this.#setup;
    const [id = ""] = questions.map(({ draft }) => draft.id).sort();
    for (;;) {
      signal.throwIfAborted();
      const isGranted =
        this.#claims.includes(id) ||
        (await store.claim(id, this.#request.id, this.#queue.optimizer.deadlineMs + CLAIM_MARGIN_MS));
      if (isGranted) this.#claims.push(id);
      if ((await store.read([id])).size > 0) return false;
      if (isGranted) return true;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
