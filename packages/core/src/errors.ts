/** Stable names for what can go wrong. */
export type ErrorCode =
  | "invalid-input"
  | "original-missing"
  | "store-unavailable"
  | "store-unreadable"
  | "write-uncertain"
  | "limit-exceeded";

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
