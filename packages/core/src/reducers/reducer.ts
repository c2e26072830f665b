import type { ToolCall } from "../conversation.ts";
import type { Profile } from "../policy/policy.ts";
import type { OutputKind } from "../records/receipt.ts";
import type { LineRange } from "../store/queries.ts";

/** What a reducer is given. */
export interface ReducerInput {
  /** The output without the client's envelope, as the reducers before this one left it. */
  text: string;
  /** The call that made it. */
  call: ToolCall;
  /** What it was taken to be. */
  kind: OutputKind;
  /** The profile in force. It does not bind your reducer. */
  profile: Profile;
}

/**
 * A shorter form of an output.
 *
 * - `{ keep }` selects: these lines, counted from 1, are copied and the gaps are marked. Errors stay too.
 * - `{ text, restore }` folds: it is taken only if `restore(text)` gives the input back.
 * - `{ text }` rewrites: it needs the pruner's `recovery`, and receipts give its method as `summarize`.
 *   `says` is what the marker tells the model of it, such as `only the text of this page is shown`.
 */
export type Reduction =
  | { keep: readonly LineRange[] }
  | { text: string; restore?: (text: string) => string | Promise<string>; says?: string };

/**
 * Your own way to shorten outputs. It passes the same checks as Freshcut's, and is on the same receipts.
 *
 * @example
 * ```ts
 * const firstPage: Reducer = {
 *   name: "first-page",
 *   reduce: ({ call }) => (call.tool === "list_orders" ? { keep: [[1, 50]] } : undefined),
 * };
 * createPruner({ recovery, reducers: [firstPage] });
 * ```
 */
export interface Reducer {
  /** Goes on the receipt. */
  name: string;
  /** Returns nothing to leave the output alone. It may be async, for up to 10 seconds. */
  reduce(input: ReducerInput): Reduction | undefined | Promise<Reduction | undefined>;
}
