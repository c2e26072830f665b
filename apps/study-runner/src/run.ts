import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Settings } from "@freshcut/cli";
import {
  adapterFor,
  confirm,
  pricesOf,
  printJson,
  printSheet,
  say,
  showProgress,
  UsageError,
} from "@freshcut/cli/internal";
import {
  hasPauses,
  type Models,
  modelName,
  type Plan,
  runStudy,
  type StudyOptions,
  startSimulator,
  studySheet,
} from "@freshcut/harness/study";
import { format } from "@freshcut/metrics/pages";
import { anthropic, compatible, openai } from "@freshcut/providers";
import { loadPlan, type PlanFlags } from "./load-plan.ts";
import { runTask } from "./run-task.ts";

interface Options extends PlanFlags {
  version: string;
  modelUrl?: string;
  maxCost?: number;
  yes?: boolean;
  json?: boolean;
}

/** Chat Completions has no ping, so a plan with pauses meets the simulator through its provider's own API. */
function simulatedMain(plan: Plan, origin: string, send: typeof fetch): ReturnType<typeof compatible> {
  const model = modelName(plan.model);
  const options = { fetch: send, baseURL: `${origin}/v1` };
  if (!hasPauses(plan)) return compatible(model, options);
  // Pings go out only with what looks like an API key.
  // Only a key in a metered form is pinged with.
  const apiKey = "sk-proj-simulated";
  return plan.model.startsWith("anthropic:")
    ? anthropic(model, { ...options, apiKey, baseURL: origin })
    : openai(model, { ...options, apiKey });
}

/** Keys are read when an adapter is made, so a plan with no optimizer needs none for it. */
function modelsFor(
  plan: Plan,
  { modelUrl }: Options,
  settings: Settings,
  simulator: string | undefined,
): Models {
  return {
    async connect(send) {
      const main = simulator
        ? simulatedMain(plan, simulator, send)
        : await adapterFor(
            plan.model,
            {
              fetch: send,
              baseURL: modelUrl,
              apiKey: process.env.FRESHCUT_MODEL_KEY || undefined,
            },
            settings,
          );
      if (main.converse) return { model: main.model, converse: main.converse.bind(main) };
      throw new UsageError(`The adapter of ${plan.model} has no converse method, which a main model needs.`);
    },
    optimizer: async () =>
      simulator
        ? compatible(modelName(plan.optimizer), { baseURL: `${simulator}/v1` })
        : adapterFor(
            plan.optimizer,
            {
              baseURL: settings.optimizerUrl,
              apiKey: process.env.FRESHCUT_OPTIMIZER_KEY || undefined,
            },
            settings,
          ),
  };
}

function duration(minutes: number): string {
  return minutes < 120 ? `${Math.ceil(minutes)} minute(s)` : `${(minutes / 60).toFixed(1)} hours`;
}

function approval(plan: Plan, { simulate, maxCost, yes }: Options): StudyOptions["approve"] {
  return async ({ conversations, cached, uncached, pauseMinutes }) => {
    const isKnown = Number.isFinite(cached);
    const estimate = isKnown
      ? `${format.usd(cached)} with a perfect cache, and ${format.usd(uncached)} with none`
      : "unknown";
    say(
      `${conversations} conversation(s) to run. Estimated cost${simulate ? " outside a simulation" : ""}: ${estimate}.`,
    );
    if (pauseMinutes > 0)
      say(
        simulate
          ? `Outside a simulation, the pauses take ${duration(pauseMinutes)}.`
          : `The pauses are waited out, which takes ${duration(pauseMinutes)}. Keep this machine awake.`,
      );
    if (maxCost === undefined) return simulate ? undefined : confirm("Run them with no --max-cost?", yes);
    if (!isKnown && plan.kind !== "tasks")
      throw new UsageError(
        "--max-cost cannot hold, since a model's price is unknown. Add it with --rates FILE.",
      );
    if (cached > maxCost) await confirm("That is over --max-cost. Run as many as fit?", yes);
  };
}

export async function run(name: string, options: Options, settings: Settings): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "freshcut-"));
  const simulator = options.simulate ? await startSimulator() : undefined;
  try {
    const plan = await loadPlan(name, options, scratch);
    const prices = await pricesOf(settings);
    const upstream = simulator?.origin ?? settings.upstream;
    const report = await runStudy(plan, {
      folder: options.out,
      models: modelsFor(plan, options, settings, simulator?.origin),
      simulated: simulator !== undefined,
      clock: simulator?.clock,
      prices,
      versions: { freshcut: options.version, node: process.version },
      maxCost: options.maxCost,
      approve: approval(plan, options),
      runTask: (task) =>
        runTask(task, {
          settings: { ...settings, upstream },
          prices,
          needsPrices: options.maxCost !== undefined,
        }),
      onProgress: showProgress,
    });
    if (options.json) printJson(report);
    else printSheet(studySheet([report], { brief: true }));
    say(`The whole report is ${join(options.out, "report.md")}, also as .html and .json.`);
  } finally {
    simulator?.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
