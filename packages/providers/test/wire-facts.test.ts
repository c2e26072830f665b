import { gzipSync } from "node:zlib";
import { createPruner } from "@freshcut/core";
import { describe, expect, test } from "vitest";
import { modelReplies } from "#testing/model-replies";
import { log, recovery } from "#testing/samples";
import { provider, sse } from "#testing/servers";
import { anthropic, createRequestPath } from "../src/index.ts";
import { anthropicFormat, geminiFormat, responsesFormat } from "../src/internal.ts";
import { refusalOf } from "../src/request/refusal.ts";

const id = "call_000000000001";
const output = log(300);
const command = '{"command":"make all"}';
const nested = `{"command":"make all","more":${"[".repeat(3000)}${"]".repeat(3000)}}`;
const wide = (count) => `{"command":"make all","more":[${"{},".repeat(count)}{}]}`;

function sender(path, limits) {
  const requestPath = createRequestPath(createPruner({ recovery }), { limits });
  return (body, headers = {}) =>
    requestPath.prepare(
      requestPath.formatFor(path),
      { path, headers },
      Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body)),
    );
}

async function stream(prepared, events) {
  const watch = prepared.watch({ status: 200 });
  for (const event of events) watch.write(Buffer.from(`data: ${JSON.stringify(event)}\n\n`));
  await watch.end();
}

describe("Anthropic", () => {
  const use = { type: "tool_use", id, name: "Bash", input: {} };
  const answer = (more) => ({
    role: "user",
    content: [{ type: "tool_result", tool_use_id: id, content: output, ...more }],
  });

  test.each([
    ["failed", true],
    ["completed", false],
    ["running", false],
  ])("a result with status %s has isError %s", async (status, isError) => {
    const { read } = await sender("/v1/messages")({ messages: [answer({ status })] });
    expect(read.entries).toMatchObject([{ isError }]);
  });

  test.each([
    ["in pieces", ['{"comm', 'and":"make all"}'], { command: "make all" }],
    ["empty", [""], {}],
    ["past the limits", [nested], undefined],
  ])("a continued thread knows a streamed call by its input: %s", async (_, pieces, input) => {
    const send = sender("/v1/messages");
    await stream(await send({ messages: [] }), [
      { type: "content_block_start", index: 1, content_block: use },
      { type: "content_block_start", index: 2, content_block: { ...use, id: "other" } },
      ...pieces.map((partial_json) => ({ type: "content_block_delta", index: 1, delta: { partial_json } })),
      { type: "content_block_stop", index: 1 },
      { type: "content_block_stop", index: 2 },
    ]);
    const { read } = await send({ thread: { type: "continue" }, messages: [answer()] });
    expect(read.entries[0].call?.input).toEqual(input);
  });

  test("thinking that was let through is not counted as dropped", () => {
    const input_transformations = ["thinking_dropped", "thinking_mismatch_allowed"].map((type) => ({
      type,
      reason: "prefix_binding_mismatch",
    }));
    expect(anthropicFormat.readReply({ input_transformations }, {}).droppedReasoning).toBe(1);
  });

  test("a compaction gets the stored decisions, and makes none", async () => {
    const send = sender("/v1/messages");
    const messages = [{ role: "assistant", content: [{ ...use, input: JSON.parse(command) }] }, answer()];
    const changes = [];
    for (const compaction of [{ type: "summarize" }, null, { type: "summarize" }])
      changes.push((await send({ messages, compaction })).changed);
    expect(changes).toEqual([false, true, true]);
  });

  test.each([
    ...["opus-5-5", "sonnet-5-5", "opus-5.6", "opus-6", "fable-5-1", "mythos-5-2"].map((name) => [
      name,
      false,
    ]),
    ...["opus-5", "sonnet-5-20260630", "sonnet-4-5", "haiku-5-5", "3-7-sonnet"].map((name) => [name, true]),
  ])("effort none on claude-%s turns thinking off: %s", async (name, isOff) => {
    const server = await provider((_, response) => sse(response, modelReplies.anthropic.events("{}")));
    await anthropic(`claude-${name}`, { baseURL: server.origin, apiKey: "key" }).complete({
      instructions: "i",
      input: "q",
      schema: {},
      effort: "none",
      signal: new AbortController().signal,
      onActivity() {},
    });
    const { thinking, output_config } = server.last().json();
    expect([thinking?.type, output_config.effort]).toEqual(
      isOff ? ["disabled", undefined] : [undefined, "low"],
    );
  });
});

test("Gemini's snake_case is shortened just as its camelCase is", async () => {
  const camelCase = JSON.stringify({
    systemInstruction: { parts: [{ text: "Be brief." }] },
    contents: [
      {
        role: "model",
        parts: [{ thoughtSignature: "s", functionCall: { name: "bash", args: JSON.parse(command) } }],
      },
      { role: "user", parts: [{ functionResponse: { name: "bash", response: { output } } }] },
    ],
  });
  const toSnakeCase = (json) =>
    json.replace(
      /(system|thought|function)([A-Z])/g,
      (_, word, capital) => `${word}_${capital.toLowerCase()}`,
    );
  const send = (json) => sender("/v1beta/models/m:generateContent")(Buffer.from(json));
  const camel = await send(camelCase);
  const snake = await send(toSnakeCase(camelCase));
  expect(snake.changed).toBe(true);
  expect(snake.body.toString()).toBe(toSnakeCase(camel.body.toString()));
  expect(snake.read.entries.slice(0, -1)).toEqual(camel.read.entries.slice(0, -1));
});

test("a busy proxy gives Codex a 503, which it shows and retries, and other clients a 429", () => {
  const refusals = [responsesFormat, anthropicFormat, geminiFormat].map((format) =>
    refusalOf("Busy.", format, 429),
  );
  expect(refusals.map(({ status }) => status)).toEqual([503, 429, 429]);
  expect(refusals[0]).toMatchObject({
    headers: { "retry-after": "1" },
    body: expect.stringContaining("Busy."),
  });
});

describe("past the limits", () => {
  const BODIES = {
    "/v1/responses": (all) => ({
      input: [
        ...all.map((json) => ({ type: "function_call", call_id: id, name: "bash", arguments: json })),
        { type: "function_call_output", call_id: id, output },
      ],
    }),
    "/v1/chat/completions": (all) => ({
      messages: [
        {
          role: "assistant",
          tool_calls: all.map((json) => ({ id, function: { name: "bash", arguments: json } })),
        },
        { role: "tool", tool_call_id: id, content: output },
      ],
    }),
  };

  test.each(Object.keys(BODIES))(
    "%s goes on whole where arguments are too deep or too many",
    async (path) => {
      const changes = [];
      for (const all of [[command], [nested], [wide(600_000)], [wide(300_000), wide(300_000)]])
        changes.push((await sender(path)(BODIES[path](all))).changed);
      expect(changes).toEqual([true, false, false, false]);
    },
  );

  test("a call in a reply is not learned if its arguments are too deep", async () => {
    const send = sender("/v1/responses");
    const [item, result] = BODIES["/v1/responses"]([nested]).input;
    await stream(await send({ input: "Go." }), [{ type: "response.output_item.done", item }]);
    const { read } = await send({ previous_response_id: "resp_1", input: [result] });
    expect(read.entries[0].call === undefined).toBe(true);
  });

  test("a small gzip of very many values is refused, unless the limit on results was raised", async () => {
    const body = gzipSync(wide(600_000));
    const headers = { "content-encoding": "gzip" };
    const refusal = await sender("/v1/messages")(body, headers).catch((error) => refusalOf(error));
    expect(refusal).toMatchObject({ status: 413, body: expect.stringContaining("1000000 JSON values") });
    expect((await sender("/v1/messages", { results: 40_000 })(body, headers)).body).toBe(body);
  });
});
