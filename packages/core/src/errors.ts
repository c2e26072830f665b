/** Stable names for what can go wrong. */
export type ErrorCode =
  | "invalid-input"
  | "original-missing"
  | "store-unavailable"
  | "store-unreadable"
  | "write-uncertain"
  | "limit-exceeded";

/** What each code means, for the manual. */
export const ERROR_CODES: Record<ErrorCode, string> = {
  "invalid-input": "An argument, option or setting is wrong. The message names it. The command exits with 2.",
  "original-missing":
    "There is no original under that id: the output went on whole, the original was purged, or the id is wrong.",
  "store-unavailable":
    "The store cannot say what was sent before, so the request was not forwarded. A proxy answers 503; try again.",
  "store-unreadable": "The store is damaged, or a newer Freshcut wrote it.",
  "write-uncertain":
    "A write to the store got no clear answer, and may still land. A store of your own rejects with this code then.",
  "limit-exceeded": "The request is past a stated limit of size or depth. A proxy answers 413.",
};

/** A fault with a known cause. Expected outcomes, such as a kept output, are values instead. */
export class FreshcutError extends Error {
  /** Always `FreshcutError`. */
  override readonly name = "FreshcutError";
  /** What went wrong, for programs. The message says it for people. */
  readonly code: ErrorCode;

  /** Makes an error whose message names the cause and, where there is one, the fix. */
  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Whether `error` is a {@link FreshcutError}, also one from another copy of this package. */
export function isFreshcutError(error: unknown, code?: ErrorCode): error is FreshcutError {
  if (!(error instanceof Error) || error.name !== "FreshcutError") return false;
  return code === undefined || (error as FreshcutError).code === code;
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return error.errors.map(messageOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}
