import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@freshcut/core/internal";
import { parseJson } from "@freshcut/providers/internal";
import { number, object } from "@freshcut/providers/json";
import { type Batch, checkpointPath, type Deviation, isSealed, readBatch } from "./batch.ts";
import { judge } from "./gates.ts";
import { reportOf, type StudyReport } from "./report.ts";
import { brokenSeals, readSums, SUMS_FILE, sumsOf } from "./sums.ts";
import { trialsOf } from "./trials.ts";

/** A report that names no `intervalFrom` was sealed with intervals from this many pairs. */
const UNNAMED_INTERVAL_FROM = 2;

/** Where a stored value differs from the one computed now. A field that only a later version computes is no difference. */
function differences(stored: unknown, computed: unknown, path: string): string[] {
  if (typeof stored !== "object" || typeof computed !== "object" || !stored || !computed)
    return stored === computed
      ? []
      : [`${path}: stored ${JSON.stringify(stored)}, recomputed ${JSON.stringify(computed)}`];
  const keys = Object.keys(Array.isArray(stored) ? Object.assign([], stored, computed) : stored);
  return keys.flatMap((key) =>
    differences(Reflect.get(stored, key), Reflect.get(computed, key), `${path}.${key}`),
  );
}

async function recomputed(batch: Batch): Promise<string[]> {
  const { folder, manifest, checkpoints, cases } = batch;
  const found = trialsOf(manifest.plan).flatMap((trial) => {
    const checkpoint = checkpoints.get(trial.id);
    return checkpoint
      ? differences(
          checkpoint.verdict,
          judge(manifest.plan, trial, checkpoint, cases),
          `${checkpointPath(trial.id)} verdict`,
        )
      : [];
  });
  const stored = await readFile(join(folder, "report.json"), "utf8").catch(() => undefined);
  if (stored === undefined) return found;
  const sealed = parseJson(stored);
  const report = reportOf(batch, number(object(sealed).intervalFrom) ?? UNNAMED_INTERVAL_FROM);
  return [...found, ...differences(sealed, JSON.parse(JSON.stringify(report)), "report.json ")];
}

/** Recomputes a batch's hashes, grades and figures. Returns whatever differs. */
export async function auditStudy(folder: string): Promise<string[]> {
  if (!isSealed(folder)) return readBatch(folder).then(() => [`${SUMS_FILE}: it is missing`]);
  const [sealed, found] = [await readSums(folder), await sumsOf(folder)];
  return [
    ...brokenSeals(sealed, found),
    ...[...found.keys()]
      .filter((path) => !sealed.has(path))
      .map((path) => `${path}: it is not in ${SUMS_FILE}`),
    ...(await readBatch(folder).then(recomputed, (error: unknown) => [messageOf(error)])),
  ];
}

/** The figures of a batch, finished or not, and what did not go by its plan. */
export async function readStudy(folder: string): Promise<{ report: StudyReport; deviations: Deviation[] }> {
  const batch = await readBatch(folder);
  return { report: reportOf(batch), deviations: batch.deviations };
}
