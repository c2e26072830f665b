import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FreshcutError, modelOptimizer, type PrunerOptions } from "@freshcut/core";
import { messageOf, sha256 } from "@freshcut/core/internal";
import type { Prices } from "@freshcut/metrics";
import { toHtml, toMarkdown } from "@freshcut/metrics/pages";
import { type Batch, BatchWriter, isSealed, type Manifest } from "./batch.ts";
import { casesFor } from "./cases.ts";
import type { Evidence } from "./checkpoint.ts";
import { converse, type Models, treatmentOf } from "./converse.ts";
import { judge } from "./gates.ts";
import { modelName, type Plan, type PlanOf } from "./plan.ts";
import { instructionsOf } from "./prompts.ts";
import { reportOf, type StudyReport } from "./report.ts";
import { studySheet } from "./sheet.ts";
import { estimateCost, spentOn, spentSoFar, usesOptimizer } from "./spending.ts";
import { type Trial, trialsOf } from "./trials.ts";

const PROBE_MS = 120_000;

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
  /** The prices to seal. */
  prices: Prices;
  /** The versions to seal. */
  versions: Record<string, string>;
  /** No request starts once the batch has cost this many dollars. */
  maxCost?: number;
  /** Asked before the first call, with the estimated dollars of what is left. It rejects to stop. */
  approve?(left: { conversations: number; cached: number; uncached: number }): Promise<void>;
  /** Runs an agent on a task. Only a `tasks` plan needs it. */
  runTask?(run: TaskRun): Promise<Evidence>;
  /** Called before each conversation, and at the end. */
  onProgress?(done: number, total: number, next: string): void;
}

function manifestOf(plan: Plan, { simulated, prices, versions }: StudyOptions): Manifest {
  const models = [modelName(plan.model), modelName(plan.optimizer), ...plan.project];
  const rates = models.flatMap((model) =>
    [prices(model)].flatMap((found) => (found ? [[model, found] as const] : [])),
  );
  const unused = { model: "", complete: () => Promise.reject() };
  const instructions = {
    ...(plan.kind !== "tasks" && { agent: instructionsOf(plan.promptTokens) }),
    select: modelOptimizer(unused, { mode: "select" }).instructions,
    summarize: modelOptimizer(unused, { mode: "summarize" }).instructions,
  };
  const instructionHashes = Object.fromEntries(
    Object.entries(instructions).map(([name, text]) => [name, sha256(text)]),
  );
  return {
    v: 1,
    sealedAt: new Date().toISOString(),
    simulated,
    plan,
    rates: Object.fromEntries(rates),
    versions,
    instructionHashes,
  };
}

/** The part of a manifest that makes it the same study. A task's folder is sealed, so its source may move. */
function identityOf({ plan, simulated, instructionHashes }: Manifest): unknown {
  return JSON.parse(
    JSON.stringify({ plan, simulated, instructionHashes }, (key, value) =>
      key === "folder" ? undefined : value,
    ),
  );
}

/** The batch to go on with. One of another plan gives way only if it never started a conversation. */
async function resume(manifest: Manifest, folder: string): Promise<BatchWriter | undefined> {
  const writer = await BatchWriter.resume(folder);
  if (isDeepStrictEqual(identityOf(writer.batch.manifest), identityOf(manifest))) return writer;
  if (await writer.discardIfUnused()) return undefined;
  throw new FreshcutError(
    "invalid-input",
    `${folder} holds a batch with another plan, mode or instructions. Repeat its command exactly, or name a new folder.`,
  );
}

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Marks the batch as running, and notes a run that was killed. Returns the way to remove the mark. */
async function markRunning(writer: BatchWriter): Promise<() => Promise<void>> {
  const file = join(writer.batch.folder, "running");
  const earlier = Number(await readFile(file, "utf8").catch(() => 0));
  if (earlier && isAlive(earlier))
    throw new Error(`Process ${earlier} is running this batch. If it is not, delete ${file}.`);
  await writeFile(file, String(process.pid));
  if (earlier)
    await writer.deviate(
      "A run was killed. Its unfinished conversation starts again, and what that had cost is unknown.",
    );
  return () => rm(file);
}

/** One short call to each model, at each effort, so that a wrong key or name costs no conversation. */
async function probe(plan: Plan, trials: readonly Trial[], models: Models): Promise<void> {
  const asked = {
    instructions: "Reply with a few characters of JSON.",
    signal: AbortSignal.timeout(PROBE_MS),
  };
  if (plan.kind !== "tasks")
    await (await models.connect(fetch)).converse({
      ...asked,
      effort: plan.effort,
      tools: [],
      messages: [{ role: "user", text: "Ready?" }],
    });
  const schema = {
    type: "object",
    properties: { ok: { type: "boolean" } },
    required: ["ok"],
    additionalProperties: false,
  };
  for (const effort of new Set(
    trials.filter(usesOptimizer).map(({ condition }) => condition.optimizerEffort),
  ))
    await (await models.optimizer()).complete({ ...asked, effort, schema, input: "Ready?", onActivity() {} });
}

async function evidenceOf(
  batch: Batch,
  trial: Trial,
  options: StudyOptions,
  onRequest: TaskRun["onRequest"],
): Promise<Evidence> {
  const { plan } = batch.manifest;
  if (plan.kind !== "tasks") return converse(batch, plan, trial, options.models, onRequest);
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
    await options.approve?.({ conversations: left.length, ...estimateCost(plan, left, prices) });

  const writer = resumed ?? (await BatchWriter.seal(folder, manifest, casesFor(plan)));
  const unmark = await markRunning(writer);
  try {
    if (left.length > 0 && !isDeepStrictEqual(writer.batch.manifest.versions, versions))
      await writer.deviate(`It went on under other versions: ${JSON.stringify(versions)}`);
    if (left.length > 0) {
      await probe(plan, left, models).catch((error: unknown) => {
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
