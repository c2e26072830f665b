// Sends a folder of data through any proxy, and scores what reaches a provider on loopback. See docs/results.md.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@freshcut/core/internal";
import { BINARY } from "../bench/measure.ts";
import { scoreData } from "./data.ts";
import type { Table } from "./figures.ts";
import { scoreLogs } from "./logs.ts";
import { openPassage } from "./passage.ts";
import { phase0Reasons } from "./phase0.ts";
import { scoreTranscripts } from "./transcripts.ts";

const USAGE = `Usage: npm run measure -- logs|data|transcripts FOLDER ['COMMAND with {port} and {upstream}'] [--json]
       npm run measure -- phase0 FOLDER [--json]`;
const FRESHCUT = `node "${BINARY}" proxy --port {port} --upstream {upstream}`;
const SCORERS = new Map(Object.entries({ logs: scoreLogs, data: scoreData, transcripts: scoreTranscripts }));

async function measure(kind: string, folder: string, command: string): Promise<Table> {
  if (kind === "phase0") return phase0Reasons(folder);
  const score = SCORERS.get(kind);
  if (!score || !command.includes("{port}") || !command.includes("{upstream}")) throw new Error(USAGE);
  const passage = await openPassage(command);
  return score(passage, folder).finally(() => passage.stop());
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: "boolean" } },
  });
  const [kind, folder, command = FRESHCUT] = positionals;
  if (!kind || !folder) throw new Error(USAGE);
  // npm runs a script in the repository's root, and names the folder where it was typed in INIT_CWD.
  const table = await measure(kind, resolve(process.env.INIT_CWD ?? "", folder), command);
  if (values.json) console.log(JSON.stringify(table));
  else console.table(table);
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
