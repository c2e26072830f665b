import { describe, expect, test } from "vitest";
import { evidence, exchange, log, output, recovery } from "#testing/samples";
import { createPruner, modelOptimizer } from "../src/index.ts";

test("a receipt's reason lists the steps, whose savings add up", async () => {
  const coloured = log(600).replaceAll("INFO", "\x1b[32mINFO\x1b[0m");
  const { receipt } = await createPruner({ recovery }).admit(output("make", coloured));
  const saved = receipt.steps.reduce((sum, step) => sum + step.savedTokens, 0);
  expect(receipt.steps.map(({ method }) => method)).toEqual(["fold", "select"]);
  expect(receipt.reason.split(", ")).toEqual(receipt.steps.map(({ name }) => name));
  expect(receipt.pointsAt).toEqual([]);
  expect(saved).toBe(receipt.source.tokens - receipt.admitted.tokens);
});

test.each([
  [-50, false],
  [0, false],
  [7, false],
  [8, true],
])(
  "whether a step that saves %i tokens is taken, beside one that saves many: %s",
  async (saving, isTaken) => {
    const rewrite = (name, length) => ({ name, reduce: () => ({ text: "x".repeat(length) }) });
    const pruner = createPruner({
      recovery,
      local: false,
      countTokens: (text) => text.length,
      reducers: [rewrite("large", 500), rewrite("slight", 500 - saving)],
    });
    const { receipt } = await pruner.admit(output("make", log()));
    expect(receipt.steps.map(({ name }) => name)).toEqual(isTaken ? ["large", "slight"] : ["large"]);
  },
);

describe("a receipt's conversation", () => {
  /** Sends each request to one pruner, and gives the conversation of the last result of each. */
  async function conversationsOf(...requests) {
    const pruner = createPruner();
    const conversations = [];
    for (const request of requests) {
      const { receipts } = await pruner.admitRequest(request);
      conversations.push(receipts.at(-1).conversation);
    }
    return conversations;
  }
  const turn = (n) => exchange(n, `echo ${n}`, `${n}`);

  test("is inherited through a shared result, even once the first has been dropped", async () => {
    const conversations = await conversationsOf(
      { entries: turn(1) },
      { entries: [...turn(1), ...turn(2)] },
      { entries: [...turn(2), ...turn(3)] },
      { entries: turn(4) },
    );
    expect(conversations.map((id) => id === conversations[0])).toEqual([true, true, true, false]);
  });

  test("is not inherited through a call id that any conversation may have", async () => {
    const common = { kind: "result", id: "call_1", text: "ok" };
    const [first, second] = await conversationsOf(
      { entries: [common, ...turn(1)], conversationHint: "one" },
      { entries: [common, ...turn(2)], conversationHint: "two" },
    );
    expect(first).not.toBe(second);
  });

  test("is the same in two stores that see the same start", async () => {
    expect(await conversationsOf({ entries: turn(1) })).toEqual(await conversationsOf({ entries: turn(1) }));
  });
});

test("an output that the optimizer left alone gives that as its reason", async () => {
  const complete = async () => ({ text: JSON.stringify({ decision: "unchanged", ranges: [] }) });
  const optimizer = modelOptimizer({ model: "small", complete });
  const pruner = createPruner({ recovery, local: false, optimizer });
  expect((await pruner.admit(output("./report", evidence()))).receipt.reason).toBe("optimizer-unchanged");
});
