import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@freshcut/metrics/internal";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startFleet } from "#testing/fleet";
import { tempFolder } from "#testing/folders";
import { modelReplies } from "#testing/model-replies";
import { POSTGRES, startPostgres } from "#testing/postgres";
import { freshcut } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { step, times } from "#testing/samples";
import { provider, sse } from "#testing/servers";
import { SignedConversation, signHistory } from "#testing/signing";
import { post, resultsOf } from "#testing/wire";

async function survivesKills(size, args) {
  const [upstream, random] = [await provider(signHistory), seededRandom(size)];
  const fleet = await startFleet({ size, home: tempFolder(), upstream: upstream.origin, args, random });
  onTestFinished(fleet.stop);
  let isKilling = true;
  const statuses = new Set();
  const conversations = times(4, async (c) => {
    const conversation = new SignedConversation();
    for (let n = 0; isKilling; n++) {
      conversation.add(step(`${c}_${n}`));
      for (const status of await Promise.all(times(random() < 0.3 ? 2 : 1, () => fleet.send(conversation))))
        statuses.add(status);
      await sleep(random() * 60);
    }
  });
  for (let kills = 0; kills < 4; kills++) await sleep(100 + random() * 300).then(fleet.killOne);
  isKilling = false;
  await Promise.all(conversations);
  expect([...statuses]).toEqual([200]);
  expect(resultsOf(upstream.last().body).filter((text) => !text.startsWith("[freshcut"))).toEqual([]);
}

test("history holds through kill -9 at random moments, with retries and duplicates", () =>
  survivesKills(1, []));

describe.skipIf(!POSTGRES)("on PostgreSQL (needs initdb on PATH)", () => {
  let server;
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(() => server.remove());

  test("so it does with requests spread over three replicas", () =>
    survivesKills(3, ["--store", server.database()]));

  test("two replicas that get one fresh output forward the same bytes, and one pays the optimizer", async () => {
    const reply = JSON.stringify({ decision: "compact", ranges: [{ first: 1, last: 3 }] });
    const model = await provider((_request, response) =>
      sleep(500).then(() => sse(response, modelReplies.compatible.events(reply, {}))),
    );
    const upstream = await provider();
    const args = [
      "--store",
      server.database(),
      "--no-local",
      "--optimize",
      "always",
      "--optimizer",
      "compatible:m",
      "--optimizer-url",
      `${model.origin}/v1`,
    ];
    const replicas = await Promise.all(times(2, () => builtProxy(tempFolder(), upstream.origin, args)));
    await Promise.all(replicas.map(({ origin }) => post(origin, [step(1)])));
    expect(upstream.requests[0].body).toEqual(upstream.requests[1].body);
    expect([model.requests.length, resultsOf(upstream.last().body)]).toEqual([
      1,
      [expect.stringContaining("omitted")],
    ]);
  });

  test("while the database is away nothing is forwarded, and afterwards history holds", async () => {
    const upstream = await provider(signHistory);
    const { origin } = await builtProxy(tempFolder(), upstream.origin, ["--store", server.database()]);
    const probes = () =>
      Promise.all(
        ["health", "ready"].map(async (route) => (await fetch(`${origin}/_freshcut/${route}`)).status),
      );
    const conversation = new SignedConversation();
    expect(await conversation.add(step(1)).send(origin)).toBe(200);
    await server.down();
    expect([await conversation.add(step(2)).send(origin), await probes(), upstream.requests.length]).toEqual([
      503,
      [200, 503],
      1,
    ]);
    await server.up();
    expect([await conversation.send(origin), await probes()]).toEqual([200, [200, 200]]);
  });

  test("an agent on another machine reads an original with `freshcut show`", async () => {
    const [upstream, store] = [await provider(), ["--store", server.database()]];
    const { origin } = await builtProxy(tempFolder(), upstream.origin, [...store, "--recovery", "command"]);
    await post(origin, [step(1)]);
    const [, id] = /run freshcut show (\w+)/.exec(resultsOf(upstream.last().body)[0]);
    expect((await freshcut(tempFolder(), ["show", id, ...store])).stdout).toBe(step(1).output);
  });
});
