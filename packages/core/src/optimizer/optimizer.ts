import { z } from "zod";
import { parseOptions } from "../options.ts";
import type { Forecast, OutputKind } from "../records/receipt.ts";
import type { Effort, ModelAdapter } from "./adapter.ts";
import { INSTRUCTIONS } from "./prompt.ts";

/** An output that the optimizer could be asked to shorten. */
export interface Offer {
  /** Its size after the local reducers. */
  tokens: number;
  /** The size of the optimizer's whole prompt. */
  promptTokens: number;
  /** Roughly the size of the conversation, which a recovery would send once more. */
  contextTokens: number;
  /** The agent's model, if the request names one. */
  mainModel?: string;
  /** The optimizer's model. */
  model: string;
  /** What it would be asked to do. */
  mode: "select" | "summarize";
  /** How hard it would think. */
  effort: Effort;
}

/** Says whether a call would pay. `whenItPays` in `@freshcut/metrics` is one. */
export type Estimate = (offer: Offer) => Forecast | Promise<Forecast>;

/** A model that shortens outputs after the local reducers, and the rules for calling it. */
export interface Optimizer {
  /** The way to the model. */
  adapter: ModelAdapter;
  /** `select` names lines to copy, and `summarize` writes a text. Default: `select`. */
  mode: "select" | "summarize";
  /** Default: `low`. */
  effort: Effort;
  /** The system prompt. Its hash goes on each attempt. */
  instructions: string;
  /** Offer it source and diffs too. Default: false. */
  source: boolean;
  /** Call it in shadow mode too, where it costs money and saves none. Default: false. */
  inShadow: boolean;
  /** The time for all of one request's calls. Default: 20,000. */
  deadlineMs: number;
  /** The longest silence within one call. Default: 180,000. */
  inactivityMs: number;
  /** Calls at once. Default: 4. */
  concurrency: number;
  /** An output whose prompt is larger is left as it is. Default: 100,000. */
  maxTokens: number;
  /** Default: every call is made. */
  estimate?: Estimate;
  /** Told, once each, of problems that the user can mend, such as a refused model or effort. */
  onNotice?: (message: string) => void;
}

/** Every field of an {@link Optimizer} but its adapter, and all optional. */
export type OptimizerOptions = Partial<Omit<Optimizer, "adapter">>;

/** Timers overflow past this. */
const duration = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const optionsSchema = z.object({
  mode: z.enum(["select", "summarize"]).default("select"),
  effort: z.enum(["none", "low", "medium", "high", "xhigh", "max"]).default("low"),
  instructions: z.string().min(1).optional(),
  source: z.boolean().default(false),
  inShadow: z.boolean().default(false),
  deadlineMs: duration.default(20_000),
  inactivityMs: duration.default(180_000),
  concurrency: z.int().min(1).default(4),
  maxTokens: z.int().min(1).default(100_000),
});

/**
 * Makes an optimizer, for `createPruner`.
 *
 * @example
 * ```ts
 * const pruner = createPruner({ recovery, optimizer: modelOptimizer(adapter, { effort: "none" }) });
 * ```
 */
export function modelOptimizer(adapter: ModelAdapter, options: OptimizerOptions = {}): Optimizer {
  const parsed = parseOptions(optionsSchema, options);
  const { estimate, onNotice } = options;
  return {
    ...parsed,
    instructions: parsed.instructions ?? INSTRUCTIONS[parsed.mode],
    adapter,
    estimate,
    onNotice,
  };
}

/** The kinds of output that an optimizer is sent. `mixed` may hold source. */
export function kindsOfferedTo({ source }: Optimizer): OutputKind[] {
  return [
    "log",
    "search",
    "listing",
    "data",
    "prose",
    ...(source ? (["source", "diff", "mixed"] as const) : []),
  ];
}
