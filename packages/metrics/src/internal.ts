// For Freshcut's other packages, which always have this one's version. Any release may change it.
export { perToken, sumOf } from "./cost.ts";
export { seededRandom } from "./statistics.ts";
