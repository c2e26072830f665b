import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { readTranscripts } from "../src/transcripts/read-transcripts.ts";

const content = [{ type: "text", text: "hi" }];
const AGENTS = {
  "claude-code": (n) => [{ type: "assistant", message: { content, usage: { input_tokens: n } } }],
  codex: (n) => [
    { type: "response_item", payload: { type: "message", role: "assistant", content } },
    {
      payload: {
        type: "token_count",
        info: { total_token_usage: {}, last_token_usage: { input_tokens: n } },
      },
    },
  ],
  pi: (n) => [{ type: "message", message: { role: "assistant", content, usage: { input: n } } }],
  gemini: (n) => [{ type: "gemini", content: "hi", tokens: { input: n } }],
  gptme: (n) => [
    { role: "system", content: "s", timestamp: "t" },
    { role: "assistant", content: "hi", metadata: { usage: { input_tokens: n } } },
  ],
  opencode: (n) => [
    {
      messages: [
        { info: { role: "assistant" }, parts: [...content, { type: "step-finish", tokens: { input: n } }] },
      ],
    },
  ],
};

async function read(records) {
  const folder = tempFolder({ "t.jsonl": records.map((record) => JSON.stringify(record)).join("\n") });
  const warnings = [];
  const inputs = [];
  for await (const { branches } of readTranscripts(join(folder, "t.jsonl"), (problem) =>
    warnings.push(problem),
  ))
    inputs.push(branches[0][0].usage?.input);
  return { inputs, warnings };
}

test.each(Object.entries(AGENTS))(
  "%s: a count in a string is read, and other text is warned of",
  async (_agent, recordsWith) => {
    expect(await read(recordsWith("1200"))).toEqual({ inputs: [1200], warnings: [] });
    expect((await read(recordsWith("12k"))).warnings).toEqual([expect.stringContaining("not a number")]);
  },
);
