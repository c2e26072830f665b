import { describe, expect, test, vi } from "vitest";
import { log, output, recovery, times } from "#testing/samples";
import { reducerConformance } from "../src/conformance.ts";
import { createPruner } from "../src/index.ts";
import { savedTokensOf } from "../src/internal.ts";

const rows = times(200, (i) => `order ${i + 1} was shipped to warehouse ${i % 7}`);
const orders = { id: "call_000000000001", tool: "list_orders", input: {}, output: rows.join("\n") };
const reducer = (reduce, name = "mine") => ({ name, reduce });
const admit = (reducers, given = orders, options = {}) =>
  createPruner({ recovery, reducers, ...options }).admit(given);
const abbreviate = ({ text }) => text.replaceAll(" was shipped to warehouse ", ">");

test("{ keep } copies those lines, numbers the gaps, and is on the receipt", async () => {
  const keep = [
    [199, 900],
    [1, 2],
    [2, 2],
  ];
  const { text, receipt } = await admit([reducer(async () => ({ keep }))]);
  expect(text.split("\n").slice(1)).toEqual([
    ...rows.slice(0, 2),
    expect.stringContaining("3-198"),
    ...rows.slice(198),
  ]);
  expect(receipt.steps).toMatchObject([{ name: "mine", method: "select" }]);
  expect(savedTokensOf(receipt)).toBe(receipt.source.tokens - receipt.admitted.tokens);
});

test("a second selection counts its gap, and never gives numbers that are not the original's", async () => {
  const { text } = await admit([
    reducer(() => ({ keep: [[101, 200]] })),
    reducer(() => ({ keep: [[2, 2]] })),
  ]);
  expect(text.split("\n").slice(1)).toEqual([
    expect.stringContaining("1-100"),
    rows[100],
    expect.stringContaining("99 lines omitted"),
  ]);
});

test("a fold is taken only if it gives the input back, and needs no recovery", async () => {
  const fold = (restore) => [reducer((input) => ({ text: abbreviate(input), restore }))];
  const faithful = fold((text) => text.replaceAll(">", " was shipped to warehouse "));
  expect((await admit(faithful, orders, { recovery: undefined })).text).toBe(
    abbreviate({ text: orders.output }),
  );
  expect(await admit(fold((text) => text))).toMatchObject({
    text: orders.output,
    receipt: { reason: "failed", failures: [{ step: "mine", problem: expect.stringContaining("faithful") }] },
  });
});

test("a rewrite gets the marker, needs a way back, and may not lose an error", async () => {
  const rewrite = [reducer(() => ({ text: "200 orders" }))];
  const problemOf = async (...args) => (await admit(rewrite, ...args)).receipt.failures[0].problem;
  expect((await admit(rewrite)).text).toMatch(/^\[freshcut: .*\]\n200 orders$/);
  expect(await problemOf(orders, { recovery: undefined })).toMatch(/^recoverable/);
  expect(await problemOf({ ...orders, output: `${orders.output}\nerror: page 2 failed` })).toMatch(
    /^keeps-errors/,
  );
});

test("it runs first, under any profile, and never on what is kept whole", async () => {
  const seen = [];
  const spy = [reducer(({ text }) => void seen.push(text))];
  const coloured = log().replaceAll("INFO", "\x1b[32mINFO\x1b[0m");
  await admit(spy, output("make", `Exit code 1\n${coloured}`), { profile: "cautious" });
  await admit(spy, output("cat .env", log()));
  expect(seen).toEqual([coloured]);
});

test.each([
  [() => JSON.parse("{"), /JSON/],
  [() => ({ keep: [[0, 3]] }), /\[0,3\] is not a range/],
  [() => "short", /must return/],
])("a reducer that fails costs its own step alone", async (reduce, problem) => {
  const { receipt } = await admit([reducer(reduce)], output("make", log()));
  expect(receipt).toMatchObject({
    status: "shortened",
    failures: [{ problem: expect.stringMatching(problem) }],
  });
});

test("a reducer that never answers is given up", async () => {
  vi.useFakeTimers();
  const admitted = admit([reducer(() => new Promise(() => {}))]);
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  expect((await admitted).receipt.failures[0].problem).toMatch(/time limit/);
});

test("a reducer without a name or a function is refused", () => {
  expect(() => createPruner({ reducers: [{ name: "x" }] })).toThrow(/reducers\.0\.reduce/);
});

test("an async check is awaited", async () => {
  const withCheck = (problem) =>
    admit([], output("make", log()), { checks: [{ name: "c", run: async () => problem }] });
  expect((await withCheck(undefined)).receipt.status).toBe("shortened");
  expect((await withCheck("no")).receipt.failures).toMatchObject([{ problem: "c: no" }]);
});

test("one conversation's call does not affect another's", async () => {
  const pruner = createPruner({ recovery });
  const make = async (conversation, n) =>
    (await pruner.admit({ ...output("make", log(), `call_00000000000${n}`), conversation })).receipt;
  const [first, other, again] = [await make("a", 1), await make("b", 2), await make("a", 3)];
  expect([other.status, again.reason]).toEqual(["shortened", "repeated-call"]);
  expect([other, again].map(({ conversation }) => conversation === first.conversation)).toEqual([
    false,
    true,
  ]);
});

test("receipts take their time from the pruner's clock", async () => {
  expect((await admit([], orders, { clock: { now: () => 42 } })).receipt.at).toBe(42);
});

describe("the conformance kit", () => {
  const failed = async (reduce) => {
    const cases = reducerConformance(reducer(reduce), [orders]);
    const outcomes = await Promise.allSettled(cases.map(({ run }) => run()));
    return cases.filter((_, i) => outcomes[i].status === "rejected").map(({ name }) => name.split(" ")[0]);
  };
  let calls = 0;
  test.each([
    [[], () => ({ keep: [[1, 5]] })],
    [["shortens"], () => undefined],
    [["gives"], () => ({ text: `call ${calls++}` })],
    [["does"], ({ call }) => ({ text: `${call.input.page}` })],
  ])("fails the cases %j", async (names, reduce) => {
    expect(await failed(reduce)).toEqual(names);
  });
});
