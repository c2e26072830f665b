import { unescape } from "node:querystring";
import { number, object, objects, string } from "@freshcut/providers/json";

/** `/model/amazon.nova-lite-v1%3A0/converse`, or the same with `-stream`. */
const CONVERSE_PATH = /\/model\/([^/]+)\/converse(?:-stream)?$/;

/** Bedrock's `inputTokens` leaves out the cached tokens. Freshcut's `input` is the whole prompt. */
export function usageOf(reply) {
  const usage = object(object(reply).usage);
  const uncached = number(usage.inputTokens);
  if (uncached === undefined) return undefined;
  const cacheRead = number(usage.cacheReadInputTokens);
  const cacheWrite = number(usage.cacheWriteInputTokens);
  const longWrites = objects(usage.cacheDetails).find(({ ttl }) => ttl === "1h");
  return {
    input: uncached + (cacheRead ?? 0) + (cacheWrite ?? 0),
    cacheRead,
    cacheWrite,
    cacheWriteLong: number(longWrites?.inputTokens),
    output: number(usage.outputTokens),
  };
}

export function callOf(toolUse) {
  const { toolUseId, name, input } = object(toolUse);
  return { id: string(toolUseId) ?? "", tool: string(name) ?? "", input };
}

function resultsOf(toolResult, path, calls) {
  const { toolUseId, status, content } = object(toolResult);
  const id = string(toolUseId) ?? "";
  const result = { kind: "result", id, call: calls.get(id), isError: status === "error" };
  return objects(content).flatMap(({ text, json }, index) => {
    const block = [...path, "content", index];
    if (typeof text === "string") return { ...result, text, path: [...block, "text"] };
    if (json === undefined) return [];
    // Once shortened, { json: … } becomes { text: "…" }.
    return { ...result, text: JSON.stringify(json), path: [...block, "json"], textKey: "text" };
  });
}

function entriesOf(messages) {
  const calls = new Map();
  return objects(messages).flatMap(({ role, content }, turn) =>
    objects(content).flatMap((block, index) => {
      if (block.toolResult)
        return resultsOf(block.toolResult, ["messages", turn, "content", index, "toolResult"], calls);
      if (block.toolUse) {
        const call = callOf(block.toolUse);
        calls.set(call.id, call);
        return { kind: "call", call };
      }
      const text = string(block.text) ?? "";
      if (role === "assistant") return { kind: "model", text, boundReasoning: "reasoningContent" in block };
      return text === "" ? [] : { kind: "user", text };
    }),
  );
}

/** @type {import("@freshcut/providers").WireFormat} */
export const converseFormat = {
  name: "bedrock",
  matches: (path) => CONVERSE_PATH.test(path),
  readRequest(body, { path }) {
    const { system, messages, toolConfig } = object(body);
    const instructions = objects(system).map(({ text }) => ({ kind: "system", text: string(text) ?? "" }));
    const { tools } = object(toolConfig);
    return {
      entries: [...instructions, ...entriesOf(messages)],
      model: unescape(CONVERSE_PATH.exec(path)?.[1] ?? ""),
      tools: tools
        ? objects(tools).flatMap(({ toolSpec }) => string(object(toolSpec).name) ?? [])
        : undefined,
    };
  },
  // A whole reply and a stream's `metadata` event both have `usage` at the top.
  readReply: (event, soFar) => ({ ...soFar, usage: usageOf(event) ?? soFar.usage }),
  errorBody: (_status, message) => ({ message }),
};
