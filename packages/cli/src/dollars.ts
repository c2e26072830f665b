import { format } from "@freshcut/metrics/pages";

const CENTS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
const HALF_A_CENT = 0.005;
/** What is left when equal sums are subtracted. */
const ROUNDING_ERROR = 1e-9;

/** Dollars and cents, as every live figure is shown. What would round to nothing is `<$0.01`. */
export function usd(value: number | undefined): string {
  if (value === undefined || !Number.isFinite(value)) return format.usd(value);
  if (Math.abs(value) < ROUNDING_ERROR) return CENTS.format(0);
  if (Math.abs(value) < HALF_A_CENT) return value < 0 ? "-<$0.01" : "<$0.01";
  return CENTS.format(value);
}
