import { isDeepStrictEqual } from "node:util";
import { FreshcutError, modelOptimizer } from "@freshcut/core";
import { sha256 } from "@freshcut/core/internal";
import type { Prices } from "@freshcut/metrics";
import { BatchWriter, type Manifest } from "./batch.ts";
import { modelName, type Plan } from "./plan.ts";
import { instructionsOf } from "./prompts.ts";

export function manifestOf(
  plan: Plan,
  { simulated, prices, versions }: Pick<Manifest, "simulated" | "versions"> & { prices: Prices },
): Manifest {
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
export async function resume(manifest: Manifest, folder: string): Promise<BatchWriter | undefined> {
  const writer = await BatchWriter.resume(folder);
  if (isDeepStrictEqual(identityOf(writer.batch.manifest), identityOf(manifest))) return writer;
  if (await writer.discardIfUnused()) return undefined;
  throw new FreshcutError(
    "invalid-input",
    `${folder} holds a batch with another plan, mode or instructions. Repeat its command exactly, or name a new folder.`,
  );
}
