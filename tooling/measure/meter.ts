import { type Entry } from "@freshcut/core";
import { textOf } from "@freshcut/core/internal";
import { priceList } from "@freshcut/metrics";
import { sumOf } from "@freshcut/metrics/internal";
import { billFor } from "../../packages/harness/src/replay/bill.ts";
import { RECOVERY_CALL_TOKENS } from "../../packages/harness/src/replay/sender.ts";
import type { Scale, Step } from "../../packages/harness/src/replay/steps.ts";

const prices = priceList();

/** The bill of one branch, at a provider whose cache always holds the request before. */
export class Meter {
  /** In units of one uncached input token. */
  units: number = 0;
  readonly #scale: Scale;
  #last: { text: string; tokens: number }[] = [];
  #promptTokens = 0;
  #readBackTokens = 0;

  constructor(scale: Scale) {
    this.#scale = scale;
  }

  /** Charges a request, and gives how many of its first entries were cached. */
  charge(entries: readonly Entry[], { omittedTokens, outputTokens, model }: Step): number {
    const texts = entries.map(textOf);
    const firstNew = texts.findIndex((text, index) => text !== this.#last[index]?.text);
    const old = this.#last.slice(0, firstNew < 0 ? texts.length : firstNew);
    const added = texts.slice(old.length).map((text) => ({ text, tokens: this.#scale.ofText(text) }));
    const request = {
      cached: sumOf(old, ({ tokens }) => tokens) + this.#readBackTokens,
      written: sumOf(added, ({ tokens }) => tokens),
      output: outputTokens,
    };
    request[this.#last.length === 0 ? "written" : "cached"] += omittedTokens;
    this.units += billFor(request, model, prices).units;
    this.#promptTokens = request.cached + request.written;
    this.#last = [...old, ...added];
    return old.length;
  }

  /** Charges one more request, which reads originals back. They stay in the prompt until `forgetOriginals`. */
  readBack(originals: readonly Entry[], { model }: Step): void {
    const written = sumOf(originals, this.#scale.of);
    this.units += billFor(
      { cached: this.#promptTokens, written, output: RECOVERY_CALL_TOKENS },
      model,
      prices,
    ).units;
    this.#readBackTokens += written;
  }

  forgetOriginals(): void {
    this.#readBackTokens = 0;
  }
}
