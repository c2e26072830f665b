import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { sha256, textOf } from "@freshcut/core/internal";
import { countTokens } from "@freshcut/providers";
import { chatFormat } from "@freshcut/providers/internal";
import { type JsonObject, object, objects, string } from "@freshcut/providers/json";
import { callLine } from "../prompts.ts";
import type { StudyClock } from "../study-clock.ts";
import { type Answer, type Dialect, dialectAt } from "./dialects.ts";
import { PrefixCache } from "./prefix-cache.ts";
import { nextMove, shorten } from "./scripted-model.ts";
import { simulatedClock } from "./simulated-clock.ts";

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
/** Each request takes some time, since records are put in order by theirs. */
const REQUEST_MS = 1000;

/** A provider on loopback. */
export interface Simulator {
  /** Its origin. Under `/v1` it speaks Chat Completions, Responses and Anthropic Messages, without streaming. */
  origin: string;
  /** The time by which its cache expires. A wait on it is over at once. */
  clock: StudyClock;
  /** Stops it. */
  close(): void;
}

function replyTo(body: JsonObject, dialect: Dialect, cache: PrefixCache, now: number): object {
  const { entries } = dialect.format.readRequest(body, { path: "", headers: {} });
  const tools = objects(body.tools).map((tool) => string(object(tool.function ?? tool).name) ?? "");
  const texts = entries.map(
    (entry) => `<${entry.kind}>\n${entry.kind === "call" ? callLine(entry.call) : textOf(entry)}\n`,
  );
  const schema = JSON.stringify(body.response_format);

  // Elpis saw no cache hit on an optimizer's call, and one would make a conversation depend on those before it.
  const { tokens: input, cached } = (schema ? new PrefixCache() : cache).take(
    [texts[0], `${JSON.stringify(body.tools ?? [])}\n`, ...texts.slice(1)].join(""),
    now,
    dialect.lifetimeMs,
  );
  const replyOf = (answer: Answer): object => ({
    id: answer.id,
    model: body.model,
    ...dialect.reply(answer),
  });
  if (dialect.isPing(body))
    return replyOf({ id: "ping", tokens: { input, cached, output: 0, reasoning: 0 } });

  const move = schema
    ? shorten(texts.join(""), schema.includes("ranges") ? "select" : "summarize")
    : nextMove(entries, tools);
  const reasoning = schema ? (REASONING[string(body.reasoning_effort) ?? ""] ?? 0) : TURN_REASONING;
  const said = typeof move === "string" ? move : callLine(move);
  const id = `call_${sha256(`${entries.length} ${said}`).slice(0, 16)}`;
  return replyOf({ id, move, tokens: { input, cached, output: countTokens(said) + reasoning, reasoning } });
}

/** Starts a provider that keeps a real prefix cache that expires, and whose scripted model answers only from its context. */
export async function startSimulator(): Promise<Simulator> {
  const cache = new PrefixCache();
  const clock = simulatedClock();
  const server = createServer((request, response) => {
    const answer = (status: number, value: unknown): void =>
      void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const refuse = (): void =>
      answer(
        400,
        chatFormat.errorBody(
          400,
          "The simulator takes only JSON, at /v1/chat/completions, /v1/responses and /v1/messages.",
        ),
      );
    const dialect = dialectAt(request.url ?? "");
    if (!dialect) return refuse();
    clock.tick(REQUEST_MS);
    json(request)
      .then((body) => answer(200, replyTo(object(body), dialect, cache, clock.now())))
      .catch(refuse);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    clock,
    close: () => server.close().closeAllConnections(),
  };
}
