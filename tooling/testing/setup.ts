import fc from "fast-check";

// FUZZ_RUNS and FUZZ_SEED make a longer or a different run of the same properties.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20_261_225),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
});
