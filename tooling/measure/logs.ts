import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { countTokens } from "@freshcut/providers";
import { z } from "zod";
import { readable } from "../../packages/harness/src/replay/needs.ts";
import { percent, summed, type Table } from "./figures.ts";
import { type Passage, sendOutput } from "./passage.ts";
import { shows } from "./shows.ts";

/** Something that a reader needs from a log, as LogDx-CI labels it. */
const Signal = z.object({
  type: z.string(),
  importance: z.string(),
  value: z.string().optional(),
  file: z.string().optional(),
  aliases: z.array(z.string()).default([]),
});
type Signal = z.infer<typeof Signal>;
const Labels = z.object({ required_signals: z.array(Signal) });

const CALL = { tool: "Bash", input: { command: "gh run view --log" } };
/** `exit code 1`, `exited with status: 1` */
const EXIT_STATUS = /exit\w* (?:with )?(?:code|status):? (\d+)/gi;
/** `100` */
const BARE_NUMBER = /^\d+$/;

function hasSignal(log: string, { value, file, aliases }: Signal): boolean {
  // A bare number is an exit status. Any log has that digit somewhere.
  if (BARE_NUMBER.test(value ?? ""))
    return [...readable(log).matchAll(EXIT_STATUS)].some(([, status]) => status === value);
  return [value ?? file, ...aliases].some((wording) => wording && shows(log, wording));
}

async function scoreLog(passage: Passage, folder: string): Promise<Table[string]> {
  const log = readFileSync(join(folder, "raw.log"), "utf8");
  const labels = Labels.parse(JSON.parse(readFileSync(join(folder, "ground_truth.json"), "utf8")));
  const arrived = await sendOutput(passage, CALL, log);
  // The name of a CI step says nothing of the failure, and some labels are not the log's own words.
  const signals = labels.required_signals.filter(
    (signal) => signal.type !== "step_name" && hasSignal(log, signal),
  );
  const kept = signals.filter((signal) => hasSignal(arrived, signal));
  const isCritical = ({ importance }: Signal): boolean => importance === "critical";
  const tokens = countTokens(log);
  return {
    critical: signals.filter(isCritical).length,
    criticalKept: kept.filter(isCritical).length,
    signals: signals.length,
    signalsKept: kept.length,
    removedPct: percent(tokens - countTokens(arrived), tokens),
  };
}

/** Scores each `NAME/raw.log` by the labels in `NAME/ground_truth.json`. */
export async function scoreLogs(passage: Passage, folder: string): Promise<Table> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("raw.log"))
    .map(dirname);
  if (names.length === 0) throw new Error(`${folder} has no NAME/raw.log.`);
  const table: Table = {};
  for (const name of names) table[name] = await scoreLog(passage, join(folder, name));
  return { ...table, all: summed(Object.values(table)) };
}
