import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createPruner, modelOptimizer } from "@freshcut/core";
import { sqliteStore } from "@freshcut/store";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { filesUnder, tempFolder } from "#testing/folders";
import { BINARY, freshcut, start } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { log, recovery, step } from "#testing/samples";
import { json, provider } from "#testing/servers";
import { SignedConversation, signHistory } from "#testing/signing";
import { post, resultsOf } from "#testing/wire";
import { proxied } from "./in-process.ts";

const wereShortened = (upstream) =>
  resultsOf(upstream.last().body).map((text) => text.startsWith("[freshcut"));

/** A conversation that has had one output shortened. */
async function begun(launch = builtProxy) {
  const [home, upstream, conversation] = [
    tempFolder(),
    await provider(signHistory),
    new SignedConversation(),
  ];
  const proxy = await launch(home, upstream.origin);
  expect(await conversation.add(step(1)).send(proxy.origin)).toBe(200);
  return { home, upstream, conversation, proxy, next: (n) => conversation.add(step(n)).send(proxy.origin) };
}

test("the signing provider does notice a changed history", async () => {
  const { conversation, upstream } = await begun();
  expect(await conversation.add(step(2)).send(upstream.origin)).toBe(400);
});

describe.skipIf(spawnSync("unshare", ["-rm", "true"]).status !== 0)(
  "on a small disk of its own (needs unshare)",
  () => {
    async function onSmallDisk(home, upstream) {
      const script = 'mount -t tmpfs -o size=2m tmpfs "$FRESHCUT_HOME" && exec "$@"';
      const command = [process.execPath, BINARY, "proxy", "--port", "0", "--upstream", upstream];
      const running = start("unshare", ["-rm", "sh", "-c", script, "-", ...command], {
        cwd: tempFolder(),
        env: { HOME: home, FRESHCUT_HOME: home },
      });
      onTestFinished(() => running.stop());
      const [, origin] = await running.waitFor(/listening on (http:\S+\d)/);
      const inside = (line) =>
        execFileSync(
          "nsenter",
          [
            "-t",
            String(running.child.pid),
            "--user",
            "--mount",
            "--preserve-credentials",
            "sh",
            "-c",
            `cd "$0" && ${line}`,
            home,
          ],
          { stdio: "pipe" },
        );
      return { origin, inside };
    }

    test.each([
      ["full", "! cat /dev/zero > filler", "rm filler"],
      ["read-only", "mount --bind -o ro originals originals", "umount originals"],
    ])("while it is %s, outputs go on whole, and they stay whole afterwards", async (_state, harm, mend) => {
      const { proxy, upstream, next } = await begun(onSmallDisk);
      proxy.inside(harm);
      expect([await next(2), await next(3)]).toEqual([200, 200]);
      proxy.inside(mend);
      expect([await next(4), await next(5), wereShortened(upstream)]).toEqual([
        200,
        200,
        [true, false, false, true, true],
      ]);
    });
  },
);

test("a locked database costs that output its saving, and the conversation nothing", async () => {
  const { home, upstream, next } = await begun();
  const other = new Libsql(join(home, "freshcut.db"));
  other.exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE");
  expect(await next(2)).toBe(200);
  other.exec("ROLLBACK");
  other.close();
  expect([await next(3), wereShortened(upstream)]).toEqual([200, [true, false, true]]);
});

test("with a corrupt database the proxy explains, and does not start", async () => {
  const { home, upstream, proxy } = await begun();
  await proxy.stop("SIGTERM");
  const file = join(home, "freshcut.db");
  for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
  writeFileSync(file, readFileSync(file).fill(0xff, 100));
  expect(await freshcut(home, ["proxy", "--port", "0", "--upstream", upstream.origin])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/freshcut\.db.*Restore/),
  });
});

test("a missing original changes no history, and `show` still has its text", async () => {
  const { home, next } = await begun();
  const [original] = filesUnder(join(home, "originals"));
  rmSync(original);
  expect([await next(2), (await freshcut(home, ["show", original])).stdout]).toEqual([200, step(1).output]);
});

test.each([
  ["resets mid-stream", (response) => response.write("data: {", () => response.destroy()), "cut"],
  ["hangs", () => {}, "cut"],
  ["answers 429", (response) => json(response, {}, 429), 429],
  ["answers 529", (response) => json(response, {}, 529), 529],
])(
  "when the provider %s, the client sees that, and its retry is the same bytes",
  async (_fault, fail, seen) => {
    let isFailing = true;
    const { origin, upstream } = await proxied({
      answer: (request, response) => (isFailing ? fail(response) : signHistory(request, response)),
    });
    const conversation = new SignedConversation().add(step(1));
    const body = JSON.stringify({ model: "claude-sonnet-4-5", messages: conversation.messages });
    const outcome = await post(origin, [], { body, signal: AbortSignal.timeout(1500) })
      .then((response) => response.text().then(() => response.status))
      .catch(() => "cut");
    isFailing = false;
    expect([outcome, await conversation.send(origin), await conversation.add(step(2)).send(origin)]).toEqual([
      seen,
      200,
      200,
    ]);
    expect(upstream.requests[1].body).toEqual(upstream.requests[0].body);
  },
);

test("a slow reader holds the provider back, and gets every byte", async () => {
  const [chunk, chunks] = [Buffer.alloc(1e6, "x"), 100];
  let written = 0;
  const pour = (response) =>
    ++written === chunks ? response.end(chunk) : response.write(chunk, () => pour(response));
  const { origin } = await proxied({ answer: (_request, response) => void pour(response) });
  const response = await post(origin, [step(1)]);
  await sleep(500);
  expect(written).toBeLessThan(chunks);
  expect((await response.arrayBuffer()).byteLength).toBe(chunks * chunk.length);
});

test("a client that leaves during an admission cancels the optimizer, and its retry holds", async () => {
  const complete = vi.fn(
    ({ signal }) =>
      new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
  );
  const pruner = createPruner({
    recovery,
    local: false,
    optimizer: modelOptimizer({ model: "m", complete }),
  });
  const { origin, upstream } = await proxied({ answer: signHistory, pruner });
  const client = new AbortController();
  const left = post(origin, [step(1)], { signal: client.signal }).catch(() => {});
  await vi.waitUntil(() => complete.mock.calls.length === 1, 10_000);
  client.abort();
  await left;
  await expect
    .poll(() => pruner.store.list("receipts", { limit: 9 }))
    .toMatchObject([{ attempts: [{ status: "cancelled" }] }]);
  const conversation = new SignedConversation();
  expect([
    await conversation.add(step(1)).send(origin),
    await conversation.add(step(2, "ok")).send(origin),
  ]).toEqual([200, 200]);
  expect([upstream.requests.length, complete.mock.calls.length]).toEqual([2, 1]);
});

test("odd outputs are shortened, kept exactly, and replayed after a restart", async () => {
  const { home, upstream, conversation, proxy } = await begun();
  const odd = [
    log(300, { 9: "ERROR a\0b", 99: "INFO \0" }),
    log(300, { 9: "ERROR half \ud83d of a pair", 99: "\udc00" }),
    log().replaceAll("\n", "\r\n"),
    `\ufeff${log()}`,
    log(300, { 150: "[… lines 4-9 omitted]" }),
  ];
  for (const [n, text] of odd.entries())
    expect(await conversation.add(step(n + 2, text)).send(proxy.origin)).toBe(200);
  await proxy.stop();
  expect(await conversation.add(step(9)).send((await builtProxy(home, upstream.origin)).origin)).toBe(200);

  const store = await sqliteStore(home);
  onTestFinished(() => store.close());
  const ids = resultsOf(upstream.last().body)
    .slice(1, -1)
    .map((text) => /(\w{20})\.txt/.exec(text)[1]);
  expect(await Promise.all(ids.map(async (id) => (await store.original(id)).text))).toEqual(odd);
});
