import { createOpenAI } from "@ai-sdk/openai";
import { pruneAgentTools, pruneAiTools, pruneFunctions } from "@freshcut/core";
import { Agent, tool as agentTool, OpenAIResponsesModel, Runner } from "@openai/agents";
import { generateText, stepCountIs, streamText, tool } from "ai";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { source, times } from "#testing/samples";
import { provider } from "#testing/servers";
import { speaking } from "#testing/speaking";

const orders = times(60, (id) => ({ id, status: "delivered", total: id * 3 }));
const parameters = z.object({ path: z.string() });
const read = ({ path }) => (path === "orders" ? orders : source());

/** A model that reads two copies of a file and some orders, and then the orders' original. */
async function model() {
  const seen = [];
  const script = ({ results }) =>
    [
      ...["a.ts", "copy.ts", "orders"].map((path) => ({ tool: "look_up", input: { path } })),
      {
        tool: "read_original",
        input: { id: /with id (\w+)/.exec(results[2])?.[1], first_line: null, last_line: null },
      },
      { text: "Done." },
    ][results.length];
  const { origin } = await provider(speaking((request) => script(seen[seen.push(request) - 1])));
  return {
    results: () => seen.at(-1).results,
    options: { apiKey: "dummy", baseURL: `${origin}/v1`, maxRetries: 0 },
  };
}

function vercel(generate) {
  const tools = pruneAiTools({ look_up: tool({ inputSchema: parameters, execute: read }) });
  return async (options) => {
    const result = await generate({
      model: createOpenAI(options).chat("gpt-6-luna"),
      prompt: "Go.",
      tools,
      stopWhen: stepCountIs(6),
    });
    expect((await result.steps)[2].toolResults[0].output).toBe(orders);
  };
}

function agents() {
  const tools = pruneAgentTools([
    agentTool({ name: "look_up", description: "Reads.", parameters, execute: read }),
  ]);
  return (options) => {
    const agent = new Agent({
      name: "a",
      model: new OpenAIResponsesModel(new OpenAI(options), "gpt-6-luna"),
      tools,
    });
    return new Runner({ tracingDisabled: true }).run(agent, "Go.");
  };
}

describe.each([
  ["Vercel AI SDK", vercel(generateText)],
  ["Vercel AI SDK, streaming", vercel(streamText)],
  ["OpenAI Agents SDK", agents()],
])("%s", (_name, converse) => {
  test.each(["one conversation", "the next, on the same tools"])(
    "points, folds and reads back in %s",
    async () => {
      const { results, options } = await model();
      await converse(options);
      expect(results()).toEqual([
        source(),
        expect.stringContaining("same as in"),
        expect.stringContaining("[table of 60 objects"),
        JSON.stringify(orders),
      ]);
    },
  );
});

test("an output of a saved conversation that was never decided stays as it was", async () => {
  const { look_up: wrapped } = pruneAiTools({ look_up: tool({ inputSchema: parameters, execute: read }) });
  const sent = await wrapped.toModelOutput({ toolCallId: "call_000000000001", input: {}, output: orders });
  expect(sent).toEqual({ type: "json", value: orders });
});

test("an image from an agent's tool is left alone", async () => {
  const image = { type: "image", image: `data:image/png;base64,${"AAAA".repeat(2000)}` };
  const [wrapped] = pruneAgentTools([
    agentTool({ name: "shot", description: "", parameters: z.object({}), execute: () => image }),
  ]);
  expect(await wrapped.invoke({}, "{}")).toBe(image);
});

test("plain functions point only within a conversation", async () => {
  const tools = pruneFunctions({ read });
  await tools.read({ path: "a.ts" }, { conversation: "one" });
  const [same, other, none] = await Promise.all(
    [{ conversation: "one" }, { conversation: "two" }, undefined].map((details) =>
      tools.read({ path: "copy.ts" }, details),
    ),
  );
  expect([other, none]).toEqual([source(), source()]);
  expect(await tools.read_original({ id: /with id (\w+)/.exec(same)[1] })).toBe(source());
});
