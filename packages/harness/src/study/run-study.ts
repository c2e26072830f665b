import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FreshcutError, type PrunerOptions } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import type { Prices } from "@freshcut/metrics";
import { toHtml, toMarkdown } from "@freshcut/metrics/pages";
import { type Batch, BatchWriter, isSealed } from "./batch.ts";
import { casesFor } from "./cases.ts";
import type { Evidence } from "./checkpoint.ts";
import { converse, type Models, treatmentOf } from "./converse.ts";
import { judge } from "./gates.ts";
import type { Plan, PlanOf } from "./plan.ts";
import { probeModels } from "./probe-models.ts";
import { reportOf, type StudyReport } from "./report.ts";
import { markRunning } from "./run-mark.ts";
import { manifestOf, resume } from "./sealing.ts";
import { studySheet } from "./sheet.ts";
import { estimateCost, minutesPaused, spentOn, spentSoFar } from "./spending.ts";
import type { StudyClock } from "./study-clock.ts";
import { type Trial, trialsOf } from "./trials.ts";

/** One run of one task. */
export interface TaskRun extends Pick<PlanOf<"tasks">, "agent" | "timeoutSeconds"> {
  /** The task. Its folder is the sealed one, which must be copied and not changed. */
  task: PlanOf<"tasks">["tasks"][number];
  /** The ON arm's policy. Absent for OFF. */
  treatment?: PrunerOptions;
  /** Call this after each request. It throws once the budget is spent. */
  onRequest(this: void, soFar: Evidence): void;
}

/** How a study runs. */
export interface StudyOptions {
  /** Where the batch goes. If it holds one already, that one goes on. */
  folder: string;
  /** The way to the models. */
  models: Models;
  /** The models are the simulator's, which every table then says. */
  simulated: boolean;
  /** The time in which pauses pass. Give the simulator's; by default a pause is really waited out. */
  clock?: StudyClock;
  /** The prices to seal. */
  prices: Prices;
  /** The versions to seal. */
  versions: Record<string, string>;
  /** No request starts once the batch has cost this many dollars. */
  maxCost?: number;
  /** Asked before the first call, with the estimated dollars of what is left, and its pauses. It rejects to stop. */
  approve?(left: {
    conversations: number;
    cached: number;
    uncached: number;
    pauseMinutes: number;
  }): Promise<void>;
  /** Runs an agent on a task. Only a `tasks` plan needs it. */
  runTask?(run: TaskRun): Promise<Evidence>;
  /** Called before each conversation, and at the end. */
  onProgress?(done: number, total: number, next: string): void;
}

async function evidenceOf(
  batch: Batch,
  trial: Trial,
  options: StudyOptions,
  onRequest: TaskRun["onRequest"],
): Promise<Evidence> {
  const { plan } = batch.manifest;
  if (plan.kind !== "tasks") return converse(batch, plan, trial, options, onRequest);
  const task = plan.tasks.find(({ name }) => name === trial.subject);
  if (!task || !options.runTask)
    throw new FreshcutError("invalid-input", "A tasks plan needs the option runTask.");
  return options.runTask({
    ...plan,
    task: { ...task, folder: join(batch.folder, "tasks", task.name) },
    treatment: trial.arm === "ON" ? await treatmentOf(plan, trial.condition, options.models) : undefined,
    onRequest,
  });
}

async function runTrial(writer: BatchWriter, trial: Trial, options: StudyOptions): Promise<void> {
  const { batch } = writer;
  const { maxCost = Number.POSITIVE_INFINITY } = options;
  const before = spentSoFar(batch);
  let latest: Evidence | undefined;
  const spent = (): number => (latest ? spentOn(latest, batch.manifest) : 0);
  const checkBudget = (soFar?: Evidence): void => {
    latest = soFar;
    if (before + spent() >= maxCost) throw new Error(`the batch has reached its limit of $${maxCost}`);
  };
  try {
    checkBudget();
    const evidence = await evidenceOf(batch, trial, options, checkBudget);
    await writer.checkpoint(trial.id, {
      v: 1,
      verdict: judge(batch.manifest.plan, trial, evidence, batch.cases),
      ...evidence,
    });
  } catch (error) {
    await writer.deviate(`${trial.id} stopped: ${messageOf(error)}`, spent());
    throw new Error(
      `Stopped at ${trial.id}: ${messageOf(error).replace(/\.$/, "")}. Finished conversations are kept, and the same command goes on from here.`,
      { cause: error },
    );
  }
}

/** Runs a plan as a sealed batch, or what is left of it, and writes its reports. */
export async function runStudy(plan: Plan, options: StudyOptions): Promise<StudyReport> {
  const { folder, models, prices, versions } = options;
  const manifest = manifestOf(plan, options);
  const resumed = isSealed(folder) ? await resume(manifest, folder) : undefined;
  const trials = trialsOf(plan);
  const left = trials.filter(({ id }) => !resumed?.batch.checkpoints.has(id));
  if (left.length > 0)
    await options.approve?.({
      conversations: left.length,
      pauseMinutes: minutesPaused(plan, left),
      ...estimateCost(plan, left, prices),
    });

  const writer = resumed ?? (await BatchWriter.seal(folder, manifest, casesFor(plan)));
  const unmark = await markRunning(writer);
  try {
    if (left.length > 0 && !isDeepStrictEqual(writer.batch.manifest.versions, versions))
      await writer.deviate(`It went on under other versions: ${JSON.stringify(versions)}`);
    if (left.length > 0) {
      await probeModels(plan, left, models).catch((error: unknown) => {
        throw new Error(
          `A model did not answer the probe, so no conversation was started: ${messageOf(error)}`,
          { cause: error },
        );
      });
    }
    for (const trial of left) {
      options.onProgress?.(writer.batch.checkpoints.size, trials.length, trial.id);
      await runTrial(writer, trial, options);
    }
    const report = reportOf(writer.batch);
    const sheet = studySheet([report]);
    await writer.write("report.json", `${JSON.stringify(report, null, 1)}\n`);
    await writer.write("report.md", toMarkdown(sheet));
    await writer.write("report.html", await toHtml(sheet));
    return report;
  } finally {
    options.onProgress?.(trials.length, trials.length, "");
    await unmark();
  }
}
