/**
 * The tests that every wire format and model adapter must pass. They work with any test runner.
 * @module @freshcut/providers/conformance
 */

export { type AdapterSamples, adapterConformance } from "./conformance/adapter.ts";
export { type SampleStep, type WireSamples, wireFormatConformance } from "./conformance/wire-format.ts";
