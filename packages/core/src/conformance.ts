/**
 * The tests that a store or a reducer of your own must pass. They work with any test runner.
 * @module @freshcut/core/conformance
 */
export type { ConformanceCase } from "./conformance/case.ts";
export { type ReducerSample, reducerConformance } from "./conformance/reducer.ts";
export { storeConformance } from "./conformance/store.ts";
export { sweepConformance } from "./conformance/sweeps.ts";
