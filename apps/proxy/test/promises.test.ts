import { readFileSync } from "node:fs";
import { createPruner, memoryStore } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";
import { expect, test } from "vitest";
import { filesUnder, tempFolder } from "#testing/folders";
import { freshcut } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { log, recovery, step } from "#testing/samples";
import { provider } from "#testing/servers";
import { SignedConversation, signHistory } from "#testing/signing";
import { post, resultsOf, wire } from "#testing/wire";
import { proxied } from "./in-process.ts";

test("promise 1: history holds through kill -9, other settings and shadow mode", async () => {
  const [home, upstream, conversation] = [
    tempFolder(),
    await provider(signHistory),
    new SignedConversation(),
  ];
  let n = 0;
  for (const flags of [[], ["--profile", "cautious"], ["--shadow"], ["--profile", "aggressive"]]) {
    const proxy = await builtProxy(home, upstream.origin, flags);
    for (let i = 0; i < 8; i++) expect(await conversation.add(step(n++)).send(proxy.origin)).toBe(200);
    await proxy.stop();
  }
  expect(resultsOf(upstream.last().body).filter((text) => text.includes("omitted"))).toHaveLength(16);
  // The control: without Freshcut the history differs, and the provider notices.
  expect(await conversation.send(upstream.origin)).toBe(400);
});

test("promise 2: only result text changes", async () => {
  const { origin, upstream } = await proxied();
  const around = (text) =>
    `{ "2": 1.0, "1": 9007199254740993, "e": "\\u00e9", "odd": [{"type":"future"}],\n${JSON.stringify(wire.anthropic.request([step(1, text)])).slice(1)}`;
  await post(origin, [], { body: around(log()) });
  const [sent] = resultsOf(upstream.last().body);
  expect(sent).not.toBe(log());
  expect(String(upstream.last().body)).toBe(around(sent));
});

test("promise 3: nothing is lost, and no credential is kept", async () => {
  const home = tempFolder();
  let onDisk;
  const upstream = await provider(({ body }, response) => {
    onDisk ??= readFileSync(/(\/\S+\.txt)/.exec(resultsOf(body)[0])[1], "utf8");
    response.end("{}");
  });
  const first = await builtProxy(home, upstream.origin);
  await post(first.origin, [step(1)], { headers: { "x-api-key": "CANARY", authorization: "Bearer CANARY" } });
  const { stderr } = await first.stop("SIGTERM");
  expect(onDisk).toBe(step(1).output);
  expect(upstream.last().headers["x-api-key"]).toBe("CANARY");
  expect([stderr, ...filesUnder(home).map((file) => readFileSync(file, "latin1"))].join()).not.toContain(
    "CANARY",
  );

  const [path] = /\/\S+\.txt/.exec(resultsOf(upstream.last().body)[0]);
  await post((await builtProxy(home, upstream.origin)).origin, [step(1), step(2, onDisk, `cat ${path}`)]);
  expect(resultsOf(upstream.last().body)[1]).toBe(onDisk);
  expect((await freshcut(home, ["show", path])).stdout).toBe(onDisk);
});

test("promise 4: nothing is invented", async () => {
  const { origin, upstream } = await proxied();
  const original = `Exit code 2\n${log(300, { 150: "FAIL src/parse.test.ts > reads dates" })}`;
  const body = wire.anthropic.request([step(1, original)]);
  body.messages[2].content[0].is_error = true;
  await post(origin, [], { body: JSON.stringify(body) });
  const { is_error, content } = upstream.last().json().messages[2].content[0];
  expect([is_error, content]).toEqual([
    true,
    expect.stringMatching(/^Exit code 2\n[^]*omitted[^]*reads dates/),
  ]);
  expect(
    content.split("\n").filter((line) => !original.includes(line) && !/^\[(freshcut|… lines)/.test(line)),
  ).toEqual([]);
});

test("promise 5: failure costs one saving, and a store that cannot say gives a retryable error", async () => {
  const store = memoryStore();
  let isDown = false;
  const read = (ids) => (isDown ? Promise.reject(new Error("gone")) : store.read(ids));
  const checks = [{ name: "mine", run: ({ original }) => (original.includes("job1") ? "no" : undefined) }];
  const { origin, upstream } = await proxied({
    pruner: createPruner({ store: { ...store, read }, recovery, checks }),
  });
  await post(origin, [step(1)]);
  await post(origin, [step(1), step(2)]);
  expect(resultsOf(upstream.last().body)).toEqual([step(1).output, expect.stringContaining("omitted")]);
  isDown = true;
  const refused = await post(origin, [step(1), step(2)]);
  expect([refused.status, refused.headers.get("x-should-retry"), upstream.requests.length]).toEqual([
    503,
    "true",
    2,
  ]);
});

test("promise 6: figures are honest", async () => {
  const [home, upstream] = [tempFolder(), await provider()];
  const proxy = await builtProxy(home, upstream.origin);
  await post(proxy.origin, [step(1)]);
  await post(proxy.origin, [step(1), step(2, "ok")]);
  await proxy.stop("SIGTERM");
  const [, receipt] = JSON.parse((await freshcut(home, ["receipts", "--json"])).stdout);
  expect(receipt.admitted.tokens).toBe(countTokens(resultsOf(upstream.last().body)[0]));
  // The provider reported no cache writes, so there is no such count.
  expect([receipt.usage, receipt.next]).toEqual([{ input: 100, cacheRead: 60, output: 7 }, "continued"]);
});
