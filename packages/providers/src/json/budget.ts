import { type Extent, extentOf } from "./scan.ts";

/** Past this depth a walk of the value may overflow the stack. A parsed `{}` takes some 25 times its bytes in memory. */
export const JSON_LIMITS: Extent = { depth: 256, values: 1_000_000 };

/** Holds several JSON texts to the limits together, since many small ones cost as much as one large one. */
export class JsonBudget {
  #valuesLeft = JSON_LIMITS.values;

  /** Whether `text` may be parsed. If so, its values are taken from the budget. */
  take(text: string): boolean {
    const { depth, values } = extentOf(Buffer.from(text), { ...JSON_LIMITS, values: this.#valuesLeft });
    if (depth > JSON_LIMITS.depth || values > this.#valuesLeft) return false;
    this.#valuesLeft -= values;
    return true;
  }
}
