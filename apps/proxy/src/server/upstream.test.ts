import { expect, test } from "vitest";
import { defaultDestination, under } from "./upstream.ts";
import { whyMisdirected } from "./vendor-keys.ts";

const urlOf = ({ origin, path }) => origin + path;

test.each([
  ["/v1/responses", {}, "https://api.openai.com/v1/responses"],
  ["/v1/responses", { "chatgpt-account-id": "a" }, "https://chatgpt.com/backend-api/codex/responses"],
  ["/backend-api/codex/responses", {}, "https://chatgpt.com/backend-api/codex/responses"],
  ["/responses", {}, "https://api.openai.com/v1/responses"],
  ["/v1/messages?beta=true", {}, "https://api.anthropic.com/v1/messages?beta=true"],
  ["/v1/models", { "anthropic-version": "1" }, "https://api.anthropic.com/v1/models"],
  [
    "/v1beta/models/m:generateContent",
    {},
    "https://generativelanguage.googleapis.com/v1beta/models/m:generateContent",
  ],
  ["/v1internal:generateContent", {}, "https://cloudcode-pa.googleapis.com/v1internal:generateContent"],
])("%s with %j goes to %s", (path, headers, url) => {
  expect(urlOf(defaultDestination({ path, headers }))).toBe(url);
});

test("a base URL keeps its prefix, and a path cannot name another host", () => {
  expect(urlOf(under("https://gateway.example/llm/v1/", "/v1/responses"))).toBe(
    "https://gateway.example/llm/v1/responses",
  );
  expect(under("https://gateway.example", "//other.example/x").origin).toBe("https://gateway.example");
});

test.each([
  ["/v1/chat/completions", { authorization: "Bearer sk-ant-api03-x" }, "Anthropic"],
  ["/v1/responses", { authorization: "Bearer sk-or-v1-x" }, "OpenRouter"],
  ["/v1/responses", { authorization: "Bearer gho_x" }, "GitHub"],
  ["/v1/messages", { "x-api-key": "sk-proj-x" }, "OpenAI"],
  ["/v1/messages", { "x-api-key": "sk-ant-api03-x", authorization: "Bearer sk-sp-x" }, "another vendor"],
  ["/v1/models?key=AIzax", {}, "Google"],
  ["/v1/messages", { "x-api-key": "sk-ant-api03-x" }, undefined],
  ["/v1/responses", { authorization: "Bearer sk-proj-x" }, undefined],
  ["/v1/responses", { authorization: "Bearer eyJx", "chatgpt-account-id": "a" }, undefined],
  ["/v1internal:generateContent", { authorization: "Bearer ya29.x" }, undefined],
])("%s with %j is held back for a key from %s", (path, headers, vendor) => {
  const why = whyMisdirected(defaultDestination({ path, headers }), headers);
  expect(why && /from (.+?),/.exec(why)[1]).toBe(vendor);
});
