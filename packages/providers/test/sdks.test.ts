import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { createPruner, memoryStore, recoveryTool } from "@freshcut/core";
import { GoogleGenAI } from "@google/genai";
import { Agent, tool as agentTool, OpenAIResponsesModel, Runner } from "@openai/agents";
import { generateText, stepCountIs, streamText, tool } from "ai";
import OpenAI from "openai";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { log, step } from "#testing/samples";
import { provider } from "#testing/servers";
import { speaking } from "#testing/speaking";
import { wire } from "#testing/wire";
import { withPruning } from "../src/index.ts";

const output = log(300, { 150: "ERROR disk full" });
const history = (format) => wire[format].request([step(1, output)]);
const bash = { description: "Runs a command.", execute: () => output };
const parameters = z.object({ command: z.string() });

async function setUp(
  script = ({ results }) =>
    results.length > 0 ? { text: "Done." } : { tool: "bash", input: { command: "make" } },
) {
  const store = memoryStore();
  const reader = recoveryTool(store);
  const seen = [];
  const { origin } = await provider(speaking((request) => script(seen[seen.push(request) - 1])));
  const pruning = withPruning(fetch, createPruner({ store, recovery: reader.recovery }), {
    allowMemoryStore: true,
  });
  const options = { apiKey: "dummy", baseURL: `${origin}/v1`, fetch: pruning, maxRetries: 0 };
  return { store, reader, seen, origin, options };
}

async function joined(stream, textOf) {
  let text = "";
  for await (const event of await stream) text += textOf(event) ?? "";
  return text;
}

function vercel(model, stream) {
  const settings = {
    model,
    prompt: "Build.",
    tools: { bash: tool({ ...bash, inputSchema: parameters }) },
    stopWhen: stepCountIs(3),
  };
  return stream ? streamText(settings).text : generateText(settings).then(({ text }) => text);
}

async function agents(options, stream, tools = [], more = {}) {
  const model = new OpenAIResponsesModel(new OpenAI(options), "gpt-6-luna");
  const agent = new Agent({
    name: "builder",
    model,
    tools: [agentTool({ ...bash, name: "bash", parameters }), ...tools],
  });
  const result = await new Runner({ tracingDisabled: true }).run(agent, "Build.", { stream, ...more });
  if (stream) await joined(result, () => "");
  return result.finalOutput;
}

const SDKS = {
  async "openai, Responses"({ options }, stream) {
    const reply = await new OpenAI(options).responses.create({ ...history("responses"), stream });
    return stream ? joined(reply, (event) => event.delta) : reply.output_text;
  },
  async "openai, Chat Completions"({ options }, stream) {
    const reply = await new OpenAI(options).chat.completions.create({ ...history("chat"), stream });
    return stream
      ? joined(reply, (chunk) => chunk.choices[0].delta.content)
      : reply.choices[0].message.content;
  },
  async "@anthropic-ai/sdk"({ options, origin }, stream) {
    const body = { ...history("anthropic"), model: "claude-sonnet-5-6", max_tokens: 9, stream };
    const reply = await new Anthropic({ ...options, baseURL: origin }).messages.create(body);
    return stream ? joined(reply, (event) => event.delta?.text) : reply.content[0].text;
  },
  async "@google/genai"({ options, origin }, stream) {
    const { models } = new GoogleGenAI({
      apiKey: "dummy",
      httpOptions: { baseUrl: origin, fetch: options.fetch },
    });
    const body = { ...history("gemini"), model: "gemini-3.1-flash-lite" };
    return stream
      ? joined(models.generateContentStream(body), (chunk) => chunk.text)
      : (await models.generateContent(body)).text;
  },
  "Vercel AI SDK, OpenAI": ({ options }, stream) => vercel(createOpenAI(options)("gpt-6-luna"), stream),
  "Vercel AI SDK, Anthropic": ({ options }, stream) =>
    vercel(createAnthropic(options)("claude-sonnet-4-5"), stream),
  "OpenAI Agents SDK": ({ options }, stream) => agents(options, stream),
  "OpenAI Agents SDK, history on the server": ({ options }, stream) =>
    agents(options, stream, [], { previousResponseId: "resp_0" }),
};

describe.each(Object.entries(SDKS))("%s", (_name, converse) => {
  test.each([false, true])("shortens the output and notes the usage (stream: %s)", async (stream) => {
    const setting = await setUp();
    expect(await converse(setting, stream)).toBe("Done.");
    expect(setting.seen.at(-1).results).toEqual([
      expect.stringMatching(/^\[freshcut[^]{0,900}ERROR disk full/),
    ]);
    await vi.waitFor(async () => {
      const requests = await setting.store.list("requests", { limit: 9 });
      expect(requests.map(({ usage }) => usage.output)).toEqual(setting.seen.map(() => 9));
    });
  });
});

test("an agent with no file access reads an original back through the recovery tool", async () => {
  const { options, reader, seen } = await setUp(({ results }) => {
    const id = /with id (\w+)/.exec(results[0])?.[1];
    return [
      { tool: "bash", input: { command: "make" } },
      { tool: "read_original", input: { id, first_line: 2, last_line: null } },
      { text: "Done." },
    ][results.length];
  });
  await agents(options, false, [agentTool({ ...reader, execute: (input) => reader.run(input) })]);
  expect(seen.at(-1).results[1]).toBe(output.slice(output.indexOf("\n") + 1));
  expect(await reader.run({ id: "nonsense" })).toMatch(/^Error: No receipt has the id/);
});

test("a Request object is pruned too, and other paths pass untouched", async () => {
  const { options, origin, seen } = await setUp();
  await (
    await options.fetch(
      new Request(`${origin}/v1/messages`, { method: "POST", body: JSON.stringify(history("anthropic")) }),
    )
  ).text();
  expect(seen[0].results[0]).toContain("[freshcut");
  expect((await options.fetch(`${origin}/v1/models`)).status).toBe(404);
});

test("a store that cannot answer gives the SDK a retryable error, and nothing is sent", async () => {
  const { options, store, seen } = await setUp();
  store.read = () => Promise.reject(new Error("gone"));
  await expect(new OpenAI(options).responses.create(history("responses"))).rejects.toMatchObject({
    status: 503,
  });
  expect(seen).toEqual([]);
});

test("a store that forgets is refused", () => {
  expect(() => withPruning(fetch, createPruner())).toThrow(/allowMemoryStore/);
});
