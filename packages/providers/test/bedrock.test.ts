import { ConverseCommand, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { createPruner } from "@freshcut/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { log, recovery, step, times } from "#testing/samples";
import { resultsOf, wire } from "#testing/wire";
import { bedrock } from "../../../examples/bedrock/adapter.mjs";
import { ACCOUNT, eventStream, startBedrock } from "../../../examples/bedrock/bedrock-server.mjs";
import { bedrockClient } from "../../../examples/bedrock/client.mjs";
import { converseFormat } from "../../../examples/bedrock/format.mjs";
import { messagesOf } from "../../../examples/bedrock/messages.mjs";
import { sigV4 } from "../../../examples/bedrock/sign.mjs";
import { createRequestPath, withPruning } from "../src/index.ts";

const sign = sigV4(ACCOUNT);
const head = { path: "/model/m/converse", headers: {} };
const rows = times(200, (i) => ({ order_number: i, order_status: "open", customer_name: `name ${i}` }));
const bodyOf = (steps) => Buffer.from(JSON.stringify({ messages: messagesOf(steps) }));
const blocksOf = ({ messages }) => messages.flatMap(({ content }) => content[0].toolResult?.content ?? []);

async function setUp() {
  const server = await startBedrock();
  onTestFinished(server.close);
  const pruner = createPruner({ recovery });
  const warnings = [];
  function send(steps, options = {}, Command = ConverseCommand) {
    const pruning = withPruning(fetch, pruner, {
      formats: [converseFormat],
      allowMemoryStore: true,
      onWarning: ({ code }) => warnings.push(code),
      ...options,
    });
    const client = bedrockClient({ ...ACCOUNT, endpoint: server.url, fetch: pruning });
    return client.send(new Command({ modelId: "vendor.model-v1:0", messages: messagesOf(steps) }));
  }
  return { server, pruner, warnings, send, received: () => blocksOf(server.requests.at(-1)) };
}

describe("a request that the AWS SDK signed", () => {
  test("is shortened and signed again, and replayed in the next request", async () => {
    const { send, received, warnings } = await setUp();
    await send([step(1)], { sign });
    const [first] = received();
    expect(first.text).toContain("[freshcut");
    await send([step(1), step(2)], { sign });
    expect(received()[0]).toEqual(first);
    expect(warnings).toEqual([]);
  });

  test("fails the server's check if it keeps its old signature", async () => {
    const { send } = await setUp();
    await expect(send([step(1)], { sign: ({ headers }) => headers })).rejects.toThrow("does not match");
  });

  test("is left alone with no signer, and its results stay whole once there is one", async () => {
    const { send, received, warnings, pruner } = await setUp();
    await send([step(1)]);
    expect(received()).toEqual([{ text: step(1).output }]);
    expect(warnings).toEqual(["signed-body"]);
    expect(await pruner.store.list("requests", {})).toMatchObject([
      { usage: { input: 100 }, saved: { fresh: 0 } },
    ]);
    await send([step(1)], { sign });
    expect(received()).toEqual([{ text: step(1).output }]);
  });

  test("gives a process warning by default", async () => {
    const emit = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => emit.mockRestore());
    await (await setUp()).send([step(1)], { onWarning: undefined });
    expect(emit).toHaveBeenCalledWith(expect.stringContaining("SigV4"), {
      type: "FreshcutWarning",
      code: "signed-body",
    });
  });

  test("keeps its shortened history where something after Freshcut signs it again", async () => {
    const pruner = createPruner({ recovery });
    const bodies = [];
    const signsAgain = async (_url, { body }) => {
      bodies.push(await new Response(body).text());
      return Response.json({});
    };
    const post = (steps, options) =>
      withPruning(signsAgain, pruner, { allowMemoryStore: true, onWarning() {}, ...options })(
        "http://127.0.0.1/v1/messages",
        {
          method: "POST",
          headers: { authorization: "AWS4-HMAC-SHA256 Credential=a" },
          body: JSON.stringify(wire.anthropic.request(steps)),
        },
      );
    await post([step(1)], { sign: ({ headers }) => headers });
    await post([step(1), step(2)]);
    const [first, second] = bodies.map(resultsOf);
    expect(first[0]).toContain("[freshcut");
    expect(second).toEqual([first[0], step(2).output]);
  });

  test("is not sent if the signer fails", async () => {
    const { send, server } = await setUp();
    await expect(send([step(1)], { sign: () => Promise.reject(new Error("expired")) })).rejects.toThrow(
      "could not be signed: expired",
    );
    expect(server.requests).toEqual([]);
  });

  test("streams its reply, whose usage is recorded", async () => {
    const { send, pruner } = await setUp();
    const events = [];
    for await (const event of (await send([step(1)], { sign }, ConverseStreamCommand)).stream)
      events.push(event);
    expect(events).toHaveLength(4);
    expect(await pruner.store.list("requests", {})).toMatchObject([
      { model: "vendor.model-v1:0", usage: { input: 100, cacheRead: 60, output: 7 } },
    ]);
  });

  test("comes from the example's adapter, too", async () => {
    const { server } = await setUp();
    const adapter = bedrock("m", { ...ACCOUNT, baseURL: server.url });
    expect(await adapter.complete({ instructions: "a", input: "b", schema: {} })).toMatchObject({
      text: "Done.",
    });
  });
});

test.each([
  [{ authorization: "AWS4-ECDSA-P256-SHA256 Credential=a" }, false],
  [{ "signature-input": 'sig=("@method" "content-digest")' }, false],
  [{ authorization: 'Signature keyId="a",headers="host x-content-sha256"' }, false],
  [{ "signature-input": 'sig=("@method")' }, true],
  [{ authorization: "AWS4-HMAC-SHA256 Credential=a", "x-amz-content-sha256": "UNSIGNED-PAYLOAD" }, true],
  [{ authorization: "Bearer digest" }, true],
])("with %j, whether the body changes is %s", async (headers, changed) => {
  const path = createRequestPath(createPruner({ recovery }));
  expect(await path.prepare(converseFormat, { ...head, headers }, bodyOf([step(1)]))).toMatchObject({
    changed,
  });
});

describe("a result that is JSON", () => {
  test("becomes a text block that is replayed, and a short one stays JSON", async () => {
    const { send, received } = await setUp();
    await send([step(1, rows, "orders")], { sign });
    const [first] = received();
    expect(first).toEqual({ text: expect.stringContaining("name 199") });
    await send([step(1, rows, "orders"), step(2, { ok: true })], { sign });
    expect(received()).toEqual([first, { json: { ok: true } }]);
  });

  test("keeps the digits of a long number", async () => {
    const body = String(bodyOf([step(1, rows, "orders")])).replace(":199,", ":12345678901234567891,");
    const prepared = await createRequestPath(createPruner({ recovery })).prepare(
      converseFormat,
      head,
      Buffer.from(body),
    );
    expect(blocksOf(JSON.parse(String(prepared.body)))[0].text).toContain("12345678901234567891");
  });

  test("goes on whole with a warning and no receipt, if the format gives no textKey", async () => {
    const { send, received, warnings, pruner } = await setUp();
    const readRequest = (...args) => ({
      entries: converseFormat.readRequest(...args).entries.map((entry) => ({ ...entry, textKey: undefined })),
    });
    await send([step(1, rows, "orders")], { sign, formats: [{ ...converseFormat, readRequest }] });
    expect(received()).toEqual([{ json: rows }]);
    expect(warnings).toEqual(["result-not-text"]);
    expect(await pruner.store.list("receipts", {})).toEqual([]);
  });
});

describe("usage", () => {
  const last = '{"text":"北京\u2028","usage":{"inputTokens":5}}';
  async function read(reply, status = 200) {
    const prepared = await createRequestPath(createPruner()).prepare(converseFormat, head, bodyOf([]));
    const watch = prepared.watch({ status });
    for (const byte of Buffer.from(reply)) watch.write(Uint8Array.of(byte));
    return [(await watch.end()).usage?.input, prepared.warnings.map(({ code }) => code)];
  }

  test.each([
    ["NDJSON", `{"a":1}\n${last}\n`, 5],
    ["NDJSON with CRLF, a blank line and no last newline", `{"a":1}\r\n\r\n${last}`, 5],
    ["an event-stream", eventStream(), 100],
  ])("is read from %s, byte by byte", async (_name, reply, input) => {
    expect(await read(reply)).toEqual([input, []]);
  });

  test.each([
    ["a cut event-stream", eventStream().subarray(0, -9)],
    ["messages of no length", Buffer.alloc(64)],
    ["plain text", log(3)],
  ])("is unknown, with a warning, for %s", async (_name, reply) => {
    expect(await read(reply)).toEqual([undefined, ["usage-unknown"]]);
  });

  test("is not missed in an error", async () => {
    expect(await read("{}", 500)).toEqual([undefined, []]);
  });

  test("that cannot be saved gives a warning", async () => {
    const { send, pruner, warnings } = await setUp();
    pruner.store.save = () => Promise.reject(new Error("disk full"));
    await send([], { sign });
    expect(warnings).toEqual(["not-recorded"]);
  });
});
