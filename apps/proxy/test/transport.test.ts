import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { tempFolder } from "#testing/folders";
import { builtProxy } from "#testing/proxy";
import { step } from "#testing/samples";
import { json, provider } from "#testing/servers";
import { post, resultsOf, wire } from "#testing/wire";
import { proxied } from "./in-process.ts";

/** A zstd frame of one uncompressed block. Node 20 cannot write zstd. */
function zstdFrame(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x58, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

test("each byte of a reply arrives before the next is sent", async () => {
  let reply;
  const { origin } = await proxied({ answer: (_, response) => (reply = response).flushHeaders() });
  const reader = (await post(origin, [step(1)])).body.getReader();
  for (const byte of Buffer.from("data: 北")) {
    reply.write(Buffer.of(byte));
    expect([...(await reader.read()).value]).toEqual([byte]);
  }
});

test.each([429, 529])("a %i keeps its status, headers and body", async (status) => {
  const { origin } = await proxied({
    answer: (_, response) => json(response, { error: "later" }, status, { "retry-after": "7" }),
  });
  const response = await post(origin, [step(1)]);
  expect([response.status, response.headers.get("retry-after"), await response.json()]).toEqual([
    status,
    "7",
    { error: "later" },
  ]);
});

test.each([
  ["gzip", gzipSync],
  ["zstd", zstdFrame],
])("a %s request is read, and goes on as it came if nothing changes", async (encoding, compress) => {
  const { origin, upstream } = await proxied();
  const bodyOf = (steps) => compress(Buffer.from(JSON.stringify(wire.anthropic.request(steps))));
  for (const steps of [[step(1)], [step(2, "ok")]])
    await post(origin, [], { body: bodyOf(steps), headers: { "content-encoding": encoding } });
  const [changed, same] = upstream.requests;
  expect([changed.headers["content-encoding"], resultsOf(changed.body)]).toEqual([
    undefined,
    [expect.stringContaining("omitted")],
  ]);
  expect([same.headers["content-encoding"], same.body]).toEqual([encoding, bodyOf([step(2, "ok")])]);
});

test("a client that leaves cancels the provider's call", async () => {
  let isCancelled = false;
  const { origin, upstream } = await proxied({
    answer: (_, response) => response.on("close", () => (isCancelled = true)),
  });
  const client = new AbortController();
  const pending = post(origin, [step(1)], { signal: client.signal }).catch(() => {});
  await vi.waitUntil(() => upstream.requests.length === 1, 10_000);
  client.abort();
  await pending;
  await expect.poll(() => isCancelled, { timeout: 10_000 }).toBe(true);
});

test("a body that cannot be parsed goes on untouched and is counted, and so does an unknown path", async () => {
  const { origin, upstream, metrics } = await proxied();
  await post(origin, [], { body: '{"messages": [' });
  await fetch(`${origin}/v1/files?purpose=x`, { method: "PUT", body: "bytes" });
  expect(upstream.requests.map(({ url, body }) => [url, String(body)])).toEqual([
    ["/v1/messages", '{"messages": ['],
    ["/v1/files?purpose=x", "bytes"],
  ]);
  await expect.poll(metrics).toContain('outcome="unparsed"} 1');
});

test("a WebSocket upgrade gets 426", async () => {
  const { origin } = await proxied();
  const [response] = await once(
    request(`${origin}/v1/responses`, { headers: { connection: "upgrade", upgrade: "websocket" } }).end(),
    "response",
  );
  expect(response.statusCode).toBe(426);
});

test("an offer to upgrade to HTTP/2 is passed over", async () => {
  const { origin } = await proxied();
  const [response] = await once(
    request(`${origin}/v1/messages`, {
      method: "POST",
      headers: { connection: "upgrade", upgrade: "h2c" },
    }).end("{}"),
    "response",
  );
  expect(response.resume().statusCode).toBe(200);
});

test("a provider that cannot be reached is reported in that provider's error shape", async () => {
  const { origin } = await proxied({ answer: (_, response) => response.destroy() });
  const response = await post(origin, []);
  expect([response.status, await response.json()]).toMatchObject([
    502,
    { type: "error", error: { type: "api_error" } },
  ]);
});

test("HTTPS_PROXY is honoured", async () => {
  const gateway = await provider();
  const tunnels = [];
  gateway.server.on(
    "connect",
    ({ url }, socket) => tunnels.push(url) && socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"),
  );
  // 127.0.0.2 is loopback too, but is not one of the names that always bypass a proxy.
  const { origin } = await builtProxy(tempFolder(), "https://127.0.0.2:1", [], {
    env: { HTTPS_PROXY: gateway.origin },
  });
  expect([(await post(origin, [])).status, tunnels]).toEqual([502, ["127.0.0.2:1"]]);
});
