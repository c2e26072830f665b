import type { Models } from "./converse.ts";
import type { Plan } from "./plan.ts";
import { usesOptimizer } from "./spending.ts";
import type { Trial } from "./trials.ts";

const PROBE_MS = 120_000;

/** One short call to each model, at each effort, so that a wrong key or name costs no conversation. */
export async function probeModels(plan: Plan, trials: readonly Trial[], models: Models): Promise<void> {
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
