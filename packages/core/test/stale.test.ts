import { describe, expect, test } from "vitest";
import { exchange, log, recovery, source, times } from "#testing/samples";
import { createPruner, modelScorer, phase0Scorer } from "../src/index.ts";

const opening = [
  { kind: "system", text: "Be careful." },
  { kind: "user", text: "Fix it." },
];
const idle = (count) => times(count, (n) => exchange(100 + n, `echo ${n}`, "ok")).flat();
const read = (n, text = source()) => exchange(n, "cat src/scale.ts", text);
const reread = [...opening, ...read(1), ...read(2), ...idle(2)];

async function firstDecision(entries, options = {}) {
  const { ledger } = await createPruner({ recovery }).stalePass(entries, { dryRun: true, ...options });
  return ledger[0];
}

test("a stub takes the stale text's place, and its original can be recovered", async () => {
  const pruner = createPruner({ recovery });
  const { entries, ledger } = await pruner.stalePass(reread);
  expect(entries).toEqual(reread.with(3, { ...reread[3], text: expect.stringContaining(ledger[0].id) }));
  expect(await pruner.recover(ledger[0].id)).toBe(source());
});

test("a dry run fills the ledger, and changes and stores nothing", async () => {
  const pruner = createPruner({ recovery });
  const { entries, ledger } = await pruner.stalePass(reread, { dryRun: true });
  expect(ledger[0]).toMatchObject({ decision: "drop", score: 0, reason: "the file was read again" });
  expect(entries).toEqual(reread);
  expect(await pruner.store.list("receipts", { limit: 9 })).toEqual([]);
});

test("nothing changes ahead of bound reasoning, unless a compaction follows", async () => {
  const bound = [...reread, { kind: "model", text: "", boundReasoning: true }];
  expect(await firstDecision(bound)).toMatchObject({ decision: "keep", reason: "ahead of bound reasoning" });
  expect(await firstDecision(bound, { compactionFollows: true })).toMatchObject({ decision: "drop" });
});

test("a pointer's target is never stubbed", async () => {
  const pruner = createPruner({ recovery });
  for (const end of [4, 6]) await pruner.admitRequest({ entries: reread.slice(0, end) });
  const { ledger } = await pruner.stalePass(reread, {
    scorer: { name: "all", score: (all) => all.map(() => ({ score: 0, reason: "" })) },
  });
  expect(ledger[0]).toMatchObject({ decision: "keep", reason: "a pointer's target" });
});

describe("the default scorer", () => {
  const write = exchange(2, { file_path: "src/scale.ts", content: "export {};" }, "written", {
    tool: "Write",
  });
  const failure = log(60, { 30: "Segmentation fault (core dumped)" });
  test.each([
    ["the only read of a file", read(1), "keep"],
    ["a file that was rewritten", [...read(1), ...write], "drop"],
    ["an old log", exchange(1, "make", log()), "drop"],
    ["a failure that no word list names", exchange(1, "make", failure), "keep"],
    [
      "a failure whose command ran again",
      [...exchange(1, "make", failure), ...exchange(2, "make", "ok")],
      "drop",
    ],
  ])("%s: %#", async (_name, steps, decision) => {
    expect(await firstDecision([...opening, ...steps, ...idle(10)])).toMatchObject({ decision });
  });
});

test("phase0 keeps any output that holds an error word, as source often does", async () => {
  const decide = (text) =>
    firstDecision([...opening, ...read(1, text), ...idle(30)], { scorer: phase0Scorer });
  expect(await decide(log())).toMatchObject({ decision: "drop" });
  expect(await decide(`${log()}\nthrow new Error("x");`)).toMatchObject({ decision: "keep" });
});

test("a model that answers nonsense drops nothing", async () => {
  const scorer = modelScorer({ model: "m", complete: async () => ({ text: "no" }) });
  expect(await firstDecision(reread, { scorer })).toMatchObject({ decision: "keep" });
});
