// Sends a folder of data through any proxy, and scores what reaches a provider on loopback. See docs/results.md.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@freshcut/core/internal";
import { BINARY } from "../bench/measure.ts";
import { scoreData } from "./data.ts";
import { scoreLogs } from "./logs.ts";
import { openPassage } from "./passage.ts";
import { scoreTranscripts } from "./transcripts.ts";

const USAGE = "Usage: npm run measure -- logs|data|transcripts FOLDER ['COMMAND with {port} and {upstream}'] [--json]";
const FRESHCUT = `node "${BINARY}" proxy --port {port} --upstream {upstream}`;
const SCORERS = new Map(Object.entries({ logs: scoreLogs, data: scoreData, transcripts: scoreTranscripts }));

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: "boolean" } } });
  const [kind = "", folder, command = FRESHCUT] = positionals;
  const score = SCORERS.get(kind);
  if (!score || !folder || !command.includes("{port}") || !command.includes("{upstream}")) throw new Error(USAGE);
  const passage = await openPassage(command);
  try {
    // npm runs a script in the repository's root, and names the folder where it was typed in INIT_CWD.
    const table = await score(passage, resolve(process.env.INIT_CWD ?? "", folder));
    if (values.json) console.log(JSON.stringify(table));
    else console.table(table);
  } finally {
    passage.stop();
  }
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
