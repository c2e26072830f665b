import { type WireFormat } from "@freshcut/providers";
import { anthropicFormat, chatFormat, responsesFormat } from "@freshcut/providers/internal";
import { type JsonObject, object } from "@freshcut/providers/json";
import type { Move } from "./scripted-model.ts";

const MINUTE = 60_000;

/** What the simulator answers, in no API's form. */
export interface Answer {
  id: string;
  /** A ping gets none. */
  move?: Move;
  tokens: { input: number; cached: number; output: number; reasoning: number };
}

/** One provider's API, and how long its cache lasts. */
export interface Dialect {
  format: WireFormat;
  lifetimeMs: number;
  isPing(body: JsonObject): boolean;
  reply(answer: Answer): object;
}

function chatMessage({ id, move = "" }: Answer): object {
  if (typeof move === "string") return { role: "assistant", content: move };
  const call = { name: move.tool, arguments: JSON.stringify(move.input) };
  return { role: "assistant", content: null, tool_calls: [{ id, type: "function", function: call }] };
}

const chat: Dialect = {
  format: chatFormat,
  lifetimeMs: 30 * MINUTE,
  isPing: () => false,
  reply: ({ id, move, tokens }) => ({
    choices: [
      {
        index: 0,
        message: chatMessage({ id, move, tokens }),
        finish_reason: typeof move === "string" ? "stop" : "tool_calls",
      },
    ],
    usage: {
      prompt_tokens: tokens.input,
      prompt_tokens_details: { cached_tokens: tokens.cached },
      completion_tokens: tokens.output,
      completion_tokens_details: { reasoning_tokens: tokens.reasoning },
    },
  }),
};

function responsesItem(id: string, move: Move): object {
  return typeof move === "string"
    ? { type: "message", role: "assistant", content: [{ type: "output_text", text: move }] }
    : { type: "function_call", call_id: id, name: move.tool, arguments: JSON.stringify(move.input) };
}

/** As from GPT-5.6 on, where a cache write costs extra. */
const responses: Dialect = {
  format: responsesFormat,
  lifetimeMs: 30 * MINUTE,
  isPing: (body) => object(body.prompt_cache_options).prewarm === true,
  reply: ({ id, move, tokens }) => ({
    object: "response",
    status: "completed",
    output: move === undefined ? [] : [responsesItem(id, move)],
    usage: {
      input_tokens: tokens.input,
      input_tokens_details: {
        cached_tokens: tokens.cached,
        cache_write_tokens: tokens.input - tokens.cached,
      },
      output_tokens: tokens.output,
      output_tokens_details: { reasoning_tokens: tokens.reasoning },
    },
  }),
};

function anthropicContent({ id, move }: Answer): object {
  if (move === undefined) return { content: [], stop_reason: "max_tokens" };
  if (typeof move === "string") return { content: [{ type: "text", text: move }], stop_reason: "end_turn" };
  return { content: [{ type: "tool_use", id, name: move.tool, input: move.input }], stop_reason: "tool_use" };
}

const anthropic: Dialect = {
  format: anthropicFormat,
  lifetimeMs: 5 * MINUTE,
  isPing: (body) => body.max_tokens === 0,
  reply: (answer) => ({
    type: "message",
    role: "assistant",
    ...anthropicContent(answer),
    usage: {
      input_tokens: 0,
      cache_read_input_tokens: answer.tokens.cached,
      cache_creation_input_tokens: answer.tokens.input - answer.tokens.cached,
      output_tokens: answer.tokens.output,
    },
  }),
};

export function dialectAt(path: string): Dialect | undefined {
  return [chat, responses, anthropic].find(({ format }) => format.matches(path));
}
