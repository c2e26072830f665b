import { randomUUID } from "node:crypto";
import type { Entry, ToolCall } from "@freshcut/core";
import { type WireFormat } from "@freshcut/providers";
import { anthropicFormat, chatFormat, responsesFormat } from "@freshcut/providers/internal";

/** What every request of a conversation starts with. */
export interface Setup {
  system: string;
  tools: readonly string[];
}

/** A proxy may tell conversations apart by their system prompt, so each gets its own. */
export function newSetup(tools: readonly string[]): Setup {
  return { system: `You help with programming, in the folder /projects/${randomUUID()}.`, tools };
}

/** How to write a conversation as a request to one API, and what that API answers. */
export interface Dialect {
  format: WireFormat;
  path: string;
  headers: Record<string, string>;
  request(entries: readonly Entry[], setup: Setup): object;
  reply(entries: readonly Entry[]): object;
}

interface Message {
  role: string;
  content: object[];
}

interface ChatMessage {
  role: string;
  content: string;
  tool_call_id?: string;
  tool_calls?: object[];
}

const CLAUDE = "claude-opus-4-6";
const GPT = "gpt-5.5";
const ANY_OBJECT = { type: "object", properties: {} };
const BEARER = { authorization: "Bearer dummy" };
const ROLES = { system: "system", user: "user", model: "assistant" };

/** Every API takes an object, so the text of a free-form tool is put in one. */
const inputOf = ({ input }: ToolCall): unknown => (typeof input === "object" ? input : { input });
const functionOf = (call: ToolCall): object => ({
  name: call.tool,
  arguments: JSON.stringify(inputOf(call)),
});

function blockOf(entry: Entry): object {
  if (entry.kind === "call")
    return { type: "tool_use", id: entry.call.id, name: entry.call.tool, input: inputOf(entry.call) };
  if (entry.kind === "result")
    return { type: "tool_result", tool_use_id: entry.id, content: entry.text, is_error: entry.isError };
  return { type: "text", text: entry.text };
}

function messagesOf(entries: readonly Entry[]): Message[] {
  const messages: Message[] = [];
  for (const entry of entries) {
    const role = entry.kind === "model" || entry.kind === "call" ? "assistant" : "user";
    if (messages.at(-1)?.role !== role) messages.push({ role, content: [] });
    const cacheMark = entry === entries.at(-1) ? { cache_control: { type: "ephemeral" } } : {};
    messages.at(-1)?.content.push({ ...blockOf(entry), ...cacheMark });
  }
  return messages;
}

function itemOf(entry: Entry): object {
  if (entry.kind === "call")
    return { type: "function_call", call_id: entry.call.id, ...functionOf(entry.call) };
  if (entry.kind === "result") return { type: "function_call_output", call_id: entry.id, output: entry.text };
  const type = entry.kind === "model" ? "output_text" : "input_text";
  return { type: "message", role: ROLES[entry.kind], content: [{ type, text: entry.text }] };
}

function chatMessagesOf(entries: readonly Entry[]): ChatMessage[] {
  const messages: ChatMessage[] = [];
  for (const entry of entries) {
    if (entry.kind === "result") messages.push({ role: "tool", tool_call_id: entry.id, content: entry.text });
    else if (entry.kind !== "call") messages.push({ role: ROLES[entry.kind], content: entry.text });
    else {
      const last = messages.at(-1);
      const caller: ChatMessage = last?.role === "assistant" ? last : { role: "assistant", content: "" };
      if (caller !== last) messages.push(caller);
      caller.tool_calls ??= [];
      caller.tool_calls.push({ id: entry.call.id, type: "function", function: functionOf(entry.call) });
    }
  }
  return messages;
}

export const messages: Dialect = {
  format: anthropicFormat,
  path: "/v1/messages",
  headers: { "x-api-key": "dummy", "anthropic-version": "2023-06-01" },
  request: (entries, { system, tools }) => ({
    model: CLAUDE,
    max_tokens: 4096,
    system,
    tools: tools.map((name) => ({ name, input_schema: ANY_OBJECT })),
    messages: messagesOf(entries),
  }),
  reply: (entries) => ({
    type: "message",
    role: "assistant",
    content: entries.map(blockOf),
    stop_reason: "end_turn",
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
};

export const responses: Dialect = {
  format: responsesFormat,
  path: "/v1/responses",
  headers: BEARER,
  request: (entries, { system, tools }) => ({
    model: GPT,
    instructions: system,
    store: false,
    tools: tools.map((name) => ({ type: "function", name, parameters: ANY_OBJECT })),
    input: entries.map(itemOf),
  }),
  reply: (entries) => ({
    object: "response",
    status: "completed",
    output: entries.map(itemOf),
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
};

export const chat: Dialect = {
  format: chatFormat,
  path: "/v1/chat/completions",
  headers: BEARER,
  request: (entries, { system, tools }) => ({
    model: GPT,
    tools: tools.map((name) => ({ type: "function", function: { name, parameters: ANY_OBJECT } })),
    messages: [{ role: "system", content: system }, ...chatMessagesOf(entries)],
  }),
  reply: (entries) => ({
    object: "chat.completion",
    choices: [{ index: 0, message: chatMessagesOf(entries)[0], finish_reason: "stop" }],
    usage: { prompt_tokens: 1, completion_tokens: 1 },
  }),
};
