import { afterEach, expect, test, vi } from "vitest";
import { evidence, exchange, output, recovery, source, times } from "#testing/samples";
import { createPruner, memoryStore, modelOptimizer } from "../src/index.ts";

const SELECTION = { text: JSON.stringify({ decision: "compact", ranges: [{ first: 3, last: 3 }] }) };
afterEach(() => vi.useRealTimers());

function withModel(complete, options = {}, prunerOptions = {}) {
  const adapter = { model: "small", complete: vi.fn(complete) };
  const pruner = createPruner({
    recovery,
    local: false,
    optimizer: modelOptimizer(adapter, options),
    ...prunerOptions,
  });
  let n = 0;
  const admit = async (text = evidence(), command = `./report ${n}`) =>
    (await pruner.admit(output(command, text, `call_00000000_${n++}`))).receipt;
  return { pruner, admit, calls: adapter.complete };
}

test("repeated failures open a breaker, which closes again by itself", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { admit, calls } = withModel(() => Promise.reject(new Error("down")));
  for (let i = 0; i < 3; i++) await admit();
  expect((await admit()).failures).toEqual([
    { step: "optimizer", problem: "paused after repeated failures" },
  ]);
  expect(calls).toHaveBeenCalledTimes(3);
  calls.mockResolvedValue(SELECTION);
  vi.advanceTimersByTime(61_000);
  expect([(await admit()).status, (await admit()).status]).toEqual(["shortened", "shortened"]);
});

test("siblings run at once, up to the limit", async () => {
  let [running, most] = [0, 0];
  const { pruner } = withModel(
    async () => {
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 20));
      running--;
      return SELECTION;
    },
    { concurrency: 2 },
  );
  const turns = times(5, (n) => exchange(n, `./report ${n}`, evidence()));
  const { receipts } = await pruner.admitRequest({
    entries: [...turns.map(([call]) => call), ...turns.map(([, result]) => result)],
  });
  expect([most, receipts.filter(({ status }) => status === "shortened").length]).toEqual([2, 5]);
});

test("two copies of a request pay once and agree", async () => {
  const store = memoryStore();
  const slow = () => new Promise((resolve) => setTimeout(resolve, 100, SELECTION));
  const replicas = [withModel(slow, {}, { store }), withModel(slow, {}, { store })];
  const [a, b] = await Promise.all(replicas.map(({ admit }) => admit()));
  expect([a.status, b]).toEqual(["shortened", a]);
  expect(replicas.flatMap(({ calls }) => calls.mock.calls)).toHaveLength(1);
});

test("source is offered only when asked for, and nothing is offered in shadow mode or with no route", async () => {
  const offered = async (options, prunerOptions, ...given) => {
    const { admit, calls } = withModel(async () => SELECTION, options, prunerOptions);
    await admit(...given);
    return calls.mock.calls.length;
  };
  expect([
    await offered({}, {}, source(), "cat a.ts"),
    await offered({ source: true }, {}, source(), "cat a.ts"),
  ]).toEqual([0, 1]);
  expect([await offered({}, { shadow: true }), await offered({ inShadow: true }, { shadow: true })]).toEqual([
    0, 1,
  ]);
  expect(await offered({}, { recovery: undefined })).toBe(0);
});

test("an output that is too large is left, and the receipt says so", async () => {
  const { admit, calls } = withModel(async () => SELECTION, { maxTokens: 500 });
  expect((await admit()).forecast).toMatchObject({ pays: false, reason: "too large for the optimizer" });
  expect(calls).not.toHaveBeenCalled();
});

test("an answer from a server that read only part of the prompt is rejected", async () => {
  const { admit } = withModel(async () => ({ ...SELECTION, usage: { input: 512 } }));
  expect((await admit()).attempts).toMatchObject([
    { status: "rejected", problems: [expect.stringContaining("read 512")] },
  ]);
});

test("a selection keeps the error lines that the model left out", async () => {
  const { pruner } = withModel(async () => SELECTION);
  expect((await pruner.admit(output("./report", `${evidence()}\nerror: disk full`))).text).toMatch(
    /write quorum.*\n.*omitted.*\nerror: disk full$/,
  );
});
