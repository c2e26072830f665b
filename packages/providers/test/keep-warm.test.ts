import { createPruner, memoryStore } from "@freshcut/core";
import { plannedPings } from "@freshcut/core/internal";
import { expect, test } from "vitest";
import { Chat, MINUTE, testClock, timedProvider } from "#testing/idle";
import { log, recovery } from "#testing/samples";
import { withPruning } from "../src/index.ts";

const prices = () => ({ input: 4, cacheRead: 0.2, cacheWrite: 5 });
const DAY = 24 * 60 * MINUTE;

async function setUp({ keepWarm = { prices }, shadow = false, ...chatOptions } = {}) {
  const clock = testClock();
  const provider = timedProvider(clock);
  const store = memoryStore();
  const warnings = [];
  const replica = (options = { keepWarm }, send = provider.fetch) =>
    withPruning(send, createPruner({ store, clock, recovery, shadow }), {
      allowMemoryStore: true,
      onWarning: (warning) => warnings.push(warning),
      ...options,
    });
  const chat = Object.assign(new Chat(replica()), chatOptions);
  await chat.run("make", log());
  const pingsAfter = (ms, how) => clock.advance(ms, how).then(() => provider.pings().length);
  return {
    clock,
    provider,
    store,
    replica,
    chat,
    pingsAfter,
    warnings,
    records: () => store.list("requests", { limit: 100 }),
  };
}

test("a ping repeats the bytes that were sent, asks for no output, and is recorded", async () => {
  const { provider, chat, pingsAfter, records } = await setUp();
  const sent = provider.last().text;
  expect([await pingsAfter(4 * MINUTE), await pingsAfter(6 * MINUTE)]).toEqual([0, 2]);
  expect(provider.last().text).toBe(sent.replace('"max_tokens":4000,"stream":false', '"max_tokens":0'));
  await chat.say("More.");
  expect((await records()).slice(0, 2)).toMatchObject([
    { cache: { keptWarmBy: "own" }, usage: { cacheRead: 50_000 } },
    { ping: "own", status: 200, usage: { cacheRead: 50_000 } },
  ]);
});

test.each([
  ["without the option", { keepWarm: false }],
  ["under a cap of none", { keepWarm: { maxPings: 0 } }],
  [
    "on a subscription",
    { headers: { authorization: "Bearer sk-ant-oat01-x", "anthropic-beta": "oauth-2025-04-20" } },
  ],
  ["with a credential of unknown kind", { headers: { authorization: "Bearer abc" } }],
  ["with a dummy key", { headers: { "x-api-key": "dummy" } }],
  ["with GitHub's token", { headers: { "x-api-key": "gho_x" } }],
  ["with a plan's key", { headers: { authorization: "Bearer sk-sp-x" } }],
  [
    "with a key beside a login",
    { headers: { "x-api-key": "sk-ant-api03-x", authorization: "Bearer gho_x" } },
  ],
  [
    "for a sub-agent that has answered",
    { headers: { "x-api-key": "sk-ant-api03-x", "x-claude-code-agent-id": "a" } },
  ],
  ["with a thinking budget", { fields: { thinking: { type: "enabled" } } }],
  ["with a forced tool", { fields: { tool_choice: { type: "any" } } }],
  ["with a format", { fields: { output_config: { format: {} } } }],
  ["for a compaction", { fields: { compaction: {} } }],
  ["where the server holds the history", { fields: { thread: { type: "continue" } } }],
])("there is no ping %s", async (_when, options) => {
  expect(await (await setUp(options)).pingsAfter(DAY)).toBe(0);
});

test.each([
  ["a refusal", { status: 429 }],
  ["a miss", { usage: { cache_read_input_tokens: 0, cache_creation_input_tokens: 50_000 } }],
])("pings stop after %s", async (_what, answer) => {
  const { provider, pingsAfter } = await setUp();
  provider.script.push(answer);
  expect(await pingsAfter(DAY)).toBe(1);
});

test("an upstream that answers a ping with output gets no more, in any conversation", async () => {
  const { provider, chat, pingsAfter } = await setUp();
  provider.script.push({ usage: { output_tokens: 500 } });
  await pingsAfter(DAY);
  await new Chat(chat.through).send();
  expect(await pingsAfter(DAY)).toBe(1);
});

test("a timer that is late sends nothing, and neither does a closed wrapper", async () => {
  const { chat, pingsAfter } = await setUp();
  expect(await pingsAfter(20 * MINUTE, { isAsleep: true })).toBe(0);
  await chat.say("More.");
  await chat.through.close();
  expect(await pingsAfter(DAY)).toBe(0);
});

test.each([
  ["continues", (chat) => chat.say("More.")],
  [
    "is compacted",
    (chat) =>
      Object.assign(chat, {
        messages: [{ role: "user", content: [{ type: "text", text: "So far…" }] }],
        thinking: [],
      }).run("ls", "a"),
  ],
])("pings stop once another replica has seen that the branch %s", async (_how, go) => {
  const { chat, replica, pingsAfter } = await setUp();
  chat.through = replica({});
  await pingsAfter(1);
  await go(chat);
  expect(await pingsAfter(DAY)).toBe(0);
});

const userSays = (text) => ({ role: "user", content: [{ type: "text", text }] });

test.each([
  [
    "asks for a summary",
    (chat) => chat.say("Your task is to create a detailed summary of the conversation so far"),
  ],
  ["asks the provider to compact", (chat) => chat.send({ compaction: {} })],
])("no ping follows once the client %s", async (_how, compact) => {
  const { chat, pingsAfter } = await setUp();
  await pingsAfter(1);
  await compact(chat);
  expect(await pingsAfter(DAY)).toBe(0);
});

test.each([
  ["in words that we know", "This session is being continued from a previous conversation.", {}],
  ["in other words, with the same tools", "So far…", { tools: [{ name: "Bash" }] }],
  ["in other words, with the same instructions", "So far…", { system: "You are a coding agent." }],
])("after a summary %s, only the new prompt is pinged", async (_how, summary, fields) => {
  const { chat, provider, pingsAfter } = await setUp({ fields });
  await pingsAfter(1);
  await Object.assign(chat, { messages: [userSays(summary)] }).send();
  await pingsAfter(DAY);
  expect(new Set(provider.pings().map(({ body }) => body.messages[0].content[0].text))).toEqual(
    new Set([summary]),
  );
});

test.each([
  [{ headers: { "x-api-key": "dummy" } }, [/not known to be an API key/]],
  [{ headers: { authorization: "Bearer sk-ant-oat01-x" } }, [/subscription/]],
  [{ fields: { thinking: { type: "enabled" } } }, [/no way to renew/]],
  [{}, []],
])("with %j, it says why keep-warm does nothing", async (options, causes) => {
  const { warnings } = await setUp(options);
  expect(warnings).toEqual(
    causes.map((cause) => ({ code: "not-kept-warm", message: expect.stringMatching(cause) })),
  );
});

test("a conversation with no tools and no id is pinged at its last request alone", async () => {
  const { chat, provider, pingsAfter, replica } = await setUp({ keepWarm: false });
  const plain = Object.assign(new Chat(replica({ keepWarm: true })), {
    headers: { "x-api-key": chat.headers["x-api-key"] },
  });
  await plain.send();
  plain.through = replica({ keepWarm: true });
  await plain.say("And then?");
  expect([await pingsAfter(5 * MINUTE), provider.last().body.messages.length]).toEqual([1, 3]);
});

test("a sub-agent and a side request are other branches", async () => {
  const { chat, replica, pingsAfter } = await setUp();
  const title = Object.assign(new Chat(replica({})), { headers: chat.headers });
  title.messages[0].content[0].text = "Name this conversation.";
  await title.send();
  await Object.assign(new Chat(replica({})), {
    headers: { ...chat.headers, "x-claude-code-agent-id": "a" },
  }).run("ls", "a");
  expect(await pingsAfter(5 * MINUTE)).toBe(1);
});

test("a client that renews its own cache is not doubled", async () => {
  const { chat, pingsAfter } = await setUp();
  await pingsAfter(4 * MINUTE);
  await chat.send({ max_tokens: 1 });
  await chat.say("More.");
  expect(await pingsAfter(DAY)).toBe(0);
});

test("shadow mode records its pings, and sends none", async () => {
  const { chat, pingsAfter, records } = await setUp({ shadow: true });
  expect(await pingsAfter(6 * MINUTE)).toBe(0);
  await chat.say("More.");
  expect((await records()).slice(0, 2)).toMatchObject([
    { cache: { keptWarmBy: "shadow" } },
    { ping: "shadow", unsentTokens: 50_000 },
  ]);
});

test.each([
  [{ model: "gpt-6.2-sol", prompt_cache_options: { ttl: "30m" } }, [{ ttl: "30m", prewarm: true }]],
  [{ model: "gpt-5.5" }, []],
  [{ model: "gpt-6.2-sol", previous_response_id: "resp_1" }, []],
])("on Responses, %j is prewarmed with %j", async (fields, options) => {
  const { clock, replica } = await setUp({ keepWarm: false });
  const bodies = [];
  const send = async (_url, { body }) => {
    bodies.push(JSON.parse(body));
    return Response.json({ usage: { input_tokens: 50_000, output_tokens: 0 } });
  };
  const init = {
    method: "POST",
    headers: { authorization: "Bearer sk-proj-x" },
    body: JSON.stringify({ ...fields, input: "Hi", stream: true }),
  };
  await (await replica({ keepWarm: true }, send)("http://127.0.0.1/v1/responses", init)).text();
  await clock.advance(28 * MINUTE);
  expect(bodies.slice(1)).toEqual(
    options.map((each) => ({ ...bodies[0], prompt_cache_options: each, max_output_tokens: 16 })),
  );
});

test("the number of pings follows the prices, the prompt and how the reply ended", () => {
  const usual = {
    promptTokens: 80_000,
    replies: 200,
    ending: "answer",
    isSubAgent: false,
    readPrice: 0.05,
    writePrice: 1.25,
  };
  const fewer = [{ readPrice: 0.2 }, { replies: 1 }, { maxPings: 2 }, { lifetimeMs: 30 * MINUTE }];
  for (const change of fewer) expect(plannedPings({ ...usual, ...change })).toBeLessThan(plannedPings(usual));
  expect(plannedPings({ ...usual, ending: "call", isSubAgent: true })).toBeGreaterThan(plannedPings(usual));
  expect(
    [{ promptTokens: 500 }, { readPrice: 1.25 }].map((change) => plannedPings({ ...usual, ...change })),
  ).toEqual([0, 0]);
});
