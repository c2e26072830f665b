import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY, measure, median } from "./measure.ts";
import { SHAPES } from "./traffic.ts";

const OUTPUT_CHARS = 4400;
const ROUNDS = 3;

/** A pi transcript with one result in each request and no compaction. One result in four is a log. */
function longTranscript(results: number): string {
  const messages: object[] = [{ role: "user", content: "Fix the build." }];
  for (let n = 0; n < results; n++) {
    const id = `toolu_000000000${n}`;
    const shape = n % 4 === 0 ? "log" : "source";
    const command = shape === "log" ? `make target${n}` : `cat src/file${n}.ts`;
    const call = { type: "toolCall", id, name: "bash", arguments: { command } };
    messages.push({ role: "assistant", model: "claude-sonnet-4-5", content: [call] });
    messages.push({ role: "toolResult", toolCallId: id, content: SHAPES[shape](OUTPUT_CHARS) });
  }
  return messages.map((message) => `${JSON.stringify({ type: "message", message })}\n`).join("");
}

/** The median milliseconds of `freshcut replay` over one conversation of 200 results, and one of 2,000. They take turns. */
export async function timeReplays(): Promise<{ short: number; long: number }> {
  const home = mkdtempSync(join(tmpdir(), "freshcut-bench-"));
  const timeOf = async (results: number): Promise<number> => {
    const file = join(home, "conversation.jsonl");
    writeFileSync(file, longTranscript(results));
    return (await measure([process.execPath, BINARY, "replay", file, "--json"], { HOME: home })).ms;
  };
  try {
    const short: number[] = [];
    const long: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      short.push(await timeOf(200));
      long.push(await timeOf(2000));
    }
    return { short: median(short), long: median(long) };
  } finally {
    rmSync(home, { recursive: true });
  }
}
