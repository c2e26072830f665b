import { readFileSync } from "node:fs";
import { type ModelAdapter, modelOptimizer, type Optimizer, type Store } from "@freshcut/core";
import { kindsOfferedTo, messageOf } from "@freshcut/core/internal";
import type { Prices } from "@freshcut/metrics";
import { type AdapterOptions, anthropic, compatible, openai } from "@freshcut/providers";
import { loadPlugins, type Plugin } from "./plugins.ts";
import { readJsonFile } from "./read-json-file.ts";
import type { Settings } from "./settings/schema.ts";
import { say } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

const BUILT_IN: Required<Plugin>["adapters"] = {
  openai,
  anthropic,
  compatible(model, { baseURL, ...options }) {
    if (baseURL) return compatible(model, { ...options, baseURL });
    throw new UsageError(
      `compatible:${model} needs its server's URL, which ends in /v1. Pass --optimizer-url, or in a study --model-url.`,
    );
  },
};

/** The adapter for `PROVIDER:MODEL`, built in or from a plugin. */
export async function adapterFor(
  name: string,
  options: AdapterOptions,
  settings: Settings,
): Promise<ModelAdapter> {
  const makers = new Map(Object.entries({ ...BUILT_IN, ...(await loadPlugins(settings)).adapters }));
  const [, provider = "", model = ""] = /^([^:]+):(.+)$/.exec(name) ?? [];
  const make = makers.get(provider);
  if (make) return make(model, options);
  throw new UsageError(
    `"${name}" names no model. Write PROVIDER:MODEL, where PROVIDER is one of ${[...makers.keys()].join(", ")}.`,
  );
}

/** The price list, with the user's rates file on top. */
export async function pricesOf({ rates }: Settings): Promise<Prices> {
  const { priceList } = await import("@freshcut/metrics");
  return priceList(rates === undefined ? undefined : readJsonFile(rates));
}

function readInstructions(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    throw new UsageError(`Cannot read the instructions: ${messageOf(error)}. Correct --instructions.`);
  }
}

/** The optimizer that the settings name, if any. Its gate learns from `store`. */
export async function optimizerOf(
  settings: Settings,
  store?: Store,
  onNotice: (message: string) => void = say,
): Promise<Optimizer | undefined> {
  const { optimizer, optimizerUrl, instructions, effort, deadlineMs, inactivityMs } = settings;
  if (optimizer === undefined) return undefined;
  const { whenItPays } = await import("@freshcut/metrics");
  const apiKey = process.env.FRESHCUT_OPTIMIZER_KEY || undefined;
  return modelOptimizer(await adapterFor(optimizer, { baseURL: optimizerUrl, apiKey }, settings), {
    mode: settings.optimizerMode,
    source: settings.optimizeSource,
    inShadow: settings.optimizeInShadow,
    maxTokens: settings.optimizerMaxTokens,
    concurrency: settings.optimizerConcurrency,
    instructions: instructions && readInstructions(instructions),
    estimate:
      settings.optimize === "always"
        ? undefined
        : whenItPays({ prices: await pricesOf(settings), store, onNotice }),
    effort,
    deadlineMs,
    inactivityMs,
    onNotice,
  });
}

/** Says what leaves the machine for the optimizer. */
export function describeOptimizer(optimizer: Optimizer, { shadow }: Settings): string {
  const { adapter, mode, effort, estimate, inShadow } = optimizer;
  if (shadow && !inShadow)
    return `The optimizer ${adapter.model} is not called in shadow mode. Pass --optimize-in-shadow to call it.`;
  return `The optimizer ${adapter.model} (${mode}, effort ${effort}, ${estimate ? "when it pays" : "always"}) is sent your request, the call, and outputs of these kinds: ${kindsOfferedTo(optimizer).join(", ")}.`;
}
