import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { textOf } from "@freshcut/core";
import { sha256 } from "@freshcut/core/internal";
import { chatFormat, countTokens } from "@freshcut/providers";
import { type JsonObject, object, objects, string } from "@freshcut/providers/json";
import { callLine } from "../prompts.ts";
import { PrefixCache } from "./prefix-cache.ts";
import { type Move, nextMove, shorten } from "./scripted-model.ts";

/** Assumed, from what the Elpis study measured: an optimizer's reasoning by effort, and a main model's in each turn. */
const REASONING: Record<string, number> = {
  none: 0,
  low: 300,
  medium: 600,
  high: 1500,
  xhigh: 3000,
  max: 4500,
};
const TURN_REASONING = 50;

/** A provider on loopback. */
export interface Simulator {
  /** Its origin. It speaks Chat Completions under `/v1`. */
  origin: string;
  /** Stops it. */
  close(): void;
}

function messageOf(move: Move, id: string): object {
  if (typeof move === "string") return { role: "assistant", content: move };
  return {
    role: "assistant",
    content: null,
    tool_calls: [
      { id, type: "function", function: { name: move.tool, arguments: JSON.stringify(move.input) } },
    ],
  };
}

function replyTo(body: JsonObject, cache: PrefixCache): object {
  const { entries } = chatFormat.readRequest(body, { path: "", headers: {} });
  const tools = objects(body.tools).map((tool) => string(object(tool.function).name) ?? "");
  const texts = entries.map(
    (entry) => `<${entry.kind}>\n${entry.kind === "call" ? callLine(entry.call) : textOf(entry)}\n`,
  );
  const schema = JSON.stringify(body.response_format);
  const move = schema
    ? shorten(texts.join(""), schema.includes("ranges") ? "select" : "summarize")
    : nextMove(entries, tools);

  // Elpis saw no cache hit on an optimizer's call, and one would make a conversation depend on those before it.
  const { tokens, cached } = (schema ? new PrefixCache() : cache).take(
    [texts[0], `${JSON.stringify(body.tools ?? [])}\n`, ...texts.slice(1)].join(""),
  );
  const reasoning = schema ? (REASONING[string(body.reasoning_effort) ?? ""] ?? 0) : TURN_REASONING;
  const said = typeof move === "string" ? move : callLine(move);
  const id = `call_${sha256(`${entries.length} ${said}`).slice(0, 16)}`;
  return {
    id,
    model: body.model,
    choices: [
      {
        index: 0,
        message: messageOf(move, id),
        finish_reason: typeof move === "string" ? "stop" : "tool_calls",
      },
    ],
    usage: {
      prompt_tokens: tokens,
      prompt_tokens_details: { cached_tokens: cached },
      completion_tokens: countTokens(said) + reasoning,
      completion_tokens_details: { reasoning_tokens: reasoning },
    },
  };
}

/** Starts a provider that keeps a real prefix cache, and whose scripted model answers only from its context. */
export async function startSimulator(): Promise<Simulator> {
  const cache = new PrefixCache();
  const server = createServer((request, response) => {
    const answer = (status: number, value: unknown): void =>
      void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const refuse = (): void =>
      answer(400, chatFormat.errorBody(400, "The simulator takes only JSON, at /v1/chat/completions."));
    if (!chatFormat.matches(request.url ?? "")) return refuse();
    json(request)
      .then((body) => answer(200, replyTo(object(body), cache)))
      .catch(refuse);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
