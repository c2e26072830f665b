import { gzipSync } from "node:zlib";
import { createPruner, memoryStore } from "@freshcut/core";
import { describe, expect, test, vi } from "vitest";
import { tempFolder } from "#testing/folders";
import { freshcut } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { log, step, times } from "#testing/samples";
import { provider } from "#testing/servers";
import { post, resultsOf } from "#testing/wire";
import { proxied } from "./in-process.ts";

const TOKEN = "a-long-shared-token";

test("binding beyond loopback needs an access token", async () => {
  const args = ["proxy", "--host", "0.0.0.0", "--port", "0", "--upstream", (await provider()).origin];
  expect(await freshcut(tempFolder(), args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("FRESHCUT_ACCESS_TOKEN"),
  });
});

test("the token is needed, and reaches neither the provider nor the log; with no route, nothing is dropped", async () => {
  const upstream = await provider();
  const proxy = await builtProxy(tempFolder(), upstream.origin, [], {
    env: { FRESHCUT_ACCESS_TOKEN: TOKEN },
  });
  const { origin } = proxy;
  const refused = await post(origin, [step(1)], { headers: { "x-freshcut-token": "wrong" } });
  expect([refused.status, (await refused.json()).type, upstream.requests]).toEqual([401, "error", []]);

  await post(origin, [step(1)], {
    headers: { "x-freshcut-token": TOKEN, "x-api-key": "key", "x-copy": TOKEN },
  });
  await post(`${origin}/_token/${TOKEN}`, [step(1)]);
  expect(upstream.requests.map(({ url }) => url)).toEqual(["/v1/messages", "/v1/messages"]);
  expect(upstream.requests[0].headers["x-api-key"]).toBe("key");
  expect(resultsOf(upstream.last().body)).toEqual([step(1).output]);

  const statusOf = async (route, headers) =>
    (await fetch(`${origin}/_freshcut/${route}`, { headers })).status;
  expect(
    await Promise.all([
      statusOf("health"),
      statusOf("ready"),
      statusOf("metrics"),
      statusOf(""),
      statusOf("metrics", { authorization: `Bearer ${TOKEN}` }),
    ]),
  ).toEqual([200, 200, 401, 401, 200]);
  const { stderr } = await proxy.stop("SIGTERM");
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("request");
  expect(JSON.stringify(upstream.requests.map(({ headers }) => headers)) + stderr).not.toMatch(
    /shared-token|finished in|target1/,
  );
});

test("on SIGTERM a stream finishes, even for a slow reader, and no new connection is taken", async () => {
  let reply;
  const upstream = await provider((_request, response) => (reply = response).write("start"));
  const proxy = await builtProxy(tempFolder(), upstream.origin);
  const response = await post(proxy.origin, [step(1)]);
  const ended = proxy.stop("SIGTERM");
  await vi.waitFor(
    () => expect(fetch(`${proxy.origin}/_freshcut/health`)).rejects.toThrow(/fetch failed/),
    10_000,
  );
  reply.end("x".repeat(8e6));
  expect([(await response.text()).length, (await ended).code]).toEqual([8e6 + 5, 0]);
});

describe("past a limit", () => {
  test.each([
    ["bodyBytes", { body: " ".repeat(5000) }, /over 1000 bytes/],
    [
      "decodedBytes",
      { body: gzipSync(" ".repeat(5000)), headers: { "content-encoding": "gzip" } },
      /after decompression/,
    ],
    ["depth", { body: "[".repeat(5000) }, /nests deeper/],
    ["results", {}, /more than 1000 tool results/],
  ])("%s: the refusal is in the provider's shape, and nothing is forwarded", async (limit, init, message) => {
    const { origin, upstream } = await proxied({ limits: { [limit]: 1000 } });
    const response = await post(
      origin,
      times(1001, (n) => step(n, "ok")),
      init,
    );
    expect([response.status, await response.json(), upstream.requests]).toMatchObject([
      413,
      { type: "error", error: { message: expect.stringMatching(message) } },
      [],
    ]);
  });

  test("inFlight: the refusal can be retried, and the slot comes back", async () => {
    const store = memoryStore();
    let release;
    vi.spyOn(store, "read").mockImplementationOnce(
      () => new Promise((resolve) => (release = () => resolve(new Map()))),
    );
    const { origin } = await proxied({ pruner: createPruner({ store }), limits: { inFlight: 1 } });
    const first = post(origin, [step(1)]);
    await vi.waitUntil(() => release);
    const refused = await post(origin, [step(2)]);
    release();
    expect([
      refused.status,
      refused.headers.get("retry-after"),
      (await first).status,
      (await post(origin, [step(2)])).status,
    ]).toEqual([429, "1", 200, 200]);
  });

  test("an output over the reducers' limit goes on whole, with a receipt", async () => {
    const { origin, upstream, pruner } = await proxied();
    const huge = log(130_000);
    await post(origin, [step(1, huge)]);
    expect(resultsOf(upstream.last().body)[0] === huge).toBe(true);
    expect(await pruner.store.list("receipts", { limit: 9 })).toMatchObject([{ reason: "too-large" }]);
  });
});
