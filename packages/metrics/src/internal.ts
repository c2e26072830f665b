// For Freshcut's other packages, which always have this one's version. Any release may change it.
export { perToken, sumOf } from "./cost.ts";
export { FEWEST_FOR_INTERVAL, seededRandom } from "./statistics.ts";
