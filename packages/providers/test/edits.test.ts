import { createPruner, memoryStore } from "@freshcut/core";
import { describe, expect, test } from "vitest";
import { BINDS, BindingProvider, resultsIn } from "#testing/binding-provider";
import { MINUTE, testClock } from "#testing/idle";
import { recovery, source, times } from "#testing/samples";
import { withPruning } from "../src/index.ts";
import { Branch } from "./histories/branch.ts";

/** A conversation that has read enough for a sweep. `around` stands between Freshcut and the provider. */
async function conversation() {
  const clock = testClock();
  const provider = new BindingProvider(clock);
  const store = memoryStore();
  const it = { clock, provider, store, isFull: false, around: (answer) => answer() };
  const unlessFull =
    (name) =>
    (...args) =>
      it.isFull ? Promise.reject(new Error("The store is full.")) : store[name](...args);
  const fillable = { ...store, save: unlessFull("save"), commit: unlessFull("commit") };

  let through;
  it.restart = () => {
    const reach = async (_url, init) => it.around(() => provider.answer(init), init);
    const pruner = createPruner({ store: fillable, clock, recovery });
    through = withPruning(reach, pruner, { sweep: true, allowMemoryStore: true, onWarning() {} });
  };
  it.send = async (branch, fields = {}) => {
    const body = JSON.stringify({ ...JSON.parse(branch.body()), ...fields });
    const headers = { "x-claude-code-session-id": "one" };
    const response = await through("http://127.0.0.1/v1/messages", { method: "POST", headers, body });
    branch.thinking = (await response.json()).content ?? [];
    return response.status;
  };
  it.say = (branch, ...messages) => (branch.say(...messages), it.send(branch));
  it.read = (branch, name) => (branch.read(name), it.send(branch));
  it.sent = () => provider.taken.at(-1).results.map(({ content }) => content);
  it.isSwept = () => it.sent().some((text) => text.includes("[freshcut removed"));
  it.pause = () => clock.advance(6 * MINUTE);

  let ids = 0;
  it.main = new Branch(() => ++ids);
  it.restart();
  for (const name of times(8, (n) => `part${n}x`)) await it.read(it.main, name);
  return it;
}

const refused = () => Response.json({ error: { message: "Something else." } }, { status: 400 });

describe("the provider refuses no thinking", () => {
  test.each(["claude-opus-4-6", "claude-haiku-4-5"])("after a sweep on %s", async (model) => {
    const { main, pause, say, read, isSwept, provider } = await conversation();
    await pause();
    main.model = model;
    await say(main, "More.");
    main.model = BINDS;
    expect([await read(main, "next"), isSwept(), provider.refusals]).toEqual([200, true, 0]);
  });

  test("of a branch that queued two messages, after a fork with only the first was swept", async () => {
    const { main, pause, say, read, isSwept, provider } = await conversation();
    const fork = main.fork();
    await say(main, "continue", "add tests");
    await pause();
    await say(fork, "continue");
    expect(isSwept()).toBe(true);
    expect([await read(main, "next"), isSwept(), provider.refusals]).toEqual([200, false, 0]);
  });

  test("after one of two requests with a sweep got a 400, and the slower one a 200", async () => {
    const it = await conversation();
    await it.pause();
    it.main.say("More.");
    const twin = it.main.fork();
    let arrived;
    const isOnItsWay = new Promise((resolve) => (arrived = resolve));
    const faster = isOnItsWay.then(() => it.send(twin));
    const answers = [(answer) => (arrived(), faster.then(answer)), refused];
    it.around = (answer) => (answers.shift() ?? answer)(answer);
    expect([await it.send(it.main), await faster]).toEqual([200, 200]);
    const next = [await it.read(it.main, "next"), await it.read(twin, "other")];
    expect([next, it.provider.refusals]).toEqual([[200, 200], 0]);
  });
});

test.each([false, true])("a lost record is no pause (the process died: %s)", async (dies) => {
  const it = await conversation();
  await it.clock.advance(4 * MINUTE);
  it.isFull = true;
  await it.read(it.main, "next");
  it.isFull = false;
  if (dies) it.restart();
  await it.clock.advance(4 * MINUTE);
  expect([await it.say(it.main, "More."), it.isSwept()]).toEqual([200, false]);
});

describe("thinking that the provider refuses", () => {
  const unbind = (branch) => (branch.thinking[0].signature = "of another history");

  test.each([
    ["drop", false],
    ["omit", true],
  ])("is repaired once, by %s, for good and on record", async (repair, isStrict) => {
    const { main, pause, say, read, provider, store, restart } = await conversation();
    provider.isStrict = isStrict;
    await pause();
    await say(main, "More.");
    unbind(main);
    expect(await read(main, "next")).toBe(200);
    restart();
    expect([await read(main, "other"), await say(main, "Thanks."), provider.refusals]).toEqual([200, 200, 1]);
    const records = await store.list("requests", { limit: 100 });
    expect(records.filter((record) => record.repair === repair && record.status === 200)).toHaveLength(1);
  });

  async function repaired() {
    const it = await conversation();
    await it.pause();
    await it.say(it.main, "More.");
    unbind(it.main);
    await it.read(it.main, "next");
    const bodies = [];
    it.around = (answer, { body }) => (bodies.push(body), answer());
    return Object.assign(it, { bodies });
  }

  test("is not asked to be dropped by a model that does not bind", async () => {
    const { main, read, bodies } = await repaired();
    await read(main, "other");
    main.model = "claude-haiku-4-5";
    await read(main, "last");
    expect(bodies.map((body) => body.includes("block_binding"))).toEqual([true, false]);
  });

  test("is not left out because of a 400 about something else", async () => {
    const it = await repaired();
    const { around } = it;
    it.around = refused;
    expect(await it.read(it.main, "other")).toBe(400);
    it.around = around;
    await it.send(it.main);
    expect(it.bodies[0]).toContain('"signature"');
  });

  test("is the client's to see, where we changed nothing", async () => {
    const { main, read, send } = await conversation();
    unbind(main);
    expect([await read(main, "next"), await send(main)]).toEqual([400, 400]);
  });

  test("is refused only once, where an output went out whole and then shortened", async () => {
    const it = await conversation();
    it.main.build();
    const twin = it.main.fork();
    it.isFull = true;
    await it.send(it.main);
    it.isFull = false;
    it.restart();
    await it.send(twin);
    expect([await it.read(it.main, "next"), await it.send(it.main)]).toEqual([400, 200]);
  });
});

describe("a pointer", () => {
  const FILE = source(45, "part0x");

  test.each([
    ["compacted", (branch) => branch.compact(() => 3)],
    ["cleared", (branch) => branch.clear((choices) => choices[0])],
    ["cut", (branch) => branch.clear((choices) => (choices.length > 2 ? choices[0] : choices[1]))],
  ])("whose target the client has %s is written out, for good", async (_how, lose) => {
    const { main, read, say, sent, provider, restart } = await conversation();
    await read(main, "part0x");
    expect(sent().at(-1)).toContain("same as");
    lose(main);
    await say(main, "More.");
    expect(sent().at(-1)).toBe(FILE);
    restart();
    expect([await say(main, "Again."), sent().at(-1), provider.refusals]).toEqual([200, FILE, 0]);
    expect(resultsIn(main.messages).at(-1).content).toBe(FILE);
  });

  test("to the 2nd run of a command is written out once the 1st has gone", async () => {
    const { main, send, say, sent } = await conversation();
    const start = main.messages.length;
    for (const name of ["first", "second", "third", "second"]) {
      main.run(`cat changing.ts`, source(45, name));
      await send(main);
      if (name === "third") await say(main, "Undo that.");
    }
    expect(sent().at(-1)).toContain("the 2nd run");
    main.compact(() => start + 2);
    await say(main, "More.");
    expect(sent().at(-1)).toBe(source(45, "second"));
  });

  test("is not made in a request that asks the provider to clear old results", async () => {
    const { main, send, sent } = await conversation();
    main.read("part0x");
    await send(main, { context_management: { edits: [{ type: "clear_tool_uses_20250919" }] } });
    expect(sent().at(-1)).toBe(FILE);
  });
});
