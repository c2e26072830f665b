import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BatchWriter } from "./batch.ts";

function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Marks the batch as running, and notes a run that was killed. Returns the way to remove the mark. */
export async function markRunning(writer: BatchWriter): Promise<() => Promise<void>> {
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
