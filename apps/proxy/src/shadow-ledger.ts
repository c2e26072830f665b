import { appendFile, rename, stat } from "node:fs/promises";
import { type Pruner } from "@freshcut/core";
import { Lru, savedTokensOf } from "@freshcut/core/internal";
import type { ReadRequest } from "@freshcut/providers";

const ROTATE_BYTES = 5 * 1024 * 1024;
const REMEMBERED_DECISIONS = 50_000;

/** Writes down what the admissions and a stale pass would have done to live traffic. It holds no text of a conversation. */
export class ShadowLedger {
  readonly #pruner: Pruner;
  readonly #file: string;
  readonly #lastDecision = new Lru<string>(REMEMBERED_DECISIONS);
  #writing: Promise<unknown> = Promise.resolve();

  constructor(pruner: Pruner, file: string) {
    this.#pruner = pruner;
    this.#file = file;
  }

  /** Adds a request's new admissions, and those stale decisions that differ from the last request's. */
  async note({ entries, admitted }: ReadRequest): Promise<void> {
    const { ledger } = await this.#pruner.stalePass(entries, { dryRun: true, compactionFollows: true });
    const changed = ledger.filter(
      ({ id, decision }) => this.#lastDecision.get(id) !== this.#lastDecision.set(id, decision),
    );
    const decisions = [
      ...admitted.receipts.map((receipt) => ({
        pass: "admission",
        id: receipt.id,
        decision: receipt.steps.length > 0 ? "shorten" : "keep",
        reason: receipt.steps.map(({ name }) => name).join(", ") || receipt.reason,
        tokens: receipt.source.tokens,
        savedTokens: savedTokensOf(receipt),
      })),
      ...changed.map((decision) => ({ pass: "stale", ...decision })),
    ];
    const about = { at: Date.now(), conversation: admitted.conversation, request: admitted.id };
    const lines = decisions.map((decision) => `${JSON.stringify({ ...about, ...decision })}\n`).join("");
    const written = this.#writing.then(() => this.#append(lines));
    this.#writing = written.catch(() => {});
    await written;
  }

  async #append(lines: string): Promise<void> {
    if (lines === "") return;
    const found = await stat(this.#file).catch(() => undefined);
    if (found && found.size > ROTATE_BYTES) await rename(this.#file, `${this.#file}.1`);
    await appendFile(this.#file, lines, { mode: 0o600 });
  }
}
