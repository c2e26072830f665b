import { createPruner } from "@freshcut/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { log, recovery, source, step } from "#testing/samples";
import { wire } from "#testing/wire";
import { wireFormatConformance } from "../src/conformance.ts";
import { createRequestPath } from "../src/index.ts";
import { anthropicFormat, chatFormat, geminiFormat, responsesFormat } from "../src/internal.ts";
import { ReplyReader } from "../src/journal/reply-reader.ts";

const FORMATS = [responsesFormat, chatFormat, anthropicFormat, geminiFormat];

describe.each(FORMATS)("$name", (format) => {
  for (const { name, run } of wireFormatConformance(format, wire[format.name])) test(name, run);

  test("a stream gives the same usage after any noise, however it is cut", () => {
    const events = wire[format.name].events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
    fc.assert(
      fc.property(fc.uint8Array(), fc.integer({ min: 1, max: 50 }), (noise, size) => {
        const bytes = Buffer.concat([Buffer.from(": hello\n"), noise, Buffer.from(`\n\n${events}`)]);
        const reader = new ReplyReader(format, undefined);
        for (let at = 0; at < bytes.length; at += size) reader.write(bytes.subarray(at, at + size));
        expect(reader.end().usage).toMatchObject({ input: 100, cacheRead: 60, output: 7 });
      }),
    );
  });
});

function sender() {
  const pruner = createPruner({ recovery });
  const requestPath = createRequestPath(pruner);
  const send = async (path, body, headers = {}) => {
    const prepared = await requestPath.prepare(
      requestPath.formatFor(path),
      { path, headers },
      Buffer.from(JSON.stringify(body)),
    );
    await prepared.watch({ status: 200 }).end();
    return JSON.parse(String(prepared.body));
  };
  return Object.assign(send, { store: pruner.store });
}

const shortened = expect.stringContaining("omitted");

test("code mode: each part and each output item of one call is decided by itself", async () => {
  const image = { type: "input_image", image_url: "data:image/png;base64,AAAA" };
  const parts = [
    "Script completed\nWall time 0.1 seconds\nOutput:\n",
    JSON.stringify({ exit_code: 0, output: log() }),
  ];
  const { input } = await sender()("/v1/responses", {
    input: [
      {
        type: "custom_tool_call",
        call_id: "call_000000000001",
        name: "exec",
        input: 'text(await tools.exec_command({cmd:"make"}))',
      },
      {
        type: "custom_tool_call_output",
        call_id: "call_000000000001",
        output: [...parts.map((text) => ({ type: "input_text", text })), image],
      },
      { type: "custom_tool_call_output", call_id: "call_000000000001", output: "halfway" },
      { role: "developer", content: "A reminder." },
    ],
  });
  expect(input[1].output).toEqual([
    { type: "input_text", text: parts[0] },
    { type: "input_text", text: shortened },
    image,
  ]);
  expect(input[2].output).toBe("halfway");
});

test("a result is fresh although a system message follows it, and its cache marker stays", async () => {
  const body = wire.anthropic.request([
    step(1, [{ type: "text", text: log(), cache_control: { type: "ephemeral" } }]),
  ]);
  body.messages.push({ role: "system", content: "A reminder." });
  const send = sender();
  const [block] = (await send("/v1/messages", body)).messages[2].content[0].content;
  expect(block).toEqual({ type: "text", text: shortened, cache_control: { type: "ephemeral" } });
  expect(
    (await send("/v1/messages", wire.anthropic.request([step(1, log())]))).messages[2].content[0].content,
  ).toBe(block.text);
});

test("token counts and compactions get stored decisions and make none", async () => {
  const send = sender();
  await send("/v1/responses", wire.responses.request([step(1)]));
  const body = wire.responses.request([step(1), step(2)]);
  const withTrigger = { input: [...body.input, { type: "compaction_trigger" }] };
  for (const [path, given] of [
    ["/v1/responses/input_tokens", body],
    ["/v1/responses/compact", body],
    ["/v1/responses", withTrigger],
  ]) {
    const { input } = await send(path, given);
    expect([input[2].output, input[4].output]).toEqual([shortened, step(2).output]);
  }
  expect((await send("/v1/responses", body)).input[4].output).toEqual(shortened);
});

test("Gemini: a wrapped request without ids is read, and Gemini CLI gets no pointers", async () => {
  const request = wire.gemini.request([{ ...step(1), id: undefined }]);
  expect(JSON.stringify(await sender()("/v1internal:streamGenerateContent", { request }))).toEqual(shortened);
  const reread = wire.gemini.request([step(1, source(), "cat a.ts"), step(2, source(), "cat ./a.ts")]);
  expect(await sender()(wire.gemini.path, reread, { "user-agent": "GeminiCLI/1" })).toEqual(reread);
  expect(await sender()(wire.gemini.path, reread)).not.toEqual(reread);
});

test.each([
  ["continued", [step(1), step(2), step(3)]],
  ["rewound", [step(1), step(3)]],
  ["compacted", [step(2), step(3)]],
  ["changed", [step(1), { ...step(2), command: "make other" }, step(3)]],
])("the next request is recorded as %s", async (expected, next) => {
  const send = sender();
  await send("/v1/messages", wire.anthropic.request([step(1), step(2)]));
  await send("/v1/messages", wire.anthropic.request(next));
  expect((await send.store.list("requests", { limit: 5 })).flatMap((record) => record.next ?? [])).toEqual([
    expected,
  ]);
});
