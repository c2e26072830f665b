import { usageSchema } from "@freshcut/core/internal";
import { expect, test } from "vitest";
import { anthropicFormat, chatFormat, responsesFormat } from "../src/internal.ts";
import { clientOf } from "../src/request/clients.ts";

const oauth = { authorization: "Bearer sk-ant-oat01-x", "anthropic-beta": "oauth-2025-04-20" };

test.each([
  ["key", { "x-api-key": "sk-ant-api03-x" }],
  ["key", { authorization: "Bearer sk-proj-x" }],
  ["subscription", { ...oauth, "user-agent": "claude-cli/2.1.0" }],
  ["subscription", { ...oauth, "x-api-key": "placeholder" }],
  ["subscription", { "x-api-key": "sk-ant-oat01-x" }],
  ["subscription", { authorization: "Bearer sk-x", "chatgpt-account-id": "a" }],
  ["unknown", { ...oauth, "user-agent": "Anthropic/JS 1.25.0" }],
  ["unknown", { "x-api-key": "sk-ant-api03-x", "anthropic-beta": "oauth-2025-04-20" }],
  ["unknown", { "x-api-key": "placeholder", authorization: "Bearer eyJx.y.z" }],
  ["unknown", { "x-api-key": " " }],
  ["unknown", {}],
])("the login is %s with %j", (login, headers) => {
  expect(clientOf({ path: "/v1/messages", headers }).login).toBe(login);
});

test("a stream's speed and its advisor's model reach the stored usage", () => {
  const counts = { input_tokens: 10, output_tokens: 1 };
  const start = anthropicFormat.readReply(
    { type: "message_start", message: { usage: { ...counts, speed: "fast" } } },
    {},
  );
  const iterations = [
    { ...counts, type: "message" },
    { ...counts, type: "advisor_message", model: "big" },
  ];
  const { usage } = anthropicFormat.readReply(
    { type: "message_delta", usage: { ...counts, iterations } },
    start,
  );
  expect(usageSchema.parse(usage)).toEqual({
    input: 20,
    output: 2,
    fast: true,
    iterations: [
      { input: 10, output: 1, fast: true },
      { input: 10, output: 1, model: "big" },
    ],
  });
});

test.each([
  ["fast", true],
  ["priority", true],
  ["default", undefined],
])("OpenAI's tier %s", (tier, fast) => {
  const reply = { service_tier: tier, usage: { input_tokens: 5, output_tokens: 1 } };
  expect(responsesFormat.readReply({ type: "response.completed", response: reply }, {}).usage.fast).toBe(
    fast,
  );
  expect(chatFormat.readReply(reply, {}).usage.fast).toBe(fast);
});
