import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { Instrumenter } from "@stryker-mutator/instrumenter";

const silent = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => `${folder}/${name}`);
}

/** The mutants that lie within one line. A block's range would bring along every mutant inside it. */
export async function mutantsIn(folders) {
  const files = folders
    .flatMap(sourcesIn)
    .map((name) => ({ name, content: readFileSync(name, "utf8"), mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const { mutants } = await new Instrumenter(silent).instrument(files, options);
  return mutants.filter(({ location }) => location.start.line === location.end.line);
}

/** A mutant's place as Stryker's `mutate` option takes it: `src/a.ts:12:4-12:30`. */
function rangeOf({ fileName, location: { start, end } }) {
  return `${fileName}:${start.line + 1}:${start.column}-${end.line + 1}:${end.column}`;
}

function liesWithin(inner, outer) {
  return (
    inner.fileName === outer.fileName &&
    inner.location.start.line === outer.location.start.line &&
    inner.location.start.column >= outer.location.start.column &&
    inner.location.end.column <= outer.location.end.column
  );
}

/** Ranges that hold at least `size` of the mutants. Stryker tries all that are in a range, so there may be a few more. */
export function sampleRanges(mutants, size, seed) {
  const lotOf = (mutant) =>
    createHash("sha256")
      .update(`${seed} ${rangeOf(mutant)}`)
      .digest("hex");
  const shuffled = mutants.toSorted((a, b) => lotOf(a).localeCompare(lotOf(b)));
  const ranges = new Set();
  const sampled = new Set();
  for (const drawn of shuffled) {
    if (sampled.size >= size) break;
    ranges.add(rangeOf(drawn));
    for (const mutant of mutants) if (liesWithin(mutant, drawn)) sampled.add(mutant);
  }
  return [...ranges];
}
