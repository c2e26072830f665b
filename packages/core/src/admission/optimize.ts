import { consult, giveUp, type Question, questionFor } from "../optimizer/consult.ts";
import type { ModelLine } from "../optimizer/model-line.ts";
import { TimeLimit } from "../optimizer/waiting.ts";
import type { Work } from "./decide.ts";
import type { Setup } from "./setup.ts";
import type { Turn } from "./turn.ts";

const POLL_MS = 50;
/** A claim outlives its deadline by the time that a commit may take. */
const CLAIM_MARGIN_MS = 5000;

/** One request's use of the optimizer: one deadline, and one payer among all who got the same outputs. */
export class OptimizerRound {
  readonly #turn: Turn;
  readonly #setup: Setup;
  readonly #line: ModelLine;
  readonly #claims: string[] = [];
  #deadline: TimeLimit | undefined;

  constructor(turn: Turn, setup: Setup, line: ModelLine) {
    this.#turn = turn;
    this.#setup = setup;
    this.#line = line;
  }

  /** Improves the works that are worth it. It never rejects: a failure is noted on the works that it cost. */
  async improve(works: readonly Work[]): Promise<void> {
    const [turn, setup, { optimizer }] = [this.#turn, this.#setup, this.#line];
    const asked = works.map((work) =>
      questionFor(work, turn, setup, optimizer).catch((error: unknown) => giveUp(work, error)),
    );
    const questions = (await Promise.all(asked)).filter((question) => question !== undefined);
    if (questions.length === 0) return;

    this.#deadline ??= new TimeLimit(optimizer.deadlineMs, "the deadline", turn.request.signal);
    const { signal } = this.#deadline;
    const isOurs = this.#claim(questions, signal);
    const ask = async (question: Question): Promise<void> => {
      if (await isOurs) await consult(question, turn, setup, this.#line, signal);
    };
    await Promise.all(
      questions.map((question) => ask(question).catch((error: unknown) => giveUp(question.work, error))),
    );
  }

  /** Call this after the commit, so that whoever waits finds the decisions. */
  async end(): Promise<void> {
    this.#deadline?.end();
    // A claim that cannot be released expires.
    await Promise.allSettled(this.#claims.map((id) => this.#setup.store.release(id, this.#turn.id)));
  }

  /** Resolves `true` once this request is the payer, and `false` once another has decided. */
  async #claim(questions: readonly Question[], signal: AbortSignal): Promise<boolean> {
    const { store } = this.#setup;
    const [id = ""] = questions.map(({ work }) => work.slot.id).sort();
    for (;;) {
      signal.throwIfAborted();
      const isGranted =
        this.#claims.includes(id) ||
        (await store.claim(id, this.#turn.id, this.#line.optimizer.deadlineMs + CLAIM_MARGIN_MS));
      if (isGranted) this.#claims.push(id);
      if ((await store.read([id])).size > 0) return false;
      if (isGranted) return true;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
