import { createPruner, memoryStore } from "@freshcut/core";
import { expect, test } from "vitest";
import { Chat, MINUTE, testClock, timedProvider } from "#testing/idle";
import { log, recovery, source } from "#testing/samples";
import { resultsOf } from "#testing/wire";
import { withPruning } from "../src/index.ts";

async function setUp({ sweep = true, shadow = false, before = (chat) => chat } = {}) {
  const clock = testClock();
  const provider = timedProvider(clock);
  const store = memoryStore();
  const replica = (options = { sweep }, own = store) =>
    withPruning(provider.fetch, createPruner({ store: own, clock, recovery, shadow }), {
      allowMemoryStore: true,
      ...options,
    });
  const chat = new Chat(replica());
  await chat.run("ls", "a.ts");
  await before(chat);
  await chat.work();
  const results = () => resultsOf(provider.last().text);
  const stubs = () => results().filter((text) => text.includes("[freshcut removed"));
  const records = () => store.list("requests", { limit: 100 });
  return { clock, provider, store, replica, chat, results, stubs, records };
}

test("at a new turn on a cold cache, old outputs become stubs, for good and with the flag off", async () => {
  const { clock, chat, provider, stubs, replica, store, records } = await setUp();
  await clock.advance(6 * MINUTE);
  expect(await chat.say("Now the docs.")).toBe(200);
  const swept = stubs();
  expect(swept[0]).toMatch(
    /^\[freshcut removed this old run of `cat part\d+\.ts` \(180 lines\); original: .* \w{20}\]$/,
  );
  expect(provider.last().text).not.toContain('"thinking"');
  expect(await createPruner({ store }).recover(swept[0].slice(-21, -1))).toBe(
    resultsOf(JSON.stringify(chat))[1],
  );

  chat.through = replica({});
  expect([await chat.run("ls docs", "a.md"), await chat.say("Thanks.")]).toEqual([200, 200]);
  expect(stubs()).toEqual(swept);
  expect(provider.last().text.match(/"type":"thinking"/g)).toHaveLength(2);
  expect((await records()).filter(({ next }) => next === "changed")).toEqual([]);
});

test.each([
  ["while the cache is warm", 4, (chat) => chat.say("More.")],
  ["inside a tool round", 60, (chat) => chat.run("ls", "b.ts")],
  [
    "where no lifetime is known",
    60,
    (chat) => Object.assign(chat, { fields: { cache_control: { ttl: "9d" } } }).say("More."),
  ],
  [
    "within an hour's lifetime",
    50,
    (chat) => Object.assign(chat, { fields: { cache_control: { ttl: "1h" } } }).say("More."),
  ],
])("there is no sweep %s", async (_when, minutes, go) => {
  const { clock, chat, stubs } = await setUp();
  await clock.advance(minutes * MINUTE);
  expect([await go(chat), stubs()]).toEqual([200, []]);
});

test("a ping counts as a use of the cache", async () => {
  const { clock, chat, stubs, replica } = await setUp();
  chat.through = replica({ sweep: true, keepWarm: true });
  await chat.run("ls", "a");
  await clock.advance(8 * MINUTE);
  await chat.say("More.");
  expect(stubs()).toEqual([]);
});

test("what is always whole, what is named and a pointer's target stay, and a stub keeps its errors", async () => {
  const kept = [source(60, "rule"), source(60, "named"), source(60, "target")];
  const { clock, chat, results, stubs } = await setUp({
    async before(first) {
      await first.run("cat AGENTS.md", kept[0]);
      await first.run("cat router.ts", kept[1]);
      await first.run("cat target.ts", kept[2]);
      await first.run(
        "cat a.ts b.ts",
        `Exit code 1\n${source(60, "other")}\ncat: b.ts: No such file or directory`,
      );
    },
  });
  await chat.run("cat ./target.ts", kept[2]);
  await clock.advance(6 * MINUTE);
  await chat.say("Look at router.ts again.");
  expect(results().slice(1, 4)).toEqual(kept);
  expect(stubs()[0]).toMatch(
    /^Exit code 1\n\[freshcut removed .*\n.*1-180.*\ncat: b.ts: No such file or directory$/,
  );
});

test("a stub keeps the part of its output that a later pointer leads to", async () => {
  const part = source(60, "big").split("\n").slice(30, 60).join("\n");
  const { clock, chat, results } = await setUp({
    before: (first) => first.run("cat big.ts", source(60, "big")),
  });
  await chat.run("./print-part", part);
  await clock.advance(6 * MINUTE);
  await chat.say("More.");
  expect(results().at(-1)).toContain("same as in the run of `cat big.ts`");
  expect(results()[1].split("\n").slice(1).join("\n")).toBe(
    `[… lines omitted]\n${part.slice(0, -2)}\n[… lines omitted]`,
  );
});

test("no pointer leads to a stub", async () => {
  const { clock, chat, results } = await setUp({
    before: (first) => first.run("cat old.ts", source(60, "old")),
  });
  await clock.advance(6 * MINUTE);
  await chat.say("More.");
  await chat.run("cat ./old.ts", source(60, "old"));
  expect([results()[1].includes("[freshcut removed"), results().at(-1)]).toEqual([true, source(60, "old")]);
});

test("too little to free is not worth the reasoning", async () => {
  const { clock, replica, provider } = await setUp();
  const small = await new Chat(replica()).work(3);
  await clock.advance(6 * MINUTE);
  await small.say("More.");
  expect(provider.last().text.match(/"type":"thinking"/g)).toHaveLength(3);
});

test("a fork and a rewind do not get the sweep, and two branches go on in turn", async () => {
  const { clock, chat, stubs } = await setUp();
  const fork = chat.fork();
  await fork.say("Try another way.");
  const rewound = chat.fork();
  await clock.advance(6 * MINUTE);
  await chat.say("Now the docs.");
  const count = stubs().length;
  const turns = [];
  for (const branch of [fork, chat, rewound, fork, chat])
    turns.push([
      await (branch === rewound ? branch.say("No, the tests.") : branch.run("ls", "a")),
      stubs().length,
    ]);
  expect([count > 0, turns]).toEqual([true, [0, count, 0, 0, count].map((n) => [200, n])]);
});

test.each([true, false])(
  "a turn that once went out whole is never swept (the flag was on: %s)",
  async (sweep) => {
    const { clock, chat, stubs, replica } = await setUp({ sweep });
    await chat.say("More.");
    const twin = chat.fork();
    await chat.run("ls", "a");
    await clock.advance(60 * MINUTE);
    twin.through = replica({ sweep: true });
    await twin.send();
    expect([stubs(), await chat.run("ls", "b")]).toEqual([[], 200]);
  },
);

test("a compaction that keeps the turn keeps its stubs, and a changed reminder does not lose them", async () => {
  const { clock, chat, stubs } = await setUp();
  await clock.advance(6 * MINUTE);
  await chat.say("More.");
  const swept = stubs();
  chat.messages.splice(0, 5, { role: "user", content: [{ type: "text", text: "A summary." }] });
  chat.messages
    .at(-1)
    .content.unshift({ type: "text", text: "<system-reminder>Today is Monday.</system-reminder>" });
  expect([await chat.send({ system: "New." }), stubs()]).toEqual([200, swept.slice(1)]);
});

test("a 400 withdraws a sweep that was never accepted, and no other status does", async () => {
  const { clock, chat, stubs, provider, records } = await setUp();
  await clock.advance(6 * MINUTE);
  provider.script.push({ status: 500 }, { status: 429 }, { status: 400 });
  expect([await chat.say("More."), await chat.send(), stubs().length > 0]).toEqual([500, 429, true]);
  expect([await chat.send(), stubs()]).toEqual([200, []]);
  expect([await chat.run("ls", "a"), stubs()]).toEqual([200, []]);
  expect((await records()).filter(({ status }) => status === 400)).toHaveLength(1);
});

test("once it is accepted, a 400 is the client's to see", async () => {
  const { clock, chat, stubs, provider } = await setUp();
  await clock.advance(6 * MINUTE);
  await chat.say("More.");
  provider.script.push({ status: 400 });
  expect([await chat.send(), await chat.run("ls", "a"), stubs().length > 0]).toEqual([400, 200, true]);
});

test("two replicas that get one turn send the same bytes", async () => {
  const { clock, chat, provider, replica } = await setUp();
  await clock.advance(6 * MINUTE);
  const twin = Object.assign(chat.fork(), { through: replica(), headers: chat.headers });
  await Promise.all([chat.say("More."), twin.say("More.")]);
  expect(provider.requests.at(-2).text).toBe(provider.last().text);
});

test.each([1, 2, 3, 4, 5, 6])(
  "a process that dies at its write number %i leaves a conversation that goes on",
  async (fatal) => {
    const { clock, chat, store, replica } = await setUp();
    let writes = 0;
    let die;
    const died = new Promise((resolve) => (die = resolve));
    const mortal =
      (owner, name) =>
      (...args) => {
        if (++writes < fatal) return owner[name](...args);
        die();
        return new Promise(() => {});
      };
    const sweeps = {
      ...store.sweeps,
      commit: mortal(store.sweeps, "commit"),
      settle: mortal(store.sweeps, "settle"),
    };
    chat.through = replica(
      { sweep: true },
      { ...store, sweeps, commit: mortal(store, "commit"), save: mortal(store, "save") },
    );
    await clock.advance(6 * MINUTE);
    void chat.say("More.");
    await died;
    chat.through = replica();
    expect([await chat.send(), await chat.run("make", log()), await chat.say("Again.")]).toEqual([
      200, 200, 200,
    ]);
  },
);

test("an older model keeps its thinking", async () => {
  const { clock, chat, provider } = await setUp();
  await clock.advance(6 * MINUTE);
  chat.fields = { model: "claude-sonnet-4-5" };
  await chat.say("More.");
  expect(provider.requests.at(-2).text).toMatch(/"type":"thinking".*\[freshcut removed/);
});

test("shadow mode records a sweep, and makes none", async () => {
  const { clock, chat, stubs, records } = await setUp({ shadow: true });
  await clock.advance(6 * MINUTE);
  await chat.say("More.");
  const [{ swept }] = await records();
  expect([stubs(), swept.tokens, swept.shadowTokens > 3000, swept.made.isShadow]).toEqual([
    [],
    0,
    true,
    true,
  ]);
});

test("a store without sweeps works until it is asked for one", async () => {
  const { chat, store, replica } = await setUp({ sweep: false });
  const { sweeps: _, ...older } = store;
  chat.through = replica({ keepWarm: true }, older);
  expect(await chat.say("More.")).toBe(200);
  expect(() => replica({ sweep: true }, older)).toThrow(/cannot keep sweeps/);
});
