import { afterEach, describe, expect, test, vi } from "vitest";
import { modelReplies } from "#testing/model-replies";
import { json, provider, sse } from "#testing/servers";
import { adapterConformance } from "../src/conformance.ts";
import { anthropic, compatible, openai } from "../src/index.ts";

const MAKERS = { openai, compatible, anthropic };
afterEach(() => vi.unstubAllEnvs());

describe.each(Object.keys(MAKERS))("%s", (name) => {
  const { events, call } = modelReplies[name];
  const cases = adapterConformance(
    (fetch) => MAKERS[name]("a-model", { apiKey: "key", baseURL: "http://127.0.0.1:1", fetch }),
    {
      completion: (text) =>
        new Response(
          events(text)
            .map((event) => `data: ${event === "[DONE]" ? event : JSON.stringify(event)}\n\n`)
            .join(""),
        ),
      toolCall: (made) => Response.json(call(made)),
    },
  );
  for (const { name: title, run } of cases) test(title, run);
});

async function ask(name, model, { effort = "low", answer, ...options } = { apiKey: "own-key" }) {
  const server = await provider(answer ?? ((_, response) => sse(response, modelReplies[name].events("{}"))));
  const adapter = MAKERS[name](model, { baseURL: server.origin, ...options });
  const { text } = await adapter.complete({
    instructions: "i",
    input: "q",
    schema: {},
    effort,
    signal: new AbortController().signal,
    onActivity() {},
  });
  return { text, headers: server.last().headers, body: server.last().json() };
}

test.each([
  [
    "openai",
    "gpt-6-luna",
    "max",
    { reasoning: { effort: "max" }, store: false, prompt_cache_options: { mode: "explicit" } },
  ],
  ["compatible", "llama", "none", { reasoning_effort: "none", stream_options: { include_usage: true } }],
  [
    "anthropic",
    "claude-haiku-5-5",
    "high",
    { output_config: { effort: "high", format: { type: "json_schema" } } },
  ],
  ["anthropic", "claude-haiku-5-5", "none", { thinking: { type: "disabled" } }],
  ["anthropic", "claude-haiku-4-5", "low", { thinking: { budget_tokens: 1024 } }],
])("%s asks %s for effort %s, with no temperature", async (name, model, effort, expected) => {
  const { body } = await ask(name, model, { effort, apiKey: "key" });
  expect(body).toMatchObject(expected);
  expect(body).not.toHaveProperty("temperature");
});

test("an older OpenAI model is not sent the cache option that it would refuse", async () => {
  expect((await ask("openai", "gpt-5.5")).body).not.toHaveProperty("prompt_cache_options");
});

test("nothing of the agent's login goes to the optimizer", async () => {
  for (const name of ["OPENAI_API_KEY", "ANTHROPIC_AUTH_TOKEN"]) vi.stubEnv(name, "CANARY");
  for (const name of ["OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"])
    vi.stubEnv(name, "Authorization: CANARY\nX-Gateway: CANARY");
  const sent = [await ask("compatible", "m", {}), await ask("openai", "m"), await ask("anthropic", "m")].map(
    ({ headers }) => headers,
  );
  expect(JSON.stringify(sent)).not.toContain("CANARY");
  expect(sent.map((headers) => headers.authorization ?? headers["x-api-key"])).toEqual([
    undefined,
    "Bearer own-key",
    "own-key",
  ]);
});

test("a server that ignores `stream` is understood, and an error in a stream is an error", async () => {
  const whole = (_, response) => json(response, { choices: [{ message: { content: "whole" } }] });
  expect((await ask("compatible", "m", { answer: whole })).text).toBe("whole");
  const failing = (_, response) => sse(response, [{ type: "error", error: { message: "Overloaded" } }]);
  await expect(ask("anthropic", "m", { apiKey: "key", answer: failing })).rejects.toThrow("Overloaded");
});
