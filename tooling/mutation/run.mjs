// Breaks core's guards in a seeded sample of ways, and prints each break that core's tests let pass.
import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";
import { mutantsIn, sampleRanges } from "./sample.mjs";

const FOLDERS = ["admission", "policy", "reducers/point"].map((name) => `packages/core/src/${name}`);

const { values } = parseArgs({
  options: { size: { type: "string", default: "80" }, seed: { type: "string", default: "1" } },
});
const size = Number(values.size);
if (!Number.isInteger(size) || size < 1) {
  console.error(`--size takes a number of mutants, such as 80, not "${values.size}".`);
  process.exit(2);
}

const mutants = await mutantsIn(FOLDERS);
console.error(`Drawing about ${size} of ${mutants.length} mutants, with seed ${values.seed}.`);
await new Stryker({
  mutate: sampleRanges(mutants, size, values.seed),
  plugins: [import.meta.resolve("@stryker-mutator/vitest-runner")],
  testRunner: "vitest",
  vitest: { configFile: "tooling/mutation/vitest.config.ts" },
  concurrency: 1,
  timeoutMS: 20_000,
  ignorePatterns: ["dist", "bundle", ".turbo", "/apps", "/docs"],
  disableTypeChecks: false,
  cleanTempDir: "always",
  reporters: ["clear-text", "progress-append-only"],
  clearTextReporter: { logTests: false, reportTests: false },
}).runMutationTest();
