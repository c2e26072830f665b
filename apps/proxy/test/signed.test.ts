import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { step } from "#testing/samples";
import { bedrock } from "../../../examples/bedrock/adapter.mjs";
import { ACCOUNT, startBedrock } from "../../../examples/bedrock/bedrock-server.mjs";
import { converseFormat } from "../../../examples/bedrock/format.mjs";
import { messagesOf } from "../../../examples/bedrock/messages.mjs";
import { sigV4 } from "../../../examples/bedrock/sign.mjs";
import { proxied } from "./in-process.ts";

const PATH = "/model/vendor.model-v1%3A0/converse-stream";
const sign = sigV4(ACCOUNT);
const bodyOf = (steps) => JSON.stringify({ messages: messagesOf(steps) });

async function setUp(format, options = {}) {
  const server = await startBedrock();
  onTestFinished(server.close);
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
  const proxy = await proxied({ upstream: server.url, formats: [format], log, ...options });
  /** Signed for the provider's host, as a client that knows it has a proxy would. */
  async function post(steps) {
    const body = bodyOf(steps);
    const { host: _host, ...headers } = await sign({
      method: "POST",
      url: server.url + PATH,
      headers: {},
      body,
    });
    const response = await fetch(proxy.origin + PATH, { method: "POST", headers, body });
    return { status: response.status, text: await response.text() };
  }
  return { server, proxy, lines, post };
}

test("a format's signer signs the pruned body, and usage is read from the event-stream", async () => {
  const { server, proxy, post } = await setUp({ ...converseFormat, sign });
  expect(await post([step(1)])).toMatchObject({ status: 200 });
  expect(JSON.stringify(server.requests)).toContain("[freshcut");
  await vi.waitFor(async () =>
    expect(await proxy.pruner.store.list("requests", {})).toMatchObject([
      { usage: { input: 100, output: 7 } },
    ]),
  );
});

test("the AWS SDK, pointed at a proxy that signs, gets its answer", async () => {
  const { proxy } = await setUp({ ...converseFormat, sign });
  // Node 20's fetch repeats a given content-length, which the undici that the proxy loads in this process refuses.
  const send = (request) => {
    request.headers.delete("content-length");
    return fetch(request);
  };
  const adapter = bedrock("vendor.model-v1:0", { ...ACCOUNT, baseURL: proxy.origin, fetch: send });
  expect(await adapter.complete({ instructions: "a", input: "b", schema: {} })).toMatchObject({
    text: "Done.",
  });
});

test("with no signer a signed body goes on as it came, and the log says why once", async () => {
  const { server, lines, post } = await setUp(converseFormat);
  await post([step(1)]);
  await post([step(1), step(2)]);
  expect(server.requests.map((body) => JSON.stringify(body))).toEqual([
    bodyOf([step(1)]),
    bodyOf([step(1), step(2)]),
  ]);
  await vi.waitFor(() =>
    expect(lines.filter(({ warnings }) => warnings?.includes("signed-body"))).toHaveLength(2),
  );
  expect(lines.filter(({ msg }) => msg.includes("AWS SigV4"))).toMatchObject([{ level: 40 }]);
});

test("with no signer a history that was shortened goes the same again, and the log says why its signature fails", async () => {
  const signing = await setUp({ ...converseFormat, sign });
  await signing.post([step(1)]);
  const { lines, post } = await setUp(converseFormat, { pruner: signing.proxy.pruner });
  expect(await post([step(1), step(2)])).toMatchObject({ status: 403 });
  expect(lines.filter(({ msg }) => msg.includes("shortened before"))).toMatchObject([{ level: 40 }]);
});
