import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { FreshcutError } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import { object } from "@freshcut/providers/json";
import { z } from "zod";
import { type Cases, casesSchema } from "./cases.ts";
import { type Checkpoint, checkpointSchema, ratesSchema } from "./checkpoint.ts";
import { parsePlan } from "./plan.ts";
import { brokenSeals, hashOf, readSums, SUMS_FILE, type Sums, sumsOf, sumsText } from "./sums.ts";
import { trialsOf } from "./trials.ts";

const MANIFEST = "manifest.json";

const manifestSchema = z.object({
  v: z.literal(1),
  sealedAt: z.string(),
  simulated: z.boolean(),
  plan: z.unknown().transform(parsePlan),
  rates: ratesSchema,
  versions: z.record(z.string(), z.string()),
  instructionHashes: z.record(z.string(), z.string()),
});
const deviationSchema = z.object({ at: z.string(), what: z.string(), usd: z.number().optional() });

/** What is fixed before a batch's first call. */
export type Manifest = z.infer<typeof manifestSchema>;
/** Something that did not go by the plan, with the dollars that it wasted. */
export type Deviation = z.infer<typeof deviationSchema>;

/** A batch as it stands on disk. */
export interface Batch {
  folder: string;
  manifest: Manifest;
  cases: Cases;
  checkpoints: Map<string, Checkpoint>;
  deviations: Deviation[];
}

export const isSealed = (folder: string): boolean => existsSync(join(folder, SUMS_FILE));
export const checkpointPath = (id: string): string => `checkpoints/${id}.json`;
const deviationPath = (index: number): string => `deviations/${index + 1}.json`;

async function readPart<Part>(folder: string, path: string, schema: z.ZodType<Part>): Promise<Part> {
  try {
    const value: unknown = JSON.parse(await readFile(join(folder, path), "utf8"));
    if (Number(object(value).v) > 1) throw new Error("a newer Freshcut wrote it. Upgrade Freshcut");
    const { data, error } = schema.safeParse(value);
    if (error) throw new Error(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
    return data;
  } catch (error) {
    throw new FreshcutError("store-unreadable", `Cannot read ${join(folder, path)}: ${messageOf(error)}.`);
  }
}

export async function readBatch(folder: string): Promise<Batch> {
  if (!existsSync(join(folder, MANIFEST)))
    throw new FreshcutError(
      "invalid-input",
      `${folder} holds no batch. Name a folder that \`freshcut study run --out\` wrote.`,
    );
  const manifest = await readPart(folder, MANIFEST, manifestSchema);
  const batch: Batch = {
    folder,
    manifest,
    cases: await readPart(folder, "fixtures.json", casesSchema),
    checkpoints: new Map(),
    deviations: [],
  };
  for (const { id } of trialsOf(manifest.plan)) {
    if (existsSync(join(folder, checkpointPath(id))))
      batch.checkpoints.set(id, await readPart(folder, checkpointPath(id), checkpointSchema));
  }
  while (existsSync(join(folder, deviationPath(batch.deviations.length))))
    batch.deviations.push(await readPart(folder, deviationPath(batch.deviations.length), deviationSchema));
  return batch;
}

/** Adds files to a batch. Each appears whole or not at all, and the sums follow it, so a kill at any moment does no harm. */
export class BatchWriter {
  private constructor(
    readonly batch: Batch,
    private readonly sums: Sums,
  ) {}

  static async seal(folder: string, manifest: Manifest, cases: Cases): Promise<BatchWriter> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if ((await readdir(folder)).length > 0)
      throw new FreshcutError(
        "invalid-input",
        `${folder} is not empty, and holds no sealed batch. Name a new folder.`,
      );
    for (const task of manifest.plan.kind === "tasks" ? manifest.plan.tasks : [])
      await cp(task.folder, join(folder, "tasks", task.name), { recursive: true, verbatimSymlinks: true });
    await writeFile(join(folder, "fixtures.json"), JSON.stringify(cases, null, 1));
    const writer = new BatchWriter(
      { folder, manifest, cases, checkpoints: new Map(), deviations: [] },
      await sumsOf(folder),
    );
    await writer.write(MANIFEST, JSON.stringify(manifest, null, 1));
    return writer;
  }

  static async resume(folder: string): Promise<BatchWriter> {
    const found = await sumsOf(folder);
    const [broken] = brokenSeals(await readSums(folder), found);
    if (broken)
      throw new Error(`The batch in ${folder} was changed (${broken}), so it cannot go on. Start a new one.`);
    return new BatchWriter(await readBatch(folder), found);
  }

  async write(path: string, text: string): Promise<void> {
    await this.#replace(path, text);
    this.sums.set(path, await hashOf(join(this.batch.folder, path)));
    await this.#replace(SUMS_FILE, sumsText(this.sums));
  }

  /** Removes a batch that holds only its plan and its fixtures. Returns whether it did. */
  async discardIfUnused(): Promise<boolean> {
    const { folder } = this.batch;
    const names = await readdir(folder);
    const isUnused = names.every((name) => [MANIFEST, SUMS_FILE, "fixtures.json"].includes(name));
    for (const name of isUnused ? names : []) await rm(join(folder, name));
    return isUnused;
  }

  async checkpoint(id: string, checkpoint: Checkpoint): Promise<void> {
    const text = JSON.stringify(checkpoint, null, 1);
    await this.write(checkpointPath(id), text);
    this.batch.checkpoints.set(id, checkpointSchema.parse(JSON.parse(text)));
  }

  async deviate(what: string, usd?: number): Promise<void> {
    const deviation = { at: new Date().toISOString(), what, usd };
    await this.write(
      deviationPath(this.batch.deviations.push(deviation) - 1),
      JSON.stringify(deviation, null, 1),
    );
  }

  async #replace(path: string, text: string): Promise<void> {
    const [temporary, file] = [join(this.batch.folder, ".writing"), join(this.batch.folder, path)];
    await mkdir(dirname(file), { recursive: true });
    await writeFile(temporary, text, { flush: true });
    await rename(temporary, file);
  }
}
